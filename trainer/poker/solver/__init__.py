"""Heads-up no-limit from the flop, turn or river. See docs/solver-methods.md."""
