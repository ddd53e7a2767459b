"""Card counting: systems, index plays, bets and simulation. See docs/counting.md."""
