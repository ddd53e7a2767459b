"""The live hold'em table: its game, its coach and what the player has seen of the others."""
