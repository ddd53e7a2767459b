"""Making, studying and exploiting a solved spot."""
