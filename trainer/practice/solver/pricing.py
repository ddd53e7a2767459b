"""Reads one hand's decision out of a solve."""

from random import Random
from typing import TYPE_CHECKING

from trainer.core.cards import cards_text
from trainer.poker.live.turn import blinds_text
from trainer.poker.ranges import COMBOS, cell_of
from trainer.practice.solver.case import Case
from trainer.practice.solver.hand_groups import group_of, groups_on
from trainer.practice.solver.options import RARE, line_words
from trainer.practice.solver.priced import Play, Priced, PricedHand
from trainer.practice.solver.range_at import RangeAt

if TYPE_CHECKING:
    from trainer.poker.solver.node import Node

_VARIATIONS = 5


def price(case: Case, node: "Node", combo: int, exploitability: float, rng: Random) -> Priced:
    assert node.player is not None
    hands, group = RangeAt(case, node, node.player), group_of(COMBOS[combo], node.board)

    def priced(combo: int) -> PricedHand:
        return PricedHand(
            cards_text(COMBOS[combo]),
            tuple(hands.strategy[:, combo].round(3).tolist()),
            tuple((hands.action_evs[:, combo] / case.big_blind).round(4).tolist()),
            round(float(hands.equities[combo]), 3),
        )

    held, members = priced(combo), groups_on(node.board)[group]
    alike = {
        cell_of(COMBOS[other]): hand
        for other in hands.held(members)
        if hands.options[(hand := priced(other)).usual].verb == hands.options[held.usual].verb
    }
    alike.pop(cell_of(COMBOS[combo]), None)
    others = rng.sample(list(alike.values()), min(len(alike), _VARIATIONS))
    assumed = f"Costs take both to have begun with 100 big blinds of {blinds_text(case.big_blind)}."
    return Priced(
        board=cards_text(node.board),
        story=f"{case.story} {line_words(case, node, node.player)}".strip(),
        facts=facts_at(case, node, node.player),
        pot=node.pot / case.big_blind,
        call=node.to_call / case.big_blind,
        plays=tuple(Play(option.verb, option.label, option.key) for option in hands.options),
        range_mix=tuple(node.frequencies.round(3).tolist()),
        hands=(held, *others),
        group=(group.key, group.plural),
        group_share=round(hands.share(members), 4),
        exploitability=round(exploitability, 3),
        is_on_path=node.likelihood >= RARE,
        remark="" if case.in_blinds else assumed,
    )


def facts_at(case: Case, node: "Node", player: int) -> tuple[tuple[str, str], ...]:
    amounts = {"Pot": node.pot, "To call": node.to_call, "Behind": node.stacks[player]}
    figures = ((name, f"{case.amount(n)} {case.unit}") for name, n in amounts.items() if n)
    return ("You are", case.names[player]), *figures
