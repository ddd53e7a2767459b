"""The share of the pot that a hand or a range wins at the showdown."""
