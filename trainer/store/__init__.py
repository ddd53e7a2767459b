"""The user's data, in SQLite."""
