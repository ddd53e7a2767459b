"""The logic of the poker study pages: outs and odds, ranges, and opponent types."""
