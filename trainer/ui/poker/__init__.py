"""The Poker tab."""
