"""Scripted players at tables of bots: what the coach charges them, and what they really win."""

from trainer.benchmark.coach.scripted.measures import measure

__all__ = ["measure"]
