"""When a counter watches, plays one hand or two, or leaves for a new shoe."""

from dataclasses import astuple, dataclass
from enum import StrEnum
from typing import Self

from trainer.blackjack.counting.systems import count_text
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.words import _

MAX_COUNT = 64
"""The simulator takes any count beyond it, either way, as this."""


class TableMove(StrEnum):
    WATCH = "watch"
    ONE_HAND = "one-hand"
    TWO_HANDS = "two-hands"
    LEAVE = "leave"

    @property
    def label(self) -> str:
        return {
            TableMove.WATCH: _("Sit out"),
            TableMove.ONE_HAND: _("One hand"),
            TableMove.TWO_HANDS: _("Two hands"),
            TableMove.LEAVE: _("New shoe"),
        }[self]

    @property
    def hands(self) -> int:
        return {TableMove.ONE_HAND: 1, TableMove.TWO_HANDS: 2}.get(self, 0)


@dataclass(frozen=True)
class Tactics:
    """Each is a count, or None for a thing that is never done."""

    step_in: int | None = None
    """Back-count each shoe, and join it only at this count."""
    sit_out_below: int | None = None
    leave_below: int | None = None
    two_hands_from: int | None = None

    def __post_init__(self) -> None:
        step_in, sit_out, *_unused = counts = astuple(self)
        if any(abs(count or 0) > MAX_COUNT for count in counts):
            raise ImpossibleInputError(
                _("A count here is from −{most} to +{most}.").format(most=MAX_COUNT)
            )
        if None not in (step_in, sit_out) and sit_out > step_in:
            raise ImpossibleInputError(
                _(
                    "You would sit out as soon as you stepped in: the count to sit out below "
                    "cannot be above the count to step in at."
                )
            )

    def __bool__(self) -> bool:
        return self != Tactics()

    def move(self, count: int, *, is_playing: bool) -> TableMove:
        """`is_playing` says whether the player had a bet in the last round of this shoe."""
        if self.leave_below is not None and count < self.leave_below:
            return TableMove.LEAVE
        least = self.sit_out_below if is_playing or self.step_in is None else self.step_in
        if least is not None and count < least:
            return TableMove.WATCH
        spreads = self.two_hands_from is not None and count >= self.two_hands_from
        return TableMove.TWO_HANDS if spreads else TableMove.ONE_HAND

    @property
    def sentences(self) -> list[str]:
        steps = (
            _("Watch until the count is {count} or more, then step in."),
            _("Sit out below {count}."),
            _("Leave for a new shoe below {count}."),
            _("Play two hands at {count} or more."),
        )
        said = [
            s.format(count=count_text(n))
            for s, n in zip(steps, astuple(self), strict=True)
            if n is not None
        ]
        return said or [_("Play one hand in every round.")]

    def __str__(self) -> str:
        return ",".join("" if count is None else str(count) for count in astuple(self))

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            return cls(*(int(word) if word else None for word in text.split(",")))
        except (ValueError, TypeError):
            raise MalformedInputError(
                _("{text} is not a set of tactics.").format(text=quoted(text))
            ) from None
