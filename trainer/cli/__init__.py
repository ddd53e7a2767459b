"""The calculations from a terminal. Never imports Qt."""
