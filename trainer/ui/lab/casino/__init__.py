"""From the classroom to the casino."""
