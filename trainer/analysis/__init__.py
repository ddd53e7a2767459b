"""Things that a player looks up: imported hands, solves and the study pages."""
