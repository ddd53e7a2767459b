"""Classroom blackjack, step by step."""
