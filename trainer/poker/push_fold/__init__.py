"""Heads-up with a short stack: the small blind goes all-in or folds, and the big blind answers."""
