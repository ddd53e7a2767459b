"""Prices play before the flop, from solved charts and from solves of the real table."""
