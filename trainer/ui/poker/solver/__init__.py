"""The solver's pages."""
