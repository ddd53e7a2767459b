"""The actions of a solved tree in words, with their keys and colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from trainer.analysis.solver.scenario import SolverScenario
from trainer.core.cards import Card
from trainer.core.formatting import percent
from trainer.core.words import _, pgettext
from trainer.poker.game.hand_record import Move, Street
from trainer.poker.solver.story import BETTING, Phrase, move_words
from trainer.poker.solver.tree import ActionKind, Step, TreeAction

if TYPE_CHECKING:
    from trainer.poker.solver.node import Node

IN_THE_MIX = 0.01
"""A smaller share is what the first iterations left behind."""
MOSTLY = 0.7
RARE = 0.002
"""A line that is less likely than this has had too little training to be trusted."""
_SMALL, _MID, _BIG = pgettext("size", "small"), pgettext("size", "mid"), pgettext("size", "big")
_SIZE_NAMES = {2: [_SMALL, _BIG], 3: [_SMALL, _MID, _BIG]}
_WORDING = {  # in a cell of the grid, and on a button
    ActionKind.FOLD: (pgettext("grid cell", "fold"), Move.FOLD.label),
    ActionKind.CHECK: (pgettext("grid cell", "check"), Move.CHECK.label),
    ActionKind.CALL: (pgettext("grid cell", "call"), _("Call {amount}")),
    ActionKind.BET: (pgettext("grid cell", "bet"), _("Bet {amount}")),
    ActionKind.RAISE: (pgettext("grid cell", "raise"), _("Raise to {amount}")),
    ActionKind.ALL_IN: (pgettext("grid cell", "all-in"), _("All-in {amount}")),
}
_SIZE_TOKENS = ("act_small", "act_bet", "act_large")


@dataclass(frozen=True)
class Option:
    action: TreeAction
    verb: ActionKind  # an all-in is a bet or a raise here
    label: str  # "Bet 2.75"
    brief: str  # for a cell of the grid: "bet", or among several sizes "small"
    size: str  # "50% pot"
    key: str
    token: str


def action_label(kind: ActionKind, amount: str) -> str:
    return _WORDING[kind][1].format(amount=amount)


def options_at(case: SolverScenario, node: "Node") -> tuple[Option, ...]:
    sized = [action for action in node.actions if action.kind in (ActionKind.BET, ActionKind.RAISE)]
    aggressive = [action for action in node.actions if action.is_aggressive]
    tokens = _SIZE_TOKENS[len(sized) == 1 :]
    numbered = [_("size {place}").format(place=place) for place in range(1, len(sized) + 1)]
    names = _SIZE_NAMES.get(len(sized), numbered)

    def option(action: TreeAction) -> Option:
        brief = _WORDING[action.kind][0]
        label = action_label(action.kind, case.amount(action.amount or node.to_call))
        if not action.is_aggressive:
            key, token = ("F", "act_fold") if action.kind is ActionKind.FOLD else ("C", "act_call")
            return Option(action, action.kind, label, brief, "", key, token)
        verb, place = ActionKind.RAISE if node.to_call else ActionKind.BET, aggressive.index(action)
        share = percent((action.amount - max(node.bets)) / (node.pot + node.to_call))
        size = _("{share} pot").format(share=share)
        if action.kind is ActionKind.ALL_IN:
            return Option(action, verb, label, brief, size, "A", "act_all_in")
        brief = names[place] if len(sized) > 1 else brief
        key = str(place + 1) if place < 9 else ""
        return Option(action, verb, label, brief, size, key, tokens[place % len(tokens)])

    return tuple(map(option, node.actions))


def share_words(label: str, share: float) -> str:
    return _("{label}: {share}").format(label=label, share=percent(share))


def mix_words(options: Sequence[Option], mix: Sequence[float]) -> str:
    """`Check: 70% · Bet 2.75: 30%`, the commonest first."""
    shares = sorted(zip(mix, options, strict=True), key=lambda pair: -pair[0])
    return " · ".join(
        share_words(each.label, share) for share, each in shares if share >= IN_THE_MIX
    )


def steps_to(node: "Node") -> list[tuple["Node", Step]]:
    """Each step from the root, with the node that it was taken at."""
    steps = []
    while node.parent is not None:
        steps.append((node.parent, node.line[-1]))
        node = node.parent
    return steps[::-1]


def step_words(case: SolverScenario, node: "Node", step: Step) -> str:
    """`BB bets 2.75` or `Turn 9♥`."""
    if isinstance(step, Card):
        return f"{Street(node.street + 1).label} {step.label}"
    return move_words(*_move(case, node, step))


def _move(case: SolverScenario, node: "Node", step: TreeAction) -> tuple[str, str, str]:
    assert node.player is not None
    return case.names[node.player], step.kind.value, case.amount(step.amount)


def betting(case: SolverScenario, node: "Node") -> list[Phrase]:
    """So far. It names no card, so it holds in any suits."""
    streets: dict[Street, list[str]] = {}
    for at, step in steps_to(node):
        if not isinstance(step, Card):
            streets.setdefault(at.street, []).extend(_move(case, at, step))
    return [(BETTING, street.name.lower(), *facts) for street, facts in streets.items()]
