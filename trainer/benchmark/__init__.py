"""Times the engines, and the window in a subprocess."""
