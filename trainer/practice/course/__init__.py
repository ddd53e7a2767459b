"""The course: its goals and lessons, how far the player has come, and what to do next."""
