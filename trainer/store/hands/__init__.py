"""Imported hands, their players, and what has been found in them."""
