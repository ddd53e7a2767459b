"""Several players' ranges on one board, and how their equity is worded."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from trainer.core.cards import Card
from trainer.core.formatting import amount, number, percent
from trainer.core.words import _, ngettext
from trainer.poker.equity.showdown import Equity
from trainer.poker.hands.table_cards import require_board, require_room
from trainer.poker.ranges.deals import live_ranges, require_enough_cards
from trainer.poker.ranges.hand_range import Range
from trainer.poker.ranges.notation import parse_range


@dataclass(frozen=True)
class MatchupPlayer:
    hands: Range
    text: str = field(compare=False)  # as it was typed

    @classmethod
    def parse(cls, text: str) -> "MatchupPlayer":
        return cls(parse_range(text), text)


@dataclass(frozen=True)
class Matchup:
    """A range may be empty and the flop unfinished, as they are while being entered."""

    players: tuple[MatchupPlayer, ...]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]

    def __post_init__(self) -> None:
        if len(self.board) > 5:
            require_board(self.board)
        require_room(len(self.players), self.board, self.dead)
        # An empty range stands in the way of nobody.
        filled = [hands or Range(1) for hands in self.ranges]
        require_enough_cards(live_ranges(filled, [*self.board, *self.dead]))

    @property
    def ranges(self) -> list[Range]:
        return [player.hands for player in self.players]

    @property
    def next_step(self) -> str:
        """What is still missing, if anything."""
        for seat, hands in enumerate(self.ranges, 1):
            if not hands:
                return _("Paint, type or choose a range for player {seat}.").format(seat=seat)
        if len(self.board) in (1, 2):
            return unfinished_flop(len(self.board))
        return ""

    def known_cards(self, except_seat: int | None = None) -> tuple[Card, ...]:
        """The cards of the players whose range is one hand."""
        others = [hands for seat, hands in enumerate(self.ranges) if seat != except_seat]
        return tuple(card for hands in others for card in hands.known_hand)

    def size_note(self, seat: int) -> str:
        hands = self.ranges[seat]
        live = hands.without([*self.board, *self.dead, *self.known_cards(seat)])
        note = f"{combos_text(hands.size)} · {percent(hands.share, 1)}"
        return (
            note
            if live == hands
            else _("{note} · {size} not blocked").format(note=note, size=amount(live.size))
        )


def unfinished_flop(cards: int) -> str:
    return ngettext(
        "Pick or type {count} more card for the flop.",
        "Pick or type {count} more cards for the flop.",
        3 - cards,
    ).format(count=3 - cards)


def combos_text(size: float) -> str:
    """A fraction of a combination takes the plural."""
    return ngettext("{count} combo", "{count} combos", 1 if size == 1 else 2).format(
        count=amount(size)
    )


def method_note(results: Iterable[Equity]) -> str:
    errors = [error for result in results for error in result.standard_errors or ()]
    if not errors:
        return _("Exact: every possible deal is counted.")
    points = number(max(100 * max(errors), 0.01))
    return _("Sampled from random deals: the standard error is at most {points} points.").format(
        points=points
    )
