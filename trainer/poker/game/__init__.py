"""The rules of a hand of hold'em: its record, the table, the turn and the dealer."""
