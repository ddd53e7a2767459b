"""Two players after the flop: each street is solved as it is played."""
