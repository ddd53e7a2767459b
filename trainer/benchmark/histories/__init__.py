"""Reading and importing hand histories, and the Players page on what was imported."""

from trainer.benchmark.histories.measures import measure

__all__ = ["measure"]
