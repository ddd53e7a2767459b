"""Sources of prices for decisions whose options and ranges are fixed beforehand."""
