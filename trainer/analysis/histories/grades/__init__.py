"""The coach's grades on the user's stored hands, and the leaks that they add up to."""
