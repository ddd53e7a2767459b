"""The Drills tab."""
