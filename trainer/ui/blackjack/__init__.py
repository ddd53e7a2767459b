"""The Blackjack tab."""
