"""Solves the betting before the flop, over the 169 starting hands."""
