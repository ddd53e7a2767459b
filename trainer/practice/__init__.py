"""Things that a player does over time: the tables, drills and review."""
