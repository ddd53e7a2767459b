"""Reads one hand's decision out of a solve."""

from random import Random
from typing import TYPE_CHECKING

import numpy as np

from trainer.analysis.solver.options import RARE, line_words
from trainer.analysis.solver.range_at import RangeAt
from trainer.analysis.solver.scenario import SolverScenario
from trainer.core.cards import cards_text
from trainer.core.formatting import blinds_text
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_groups import group_of, groups_on
from trainer.poker.ranges.hand_range import COMBO_MASKS, COMBOS, cell_of
from trainer.poker.solver.spot import Side
from trainer.poker.solver.tree import ActionKind, TreeAction
from trainer.questions.poker.mixes import IN_THE_MIX
from trainer.questions.poker.priced import Priced, PricedHand, SolvedPlay

if TYPE_CHECKING:
    from trainer.poker.solver.node import Node

_VARIATIONS = 5


def price(
    case: SolverScenario, node: "Node", combo: int, exploitability: float, rng: Random
) -> Priced:
    assert node.player is not None
    hands, group = RangeAt(case, node, node.player), group_of(COMBOS[combo], node.board)
    replies = [_reply(node, action) for action in node.actions]
    plays = tuple(
        SolvedPlay(option.verb, option.label, option.key, share)
        for option, share in zip(hands.options, node.frequencies.round(3).tolist(), strict=True)
    )
    opposing = node.reach(node.player.other)

    def priced(combo: int) -> PricedHand:
        met = opposing * (COMBO_MASKS & COMBO_MASKS[combo] == 0)
        met = met / (met.sum() or 1)
        return PricedHand(
            cards_text(COMBOS[combo]),
            tuple(hands.strategy[:, combo].round(3).tolist()),
            tuple((hands.action_evs[:, combo] / case.big_blind).round(4).tolist()),
            round(float(hands.equities[combo]), 3),
            tuple(round(float(met @ folds), 3) for folds, _, _ in replies),
            tuple(round(float(met @ raises), 3) for _, raises, _ in replies),
            tuple(None if each is None else round(float(each[combo]), 3) for *_, each in replies),
        )

    held, members = priced(combo), groups_on(node.board)[group]
    alike = {
        cell_of(COMBOS[other]): hand
        for other in hands.held(members)
        if (hand := priced(other)).plan(plays) == held.plan(plays)
    }
    alike.pop(cell_of(COMBOS[combo]), None)
    others = rng.sample(list(alike.values()), min(len(alike), _VARIATIONS))
    assumed = f"Costs take both to have begun with 100 big blinds of {blinds_text(case.big_blind)}."
    return Priced(
        board=cards_text(node.board),
        story=f"{case.story} {line_words(case, node, node.player)}".strip(),
        facts=_facts(case, node, node.player),
        pot=node.pot / case.big_blind,
        call=node.to_call / case.big_blind,
        is_last=node.player is Side.IP,
        is_all_in=min(node.stacks) == 0,
        plays=plays,
        hands=(held, *others),
        group=(group.key, group.plural),
        group_share=round(hands.share(members), 4),
        exploitability=round(exploitability, 3),
        is_on_path=node.likelihood >= RARE,
        remark="" if case.in_blinds else assumed,
    )


def _facts(case: SolverScenario, node: "Node", player: int) -> tuple[tuple[str, str], ...]:
    amounts = {"Pot": node.pot, "To call": node.to_call, "Behind": node.stacks[player]}
    figures = ((name, f"{case.amount(n)} {case.unit}") for name, n in amounts.items() if n)
    return ("You are", case.names[player]), *figures


def _reply(node: "Node", action: TreeAction) -> tuple[Floats, Floats, Floats | None]:
    """How often each of their hands folds to a bet and raises it, and our equities when called."""
    if not action.is_aggressive or node.player is None:
        return np.zeros(len(COMBOS)), np.zeros(len(COMBOS)), None
    facing = node.after(action)
    called, is_called = (
        facing.after(TreeAction(ActionKind.CALL)),
        facing.frequencies[1] >= IN_THE_MIX,
    )
    raises = facing.strategy[2:].sum(axis=0)
    return facing.strategy[0], raises, called.equities(node.player) if is_called else None
