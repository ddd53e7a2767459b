"""Several players' ranges on one board, and how their equity is worded."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from trainer.core.cards import Card
from trainer.core.formatting import amount, counted, number, percent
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
                return f"Paint, type or choose a range for player {seat}."
        if len(self.board) in (1, 2):
            return f"Pick or type {counted(3 - len(self.board), 'more card')} for the flop."
        return ""

    def known_cards(self, except_seat: int | None = None) -> tuple[Card, ...]:
        """The cards of the players whose range is one hand."""
        others = [hands for seat, hands in enumerate(self.ranges) if seat != except_seat]
        return tuple(card for hands in others for card in hands.known_hand)

    def size_note(self, seat: int) -> str:
        hands = self.ranges[seat]
        live = hands.without([*self.board, *self.dead, *self.known_cards(seat)])
        note = f"{combos_text(hands.size)} · {percent(hands.share, 1)}"
        return note if live == hands else f"{note} · {amount(live.size)} not blocked"


def combos_text(size: float) -> str:
    return f"{amount(size)} {'combo' if size == 1 else 'combos'}"


def method_note(results: Iterable[Equity]) -> str:
    errors = [error for result in results for error in result.standard_errors or ()]
    if not errors:
        return "Exact: every possible deal is counted."
    points = number(max(100 * max(errors), 0.01))
    return f"Sampled from random deals: the standard error is at most {points} points."
