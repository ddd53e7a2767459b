"""The strategy chart and the prices of a hand, as plain data."""
