"""The blackjack table."""
