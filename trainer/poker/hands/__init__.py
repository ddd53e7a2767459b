"""What a hand is worth at a showdown, and what it is drawing to."""
