"""Ranges of starting hands, and their notation."""
