"""A live hand of no-limit hold'em: the dealer, the opponents and the estimate of their hands."""
