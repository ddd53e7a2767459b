"""The grades that a decision can get, in either game."""

from enum import StrEnum

from trainer.core.words import _


class Grade(StrEnum):
    RIGHT = "right"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    NOT_GRADED = "not-graded"

    @property
    def label(self) -> str:
        return {
            Grade.RIGHT: _("Right"),
            Grade.INACCURACY: _("Inaccuracy"),
            Grade.MISTAKE: _("Mistake"),
            Grade.BLUNDER: _("Blunder"),
            Grade.NOT_GRADED: _("Not graded"),
        }[self]

    @property
    def is_miss(self) -> bool:
        return self not in (Grade.RIGHT, Grade.NOT_GRADED)
