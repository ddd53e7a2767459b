"""Makes `resources/preflop/`."""
