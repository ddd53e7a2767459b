"""The coach's flop prices against 20 full solves. docs/coach-methods.md defines the figures.

Each range is a seeded few dozen hands of a real one, since a full solve of whole ranges takes
minutes. The coach is held to the runouts that it would deal for the whole ranges.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from trainer.benchmark.figures import Measurement
from trainer.core.cards import DECK
from trainer.poker.evaluation.heads_up.pricing import tolerance
from trainer.poker.evaluation.heads_up.sizes import Chips, StreetTree, sample_for
from trainer.poker.evaluation.heads_up.street import FOLD, SolvedStreet, Work
from trainer.poker.evaluation.result import IN_THE_MIX
from trainer.poker.game.hand_record import Street
from trainer.poker.game.rake import NO_RAKE
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_range import CELLS, Range
from trainer.poker.ranges.notation import parse_range
from trainer.poker.solver.node import Node
from trainer.poker.solver.shapes import BEST
from trainer.poker.solver.solve import Solve
from trainer.poker.solver.spot import Side, Sizes, SolverSpot
from trainer.poker.solver.tree import ActionKind
from trainer.poker.solver.walker import Walk

SPOTS, _HANDS, _BIG_BLIND = 20, 60, 10
_RAISED = (
    "99-22,AJs-A2s,KTs-K2s,QTs-Q2s,J9s-J2s,T8s-T4s,95s+,85s+,74s+,63s+,52s+,43s,"
    "AJo-A3o,KQo-K7o,Q8o+,J8o+,T8o+,98o,87o,76o",
    "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A3o+,K8o+,Q9o+,J9o+,T8o+,98o",
)
_RERAISED = (
    "77+,A9s+,A5s,A4s,KTs+,QTs+,JTs,T9s,AJo+,KQo",
    "JJ-33,AQs-A8s,A5s,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,65s,AQo,AJo,KQo",
)
_POTS = (
    (_RERAISED, 230, 890),
    (_RAISED, 55, 275),
    (_RERAISED, 230, 890),
    (_RAISED, 55, 475),
    (_RAISED, 55, 975),
)
_FULL_TREE = {
    Street.FLOP: (Sizes((0.33, 0.75), (0.5,)),) * 2,
    Street.TURN: (Sizes((0.66,), (0.9,)),) * 2,
    Street.RIVER: (Sizes((0.75,), (1.5,)),) * 2,
}
_NEAR_BEST, _CLEARLY_WRONG = 0.01, 0.15  # of the pot


class FullPrices(NamedTuple):
    line: tuple[int, ...]
    plays: list[int]
    values: Floats  # by play and hand
    chances: Floats  # of being here with each hand


def measure() -> Iterator[Measurement]:
    yield from compare((index, full_prices(index)) for index in range(SPOTS))


def _spots(index: int) -> tuple[SolverSpot, SolverSpot]:
    """With the whole ranges, and with a few hands of each."""
    rng, ((oop, ip), pot, stack) = Random(index), _POTS[index % len(_POTS)]
    ranges = parse_range(oop), parse_range(ip)
    whole = SolverSpot(tuple(rng.sample(DECK, 3)), ranges, pot, stack, _FULL_TREE, 0.6)
    return whole, replace(whole, ranges=(_thinned(ranges[0], rng), _thinned(ranges[1], rng)))


def _thinned(hands: Range, rng: Random) -> Range:
    cells = [cell for cell in CELLS if hands.weights[cell.combos].any()]
    rng.shuffle(cells)
    count = np.searchsorted(np.cumsum([len(cell.combos) for cell in cells]), _HANDS) + 1
    return Range().painted(cells[:count])


def full_prices(index: int, threads: int | None = None) -> list[FullPrices]:
    """Each play is followed by the best response, so a play that a hand never makes is fair."""
    solve = Solve(_spots(index)[1])
    solve.run(0.5, threads=threads)
    game = solve.game
    walks = [Walk(game, side, BEST, solve.weights).finish(threads) for side in Side]

    def below(node: Node, line: tuple[int, ...]) -> Iterator[FullPrices]:
        if (side := node.player) is None or not node.is_reached:
            return
        met = game.met(side, node.reach(side.other)[game.combos[side.other]]).clip(1e-12)
        pots = np.array([walks[side].values(child) / met for child in node.point.children])
        plays = [
            FOLD if each.kind is ActionKind.FOLD else int(each.amount) for each in node.actions
        ]
        chances = node.weights(side)[game.combos[side]] * node.likelihood
        yield FullPrices(line, plays, (pots + 0.5) * game.spot.pot, chances)
        for action, play in zip(node.actions, plays, strict=True):
            if sum(each > 0 for each in line) < 2:
                yield from below(node.after(action), (*line, play))

    return list(below(solve.root, ()))


def compare(solves: Iterable[tuple[int, list[FullPrices]]]) -> Iterator[Measurement]:
    totals = {"raised pots": np.zeros(7), "3-bet pots": np.zeros(7)}
    for index, decisions in solves:
        whole, spot = _spots(index)
        chips = Chips(int(spot.pot), int(spot.stack), _BIG_BLIND, NO_RAKE)
        work = Work(lambda _: None, None)
        street = SolvedStreet(spot, chips, work, sample_for(StreetTree(whole, chips)))
        name = "raised pots" if _POTS[index % len(_POTS)][0] is _RAISED else "3-bet pots"
        totals[name] += sum(_sums(street, decision, work) for decision in decisions)
    totals["all pots"] = np.sum(list(totals.values()), axis=0)
    for name, (weight, ev, cost, alarms, right, passed, wrong) in totals.items():
        yield Measurement(f"Coach, {name}: error in a flop play's EV", ev / weight, "bb", 0.15)
        yield Measurement(f"Coach, {name}: error in its cost", cost / weight, "bb", 0.15)
        yield Measurement(f"Coach, {name}: false alarms", 100 * alarms / right, "%", 2)
        yield Measurement(f"Coach, {name}: errors passed", 100 * passed / wrong, "%")


def _sums(street: SolvedStreet, full: FullPrices, work: Work) -> Floats:
    """Over the plays that both trees have, each hand counting as often as it gets here."""
    choice = street.first
    for play in full.line:
        choice = street.after(choice, play, work)
    shared = [play for play in full.plays if play in choice.plays]
    ours, theirs = ([plays.index(play) for play in shared] for plays in (choice.plays, full.plays))
    cost = choice.values.max(axis=0) - choice.values[ours]
    true_cost = full.values.max(axis=0) - full.values[theirs]
    pot = street.chips.pot + 2 * max(choice.bets)
    allowed = np.array([tolerance(street, choice, play) for play in choice.plays])
    allowed = allowed[choice.values.argmax(axis=0)]
    charged = (cost > allowed) & (choice.strategy[ours] < IN_THE_MIX)
    right, wrong = true_cost <= _NEAR_BEST * pot, true_cost > _CLEARLY_WRONG * pot
    ev_errors = abs(choice.values[ours] - full.values[theirs])[np.array(shared) != FOLD]
    parts = (ev_errors / _BIG_BLIND, abs(cost - true_cost) / _BIG_BLIND)
    means = [
        part.mean(axis=0) for part in (*parts, charged & right, right, wrong & ~charged, wrong)
    ]
    return np.array([full.chances.sum(), *(np.array(means) @ full.chances)])
