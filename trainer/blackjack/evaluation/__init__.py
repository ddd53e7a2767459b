"""The price of each option in a blackjack decision, and the reason."""
