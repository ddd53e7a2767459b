"""The review queue and its browser."""
