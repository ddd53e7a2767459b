"""Sums over days and rounds, and what they say about the player."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from trainer.learning.grades import Game


@dataclass(frozen=True)
class DayTotal:
    day: date
    game: Game
    made: int
    """Every decision. The rest count only the scored ones."""
    answered: int
    missed: int
    cost: float

    @property
    def accuracy(self) -> float:
        return 1 - self.missed / self.answered

    @property
    def cost_per_100(self) -> float:
        return 100 * self.cost / self.answered


@dataclass(frozen=True)
class RoundTotal:
    """All the rounds of one game. The sums not named `money` are in bets or big blinds."""

    game: Game
    rounds: int
    expected: float
    cost: float
    net_money: float
    expected_money: float
    cost_money: float
    squared_luck_money: float

    @property
    def luck_money(self) -> float:
        return self.net_money - (self.expected_money - self.cost_money)

    @property
    def usual_luck_money(self) -> float:
        """One standard deviation of luck over these rounds."""
        return math.sqrt(self.squared_luck_money)

    @property
    def perfect_house_edge(self) -> float:
        return -self.expected / self.rounds

    @property
    def own_house_edge(self) -> float:
        return (self.cost - self.expected) / self.rounds


def daily_streak(days: Iterable[date], today: date) -> int:
    """Days in a row with a decision, up to today or yesterday.

    Each day is the local date when the decision was made. Flying west can put the last of them
    one day ahead; anything later is from a wrong clock, and is passed over.
    """
    played, one_day = set(days), timedelta(days=1)
    day = next((d for d in (today + one_day, today, today - one_day) if d in played), today)
    streak = 0
    while day in played:
        streak, day = streak + 1, day - one_day
    return streak
