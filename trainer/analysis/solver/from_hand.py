"""Turns a heads-up street of a real hand into a spot, with the coach's ranges."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from trainer.analysis.solver.opening import OpenedSolve, open_case
from trainer.analysis.solver.options import steps_to
from trainer.analysis.solver.scenario import BIG_BLIND, SolverScenario
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import mid_sentence
from trainer.core.words import _
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.betting import turn_at
from trainer.poker.game.frames import HandFrame
from trainer.poker.game.hand_record import Action, HandRecord, Limit, Move, Street
from trainer.poker.game.rake import NO_RAKE, Rake
from trainer.poker.game.table_state import TableState, first_state, states_before
from trainer.poker.ranges.hand_range import Range, cell_of, combo_index
from trainer.poker.solver.memory import estimate_bytes
from trainer.poker.solver.spot import ALL_IN, Side, Sizes, SolverSpot
from trainer.poker.solver.story import HAND_TITLE
from trainer.poker.solver.tree import Step

if TYPE_CHECKING:
    from trainer.poker.solver.node import Node

_LEAST_ON_THE_FLOP = 0.02  # of the likeliest hand's weight: dropping the rest keeps the tree small
_OWN_WEIGHT = 0.1
_SAME_SIZE = 0.15  # of the pot: a usual size this near to one that was played gives way to it
_FIRST_STREET = {
    Street.FLOP: Sizes((0.5,), (0.6,)),
    Street.TURN: Sizes((0.66,), (0.75,)),
    Street.RIVER: Sizes((0.33, 0.75, ALL_IN), (0.75, ALL_IN)),
}
_QUICK_BYTES = 700 * 10**6  # a larger tree takes minutes
_LATER = Sizes((0.75,), ())
_REMARK = _(
    "The ranges are the coach's. This tree has other sizes and no rake, so its EVs "
    "will differ a little. Change the ranges or the sizes under Spot."
)


@dataclass(frozen=True)
class Moment:
    """A hand as the table or the replayer shows it."""

    frame: HandFrame
    rake: Rake = NO_RAKE


def refusal(frame: HandFrame) -> str | None:
    try:
        _street_start(frame)
    except ImpossibleInputError as error:
        return str(error)
    return None


def open_moment(moment: Moment) -> OpenedSolve:
    opened, frame = open_case(case_of(moment)), moment.frame
    record, start = frame.record, _street_start(frame)
    played = _decisions(record, start.street)[: len(frame.state.moves(start.street))]
    node = opened.solve.root
    for state, action in played:
        node = node.after(_nearest(node, state, action)) if node.actions else node
    is_in = record.hero is not None and record.hero in start.live
    cards = record.players[record.hero].cards if record.hero is not None and is_in else ()
    if node.player is None:  # the street is over, so go back to the hero's last decision in it
        choices = [at for at, _ in steps_to(node)]
        own = [
            at for at in choices if at.player is not None and start.live[at.player] == record.hero
        ]
        node = (own or choices)[-1]
    opened = opened._replace(line=node.line, remark=_REMARK)
    if not cards or record.hero is None:
        return opened
    held = Side(start.live.index(record.hero)), combo_index(cards)
    return opened._replace(hand=cell_of(cards), held=held)


def case_of(moment: Moment) -> SolverScenario:
    """While the tree is large, raises that were not made are left out: the opponent's first."""
    record, start = moment.frame.record, _street_start(moment.frame)
    first, second = start.live
    ranges = _ranges(moment, start)
    pot, stack = (
        max(round(amount * BIG_BLIND / start.big_blind), 1)
        for amount in (start.pot, min(start.stacks[first], start.stacks[second]))
    )
    later = {street: (_LATER, _LATER) for street in Street if street > start.street}
    for raisers in (start.live, [second if record.hero == second else first], []):
        oop, ip = (_sizes(record, start, player, player in raisers) for player in start.live)
        spot = SolverSpot(start.board, ranges, pot, stack, {start.street: (oop, ip), **later})
        if estimate_bytes(spot) <= _QUICK_BYTES:
            break
    title = HAND_TITLE, start.street.name.lower(), record.hand_id
    return SolverScenario(spot, title, (start.position(first), start.position(second)))


