"""Why a hand or a file was left out."""

from enum import StrEnum
from typing import NamedTuple

from trainer.core.errors import TrainerError


class Cause(StrEnum):
    DUPLICATE = "duplicate"
    CANCELLED = "cancelled"
    TRUNCATED = "truncated"
    OTHER_GAME = "other-game"
    CHIPS = "chips"
    MALFORMED = "malformed"
    UNSUPPORTED = "unsupported"
    TOO_LARGE = "too-large"
    UNREADABLE = "unreadable"


class Skip(NamedTuple):
    file: str
    line: int  # where the hand starts; 0 for the file as a whole
    cause: Cause
    reason: str


class SkipError(TrainerError):
    def __init__(self, cause: Cause, reason: str) -> None:
        super().__init__(reason)
        self.cause = cause


def malformed(reason: str) -> SkipError:
    return SkipError(Cause.MALFORMED, reason)


def truncated() -> SkipError:
    return SkipError(Cause.TRUNCATED, "The hand is truncated: it is cut off before its result.")


def cancelled() -> SkipError:
    return SkipError(Cause.CANCELLED, "The hand was cancelled.")


def other_game(name: str) -> SkipError:
    return SkipError(Cause.OTHER_GAME, f"Another game, not Texas Hold'em: {name}.")


def bad_chips(detail: str) -> SkipError:
    return SkipError(Cause.CHIPS, f"The chips do not add up: {detail}.")
