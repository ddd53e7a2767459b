"""The pages and panels for a player who counts."""
