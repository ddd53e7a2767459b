"""The graded decision, which every table and drill produces."""
