"""Asks questions and shows the verdicts, for both drills and review."""
