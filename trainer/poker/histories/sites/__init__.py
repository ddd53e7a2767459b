"""One module for each format. Each fills a `Draft`, which does the arithmetic."""
