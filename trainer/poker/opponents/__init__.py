"""Players' figures, and the types that they point to."""
