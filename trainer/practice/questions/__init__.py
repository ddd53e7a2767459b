"""A question, its verdict, and the kinds that can be asked again from their text."""
