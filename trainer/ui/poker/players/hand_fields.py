"""The columns of a list of stored hands."""

from trainer.analysis.histories.filters import game_text
from trainer.analysis.histories.hand_list import HandRow
from trainer.core.cards import cards_label
from trainer.core.formatting import clauses, moment_text, number
from trainer.core.grades import Grade
from trainer.core.words import _, pgettext
from trainer.poker.game.hand_record import Move
from trainer.store.hands.grade_rows import PlayKind
from trainer.ui.theme import GRADE_TONES
from trainer.ui.widgets.models import Field

_PLAYS = {
    PlayKind.NONE: "–",
    **{PlayKind[move.name]: move.label for move in Move if move.is_decision},
    PlayKind.ALL_IN: _("All-in"),
}
_GRADES = {
    Grade.INACCURACY: _("Inaccuracy"),
    Grade.MISTAKE: _("Mistake"),
    Grade.BLUNDER: _("Blunder"),
}


def _when(hand: HandRow) -> str:
    return moment_text(hand.record.played_at) if hand.record.played_at else "–"


def _who(hand: HandRow) -> str:
    name = hand.record.players[hand.player].name or _("No name")
    return _("You") if hand.player == hand.record.hero else name


def _game(hand: HandRow) -> str:
    return " · ".join([*(f"#{tag}" for tag in hand.tags), game_text(hand.record)])


def _cards(hand: HandRow) -> str:
    return cards_label(sorted(hand.record.players[hand.player].cards, reverse=True)) or "–"


def _tone(hand: HandRow) -> str:
    return GRADE_TONES[hand.miss.grade] if hand.miss else "muted"


def _verdict(hand: HandRow) -> str:
    if hand.miss and hand.cost:
        return "✗ " + clauses(_GRADES[hand.miss.grade], f"{number(hand.cost, 1)} bb")
    return "" if hand.cost is None else _("✓ Right")


_PLACE: Field[HandRow] = Field(_("Seat"), lambda hand: hand.place, 56)
_CARDS = Field(pgettext("hole cards", "Cards"), _cards, 88)

HAND_FIELDS: list[Field[HandRow]] = [
    Field(pgettext("when", "Played"), _when, 148),
    Field(pgettext("site and stakes", "Game"), _game, tone=lambda hand: "accent" * bool(hand.tags)),
    Field(_("Player"), _who, 116),
    _PLACE,
    _CARDS,
    Field(_("Board"), lambda hand: cards_label(hand.record.board), 176),
    Field(_("Pot bb"), lambda hand: number(hand.pot, 1), 72, numeric=True),
    Field(_("Net bb"), lambda hand: number(hand.net, 1, signed=True), 76, numeric=True),
    Field(_("Your play"), _verdict, 164, tone=_tone),
]
MISS_FIELDS: list[Field[HandRow]] = [
    _CARDS,
    Field(
        _("Spot"),
        lambda hand: (
            cards_label(hand.board_at_miss) or _("{place}, preflop").format(place=hand.place)
        ),
    ),
    Field(_("You"), lambda hand: _PLAYS[hand.miss.played] if hand.miss else "", 62, tone=_tone),
    Field(_("Best"), lambda hand: _PLAYS[hand.miss.best] if hand.miss else "", 62),
    Field(_("Cost bb"), lambda hand: number(hand.miss.cost) if hand.miss else "", 76, numeric=True),
]
