"""The grades that a decision can get, in either game."""

from enum import StrEnum


class Grade(StrEnum):
    RIGHT = "right"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    NOT_GRADED = "not-graded"

    @property
    def label(self) -> str:
        return "Not graded" if self is Grade.NOT_GRADED else self.capitalize()

    @property
    def is_miss(self) -> bool:
        return self not in (Grade.RIGHT, Grade.NOT_GRADED)
