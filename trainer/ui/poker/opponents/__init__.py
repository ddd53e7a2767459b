"""The opponent types page."""
