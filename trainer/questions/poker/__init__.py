"""Questions on hold'em."""