def _street_start(frame: HandFrame) -> TableState:
    """Of the street on show, or of the last one with betting. Before the flop, of the flop."""
    record = frame.record
    if record.stakes.limit is not Limit.NO_LIMIT:
        raise ImpossibleInputError(_("The solver plays no-limit only."))
    starts: dict[Street, TableState] = {}
    for state, action in states_before(first_state(record), record.actions, record.board):
        if action.street > Street.PREFLOP and action.move.is_decision:
            starts.setdefault(action.street, state)
    if frame.actor is not None and frame.state.board:
        starts.setdefault(frame.state.street, frame.state)
    if not starts:
        raise ImpossibleInputError(_("The solver needs a hand with betting after the flop."))
    start = starts[
        max((each for each in starts if each <= frame.state.street), default=min(starts))
    ]
    if len(start.live) != 2:
        count, street = len(start.live), mid_sentence(start.street.label)
        raise ImpossibleInputError(
            _("The solver plays two players, and {count} saw the {street}.").format(
                count=count, street=street
            )
        )
    return start


def _decisions(record: HandRecord, street: Street) -> list[tuple[TableState, Action]]:
    states = states_before(first_state(record), record.actions, record.board)
    return [(s, a) for s, a in states if a.street is street and a.move.is_decision]


def _sizes(record: HandRecord, start: TableState, player: int, may_raise: bool) -> Sizes:
    played: dict[Move, list[float]] = {Move.BET: [], Move.RAISE: []}
    stack = min(start.stacks[each] for each in start.live)
    for state, action in _decisions(record, start.street):
        if action.player == player and action.move.is_aggressive:
            call = state.to_call(player)
            is_all_in = state.bets[player] + action.amount >= stack
            share = round((action.amount - call) / (state.pot + call), 4)
            played[Move.RAISE if call else Move.BET].append(ALL_IN if is_all_in else share)

    def merged(usual: Sequence[float], own: list[float]) -> tuple[float, ...]:
        apart = [size for size in usual if not any(abs(size - o) < _SAME_SIZE for o in own)]
        return tuple(sorted({*own, *([] if own and start.street is Street.FLOP else apart)}))

    usual = _FIRST_STREET[start.street]
    raises = merged(usual.raises if may_raise else (), played[Move.RAISE])
    return Sizes(merged(usual.bets, played[Move.BET]), raises)


def _ranges(moment: Moment, start: TableState) -> tuple[Range, Range]:
    """The coach's. No hole card shapes them, except that the hero's own hand is never left out."""
    from trainer.poker.evaluation.evaluate import street_ranges

    record = moment.frame.record
    hero = record.hero if record.hero in start.live else None
    cards = () if hero is None else record.players[hero].cards
    coachs = street_ranges(DecisionPoint(turn_at(start, start.live[0], cards), moment.rake))
    if not coachs:
        raise ImpossibleInputError(_("The betting on this street is not one that can be solved."))

    def kept(player: int) -> Range:
        weights = coachs[player].weights.round(4)
        if start.street is Street.FLOP:
            weights = np.where(weights < _LEAST_ON_THE_FLOP, 0, weights.round(2))
        if player == hero and cards:
            weights[combo_index(cards)] = max(weights[combo_index(cards)], _OWN_WEIGHT)
        return Range(weights)

    return kept(start.live[0]), kept(start.live[1])


def _nearest(node: "Node", state: TableState, action: Action) -> Step:
    sized = [each for each in node.actions if each.is_aggressive]
    if action.move.is_aggressive and sized:
        to = (state.bets[action.player] + action.amount) * BIG_BLIND / state.big_blind
        return min(sized, key=lambda each: abs(each.amount - to))
    passive = [each for each in node.actions if not each.is_aggressive]
    return passive[0 if action.move is Move.FOLD else -1]
