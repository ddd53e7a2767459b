"""The price of each option in a hold'em decision."""
