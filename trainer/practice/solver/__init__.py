"""Studying, exploiting and training against a solved spot."""
