"""The actions of a solved tree in words, with their keys and colours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from trainer.analysis.solver.scenario import SolverScenario
from trainer.core.cards import Card
from trainer.core.formatting import percent
from trainer.poker.solver.tree import ActionKind, Step, TreeAction

if TYPE_CHECKING:
    from trainer.poker.solver.node import Node

IN_THE_MIX = 0.01
"""A smaller share is what the first iterations left behind."""
MOSTLY = 0.7
RARE = 0.002
"""A line that is less likely than this has had too little training to be trusted."""
_SIZE_NAMES = {2: ["small", "big"], 3: ["small", "mid", "big"]}
_SIZE_TOKENS = ("act_small", "act_bet", "act_large")


@dataclass(frozen=True)
class Option:
    action: TreeAction
    verb: str  # fold, check, call, bet or raise, whatever the size
    label: str  # "Bet 2.75"
    brief: str  # for a cell of the grid: "bet", or among several sizes "small"
    size: str  # "50% pot"
    key: str
    token: str


def options_at(case: SolverScenario, node: "Node") -> tuple[Option, ...]:
    sized = [action for action in node.actions if action.kind in (ActionKind.BET, ActionKind.RAISE)]
    aggressive = [action for action in node.actions if action.is_aggressive]
    tokens = _SIZE_TOKENS[len(sized) == 1 :]
    by_count = {1: ["raise" if node.to_call else "bet"], **_SIZE_NAMES}
    names = by_count.get(len(sized)) or [f"size {place + 1}" for place in range(len(sized))]

    def option(action: TreeAction) -> Option:
        if not action.is_aggressive:
            verb = str(action.kind)
            size = case.amount(node.to_call) if action.kind is ActionKind.CALL else ""
            key, token = ("F", "act_fold") if action.kind is ActionKind.FOLD else ("C", "act_call")
            return Option(action, verb, f"{verb.capitalize()} {size}".strip(), verb, "", key, token)
        verb, place = "raise" if node.to_call else "bet", aggressive.index(action)
        size = percent((action.amount - max(node.bets)) / (node.pot + node.to_call)) + " pot"
        if action.kind is ActionKind.ALL_IN:
            label = f"All-in {case.amount(action.amount)}"
            return Option(action, verb, label, "all-in", size, "A", "act_all_in")
        label = f"{'Raise to' if node.to_call else 'Bet'} {case.amount(action.amount)}"
        brief = names[place]
        key = str(place + 1) if place < 9 else ""
        return Option(action, verb, label, brief, size, key, tokens[place % len(tokens)])

    return tuple(map(option, node.actions))


def mix_words(labels: Sequence[str], mix: Sequence[float]) -> str:
    """`Check 70% · Bet 2.75 30%`, the commonest first."""
    shares = sorted(zip(mix, labels, strict=True), key=lambda pair: -pair[0])
    return " · ".join(f"{label} {percent(share)}" for share, label in shares if share >= IN_THE_MIX)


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
        return f"{'Turn' if len(node.board) == 3 else 'River'} {step.label}"
    assert node.player is not None
    who, amount = case.names[node.player], case.amount(step.amount)
    if step.kind is ActionKind.ALL_IN:
        return f"{who} goes all-in for {amount}"
    size = {ActionKind.BET: f" {amount}", ActionKind.RAISE: f" to {amount}"}.get(step.kind, "")
    return f"{who} {step.kind}s{size}"


def line_words(case: SolverScenario, node: "Node") -> str:
    """The betting so far. It names no card, so it holds in any suits."""

    def streets() -> Iterator[str]:
        actions = [(at, step) for at, step in steps_to(node) if not isinstance(step, Card)]
        for street, steps in groupby(actions, lambda pair: pair[0].street):
            told = ", ".join(step_words(case, at, step) for at, step in steps)
            yield f"{street.name.capitalize()}: {told}."

    return " ".join(streets())
