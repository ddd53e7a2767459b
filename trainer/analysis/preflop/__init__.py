"""The preflop charts, as things to show."""
