"""The chart as about twenty rules to remember, each with its exceptions and its worth."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import ACE, TEN, UP_CARDS, value_label
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import Chart, ChartCell, Matrix, Place
from trainer.core.formatting import listed, sentences
from trainer.core.words import _

INSURANCE, SURRENDER = "insurance", "surrender"
_GROUPS: dict[str, tuple[str, Matrix, Sequence[int]]] = {
    "hard-8": (_("Hard 8 or less"), Matrix.HARD, range(4, 9)),
    "hard-9": (_("Hard 9"), Matrix.HARD, [9]),
    "hard-10": (_("Hard 10"), Matrix.HARD, [10]),
    "hard-11": (_("Hard 11"), Matrix.HARD, [11]),
    "hard-12": (_("Hard 12"), Matrix.HARD, [12]),
    "hard-13": (_("Hard 13 to 16"), Matrix.HARD, range(13, 17)),
    "hard-17": (_("Hard 17 or more"), Matrix.HARD, range(17, 21)),
    "soft-13": (_("Soft 13 and 14"), Matrix.SOFT, [13, 14]),
    "soft-15": (_("Soft 15 and 16"), Matrix.SOFT, [15, 16]),
    "soft-17": (_("Soft 17"), Matrix.SOFT, [17]),
    "soft-18": (_("Soft 18"), Matrix.SOFT, [18]),
    "soft-19": (_("Soft 19 or more"), Matrix.SOFT, [20, 19]),
    "pair-8": (_("Two aces or two 8s"), Matrix.PAIR, [ACE, 8]),
    "pair-2": (_("Two 2s, 3s or 7s"), Matrix.PAIR, [2, 3, 7]),
    "pair-4": (_("Two 4s"), Matrix.PAIR, [4]),
    "pair-5": (_("Two 5s"), Matrix.PAIR, [5]),
    "pair-6": (_("Two 6s"), Matrix.PAIR, [6]),
    "pair-9": (_("Two 9s"), Matrix.PAIR, [9]),
    "pair-10": (_("Two 10s"), Matrix.PAIR, [TEN]),
}
"""The rows that share a rule. Where they are evenly divided, the first sets it."""


class RulePlay(NamedTuple):
    action: Action
    else_stands: bool = False
    """For a double. Any other hand that may not double hits."""


class _Wording(NamedTuple):
    always: str
    against: str
    otherwise: str
    exception: str


_WORDINGS = {
    RulePlay(Action.DOUBLE): _Wording(
        _("Always double."),
        _("Double against {cards}."),
        _("Otherwise double."),
        _("But with {hand}, double against {cards}."),
    ),
    RulePlay(Action.DOUBLE, True): _Wording(
        _("Always double, or stand if you cannot."),
        _("Double against {cards}, or stand if you cannot."),
        _("Otherwise double, or stand if you cannot."),
        _("But with {hand}, double against {cards} if you can."),
    ),
    RulePlay(Action.SPLIT): _Wording(
        _("Always split."),
        _("Split against {cards}."),
        _("Otherwise split."),
        _("But with {hand}, split against {cards}."),
    ),
    RulePlay(Action.STAND): _Wording(
        _("Always stand."),
        _("Stand against {cards}."),
        _("Otherwise stand."),
        _("But with {hand}, stand against {cards}."),
    ),
    RulePlay(Action.HIT): _Wording(
        _("Always hit."),
        _("Hit against {cards}."),
        _("Otherwise hit."),
        _("But with {hand}, hit against {cards}."),
    ),
}


@dataclass(frozen=True)
class ChartRule:
    id: str
    hands: str
    words: str
    worth: float
    """In bets a round, over playing these hands as the dealer must, or over insuring."""
    rows: tuple[tuple[Matrix, int], ...] = ()


def chart_rules(chart: Chart) -> list[ChartRule]:
    """The most valuable first."""
    rules = [_rule(chart, name) for name in _GROUPS] + [_insurance(chart)]
    if surrendered := [p for p, cell in chart.cells.items() if cell.action is Action.SURRENDER]:
        rules.append(_surrender(chart, surrendered))
    return sorted(rules, key=lambda rule: -rule.worth)


def rule_play(cell: ChartCell) -> RulePlay:
    """Surrender has a rule of its own, so this is the play of a hand that goes on."""
    if cell.action is Action.SURRENDER:
        return RulePlay(cell.fallback or Action.HIT)
    return RulePlay(cell.action, cell.action is Action.DOUBLE and cell.fallback is Action.STAND)


def _rule(chart: Chart, name: str) -> ChartRule:
    hands, matrix, rows = _GROUPS[name]
    places = [Place(matrix, row, up) for row in rows for up in UP_CARDS]
    plays = {place: rule_play(chart.cells[place]) for place in places}
    usual = {
        up: Counter(plays[Place(matrix, row, up)] for row in rows).most_common(1)[0][0]
        for up in UP_CARDS
    }
    *named, last = [play for play in _WORDINGS if play in usual.values()]
    said = [
        _WORDINGS[play].against.format(cards=_spans([up for up in usual if usual[up] == play]))
        for play in named
    ]
    said.append(_WORDINGS[last].otherwise if named else _WORDINGS[last].always)
    for row in rows:
        for play, wording in _WORDINGS.items():
            if odd := [up for up in usual if usual[up] != plays[Place(matrix, row, up)] == play]:
                said.append(wording.exception.format(hand=row_name(matrix, row), cards=_spans(odd)))
    worth = sum(_gain(chart, place, plays[place]) for place in places)
    in_order = tuple((matrix, row) for row in matrix.rows if row in rows)
    return ChartRule(name, hands, sentences(*said), worth, in_order)


def _gain(chart: Chart, place: Place, play: RulePlay) -> float:
    cell, gain = chart.cells[place], 0.0
    copied = Action.HIT if place.total.points < 17 else Action.STAND
    for evs, chance in (cell.two_cards, cell.longer):
        if evs:
            fallback = Action.STAND if play.else_stands else Action.HIT
            gain += chance * (evs.get(play.action, evs[fallback]) - evs[copied])
    return gain


def _insurance(chart: Chart) -> ChartRule:
    shoe = fresh_shoe(chart.rules.decks)
    offered, wins = shoe[ACE - 1] / sum(shoe), shoe[TEN - 1] / (sum(shoe) - 1)
    return ChartRule(INSURANCE, _("Insurance"), _("Never take it."), offered * (1 - 3 * wins) / 2)


def _surrender(chart: Chart, places: list[Place]) -> ChartRule:
    places = [place for place in places if chart.cells[place].two_cards.chance]
    rows = tuple(
        (m, row) for m in Matrix for row in m.rows if any(p[:2] == (m, row) for p in places)
    )
    by_cards: dict[str, list[str]] = {}
    for row in rows:
        cards = _spans([place.up for place in places if place[:2] == row])
        by_cards.setdefault(cards, []).append(row_name(*row))
    said = [
        _("Give up {hands} against {cards}.").format(hands=listed(hands), cards=cards)
        for cards, hands in by_cards.items()
    ]
    worth = 0.0
    for cell in (chart.cells[place] for place in places):
        evs, chance = cell.two_cards
        worth += chance * (evs[Action.SURRENDER] - evs[rule_play(cell).action])
    return ChartRule(SURRENDER, _("Surrender"), sentences(*said), worth, rows)


def row_name(matrix: Matrix, row: int) -> str:
    if matrix is Matrix.PAIR:
        return matrix.row_label(row)
    return (_("hard {total}") if matrix is Matrix.HARD else _("soft {total}")).format(total=row)


def _spans(ups: Sequence[int]) -> str:
    """Such as `2 to 6, 8 and 9`."""
    parts = []
    for is_named, run in groupby(UP_CARDS, ups.__contains__):
        labels = [value_label(up) for up in run]
        if is_named and len(labels) > 2:
            parts.append(_("{first} to {last}").format(first=labels[0], last=labels[-1]))
        elif is_named:
            parts += labels
    return listed(parts)
