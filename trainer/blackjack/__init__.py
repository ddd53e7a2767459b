"""Blackjack: rules, the round, exact analysis and charts."""
