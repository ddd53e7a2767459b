"""Questions on playing and counting at blackjack."""
