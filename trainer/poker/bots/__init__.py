"""The opponents at the live table."""
