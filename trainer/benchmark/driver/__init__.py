"""Drives a real window in a subprocess."""
