"""Spots and solves as files."""
