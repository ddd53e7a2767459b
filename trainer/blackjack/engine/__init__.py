"""Exact analysis. Importing any module here imports numba. See docs/blackjack-methods.md."""
