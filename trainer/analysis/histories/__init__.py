"""Imported hands: taking them in, and what they say about the opponents and the user."""
