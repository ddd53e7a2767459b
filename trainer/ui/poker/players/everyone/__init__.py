"""The view of all the players in the hands."""
