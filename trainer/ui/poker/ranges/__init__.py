"""The ranges and equity page."""
