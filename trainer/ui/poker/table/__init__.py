"""The live hold'em table."""
