"""The rule of 4 and 2, and the largest call."""
