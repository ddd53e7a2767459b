"""The columns of a list of imported hands."""

from trainer.analysis.histories.filters import game_text
from trainer.analysis.histories.hand_list import HandRow
from trainer.core.cards import cards_label
from trainer.core.formatting import number
from trainer.ui.theme import GRADE_TONES
from trainer.ui.widgets.models import Field


def _when(hand: HandRow) -> str:
    return f"{hand.record.played_at:%d %b %Y %H:%M}" if hand.record.played_at else "–"


def _cards(hand: HandRow) -> str:
    return cards_label(sorted(hand.record.players[hand.player].cards, reverse=True)) or "–"


def _tone(hand: HandRow) -> str:
    return GRADE_TONES[hand.miss.grade] if hand.miss else ""


def _miss(hand: HandRow) -> str:
    return f"✗ {hand.miss.grade.capitalize()}" if hand.miss else ""


WHEN = Field("Played", _when, 150)
PLACE: Field[HandRow] = Field("Seat", lambda hand: hand.place, 56)
CARDS = Field("Cards", _cards, 92)
BOARD: Field[HandRow] = Field("Board", lambda hand: cards_label(hand.record.board), 184)

HAND_FIELDS: list[Field[HandRow]] = [
    WHEN,
    Field("Game", lambda hand: game_text(hand.record)),
    Field("Player", lambda hand: hand.record.players[hand.player].name or "–", 150),
    PLACE,
    CARDS,
    BOARD,
    Field("Pot bb", lambda hand: number(hand.pot, 1), 76, numeric=True),
    Field("Net bb", lambda hand: number(hand.net, 1, signed=True), 80, numeric=True),
    Field("Your play", _miss, 116, tone=_tone),
]
MISS_FIELDS: list[Field[HandRow]] = [
    CARDS,
    Field("Board", BOARD.text),
    Field("You", lambda hand: hand.miss.choice.capitalize() if hand.miss else "", 74, tone=_tone),
    Field("Cost bb", lambda hand: number(hand.miss.cost) if hand.miss else "", 76, numeric=True),
]
