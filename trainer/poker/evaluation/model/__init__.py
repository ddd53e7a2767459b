"""Prices from a model of the opponents: sound ones in a multiway pot, or as seen to play."""
