"""The rules, the shoe and the round."""
