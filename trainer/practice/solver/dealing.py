"""Deals a hand in a solved spot, and plays the cards and the opponent by the solution."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import TYPE_CHECKING

from trainer.analysis.solver.scenario import SolverScenario
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import big_blinds, sentences
from trainer.core.words import _
from trainer.poker.game.narration import YOU, story
from trainer.poker.hands.evaluator import strength
from trainer.poker.hands.made_hand import made_hand
from trainer.poker.ranges.hand_range import COMBO_MASKS, COMBOS
from trainer.poker.solver.spot import Side
from trainer.practice.solver.pricing import price, state_at
from trainer.questions.poker.solved_play import SolvedQuestion
from trainer.questions.question import PokerScene

if TYPE_CHECKING:
    from trainer.poker.solver.node import Node

_TRIES = 200


@dataclass(frozen=True)
class Hand:
    node: "Node"
    hero: Side
    combos: dict[Side, int]
    question: SolvedQuestion | None = None
    scene: PokerScene = field(default_factory=PokerScene)
    words: str = ""


def deal(start: "Node", hero: Side, rng: Random) -> Hand:
    """Each pair of hands as often as the solution brings it here, played up to the hero's turn."""
    every = range(len(COMBOS))
    for _try in range(_TRIES * start.is_reached):
        (mine,) = rng.choices(every, start.weights(hero).tolist())
        possible = start.reach(hero.other) * (COMBO_MASKS & COMBO_MASKS[mine] == 0)
        (theirs,) = rng.choices(every, possible.tolist())
        hand = played_on(Hand(start, hero, {hero: mine, hero.other: theirs}), rng)
        if not hand.node.is_over:
            return hand
    raise ImpossibleInputError(
        _("This seat has no decision from here on. Choose the other seat, or start from the top.")
    )


def played_on(hand: Hand, rng: Random) -> Hand:
    """The cards, the opponent's play and any forced move, up to a choice or the end."""
    node, held = hand.node, {card for combo in hand.combos.values() for card in COMBOS[combo]}
    while not node.is_over and (node.player is not hand.hero or len(node.actions) == 1):
        if node.player is None:
            node = node.after(rng.choice([card for card in node.cards if card not in held]))
        else:
            mix = node.strategy[:, hand.combos[node.player]].tolist()
            node = node.after(rng.choices(node.actions, mix)[0])
    return replace(hand, node=node, question=None)


def shown(case: SolverScenario, hand: Hand, rng: Random) -> Hand:
    """With its question, or with both hands face up at the end."""
    if hand.node.is_over:
        return _ended(case, hand)
    question = SolvedQuestion(price(case, hand.node, hand.combos[hand.hero], rng))
    assert isinstance(question.scene, PokerScene)
    return replace(hand, question=question, scene=question.scene, words=question.prompt)


def _ended(case: SolverScenario, hand: Hand) -> Hand:
    node, hero = hand.node, hand.hero
    mine, theirs = (COMBOS[hand.combos[player]] for player in (hero, hero.other))
    if node.folder is None:
        lead = strength([*mine, *node.board]) - strength([*theirs, *node.board])
    else:
        lead = -1 if node.folder is hero else 1
    pot = big_blinds((case.spot.pot + 2 * min(node.spent)) / case.big_blind)
    result = _("You win") if lead > 0 else _("They win") if lead else _("You split")
    shown = _("They had {hand}.").format(hand=made_hand(theirs, node.board).name)
    names = [YOU if side is hero else case.names[side] for side in Side]
    words = sentences(story(state_at(case, node), names), shown)
    return replace(hand, scene=PokerScene(mine, node.board, theirs, ((result, pot),)), words=words)
