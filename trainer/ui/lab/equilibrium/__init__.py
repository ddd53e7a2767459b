"""Equilibrium and exploitation."""
