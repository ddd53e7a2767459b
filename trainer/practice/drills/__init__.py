"""The drills. A new one is a module here and a line in `catalogue`."""
