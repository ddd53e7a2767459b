"""Solves that take a second or so, and keep only their first street."""
