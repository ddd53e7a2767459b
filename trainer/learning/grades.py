"""How a decision's cost becomes a grade."""

from enum import StrEnum

from trainer.core.grades import Grade


class Game(StrEnum):
    BLACKJACK = "blackjack"
    POKER = "poker"


def blackjack_grade(cost: float) -> Grade:
    """`cost` is in initial bets."""
    if cost <= 0:
        return Grade.RIGHT
    return Grade.INACCURACY if cost < 0.02 else Grade.MISTAKE if cost < 0.08 else Grade.BLUNDER
