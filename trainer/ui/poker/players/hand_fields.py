"""The columns of a list of stored hands."""

from trainer.analysis.histories.filters import game_text
from trainer.analysis.histories.hand_list import HandRow
from trainer.core.cards import cards_label
from trainer.core.formatting import number
from trainer.core.grades import Grade
from trainer.store.hands.grade_rows import PlayKind
from trainer.ui.theme import GRADE_TONES
from trainer.ui.widgets.models import Field

_PLAYS = {
    PlayKind.NONE: "–",
    PlayKind.FOLD: "Fold",
    PlayKind.CHECK: "Check",
    PlayKind.CALL: "Call",
    PlayKind.BET: "Bet",
    PlayKind.RAISE: "Raise",
    PlayKind.ALL_IN: "All-in",
}
_GRADES = {Grade.INACCURACY: "Inaccuracy", Grade.MISTAKE: "Mistake", Grade.BLUNDER: "Blunder"}


def _when(hand: HandRow) -> str:
    return f"{hand.record.played_at:%d %b %Y %H:%M}" if hand.record.played_at else "–"


def _who(hand: HandRow) -> str:
    name = hand.record.players[hand.player].name or "No name"
    return "You" if hand.player == hand.record.hero else name


def _game(hand: HandRow) -> str:
    return " · ".join([*(f"#{tag}" for tag in hand.tags), game_text(hand.record)])


def _cards(hand: HandRow) -> str:
    return cards_label(sorted(hand.record.players[hand.player].cards, reverse=True)) or "–"


def _tone(hand: HandRow) -> str:
    return GRADE_TONES[hand.miss.grade] if hand.miss else "muted"


def _verdict(hand: HandRow) -> str:
    if hand.miss and hand.cost:
        return f"✗ {_GRADES[hand.miss.grade]}, {number(hand.cost, 1)} bb"
    return "" if hand.cost is None else "✓ Right"


_PLACE: Field[HandRow] = Field("Seat", lambda hand: hand.place, 56)
_CARDS = Field("Cards", _cards, 88)

HAND_FIELDS: list[Field[HandRow]] = [
    Field("Played", _when, 148),
    Field("Game", _game, tone=lambda hand: "accent" * bool(hand.tags)),
    Field("Player", _who, 116),
    _PLACE,
    _CARDS,
    Field("Board", lambda hand: cards_label(hand.record.board), 176),
    Field("Pot bb", lambda hand: number(hand.pot, 1), 72, numeric=True),
    Field("Net bb", lambda hand: number(hand.net, 1, signed=True), 76, numeric=True),
    Field("Your play", _verdict, 164, tone=_tone),
]
MISS_FIELDS: list[Field[HandRow]] = [
    _CARDS,
    Field("Spot", lambda hand: cards_label(hand.board_at_miss) or f"{hand.place}, preflop"),
    Field("You", lambda hand: _PLAYS[hand.miss.played] if hand.miss else "", 62, tone=_tone),
    Field("Best", lambda hand: _PLAYS[hand.miss.best] if hand.miss else "", 62),
    Field("Cost bb", lambda hand: number(hand.miss.cost) if hand.miss else "", 76, numeric=True),
]
