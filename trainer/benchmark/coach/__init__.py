"""The hold'em coach: its speed, and in the slow part `coach.accuracy`, its errors."""

from trainer.benchmark.coach.answer_times import measure

__all__ = ["measure"]
