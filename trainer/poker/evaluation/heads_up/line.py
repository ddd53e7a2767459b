"""Follows a hand through the solves of its streets, narrowing both ranges on the way."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from trainer.core.cards import Card
from trainer.poker.evaluation.heads_up.memory import Once
from trainer.poker.evaluation.heads_up.sizes import Chips
from trainer.poker.evaluation.heads_up.street import PASSIVE, SolvedStreet, StreetChoice, Work
from trainer.poker.evaluation.kinds import unblocked
from trainer.poker.evaluation.result import OpponentRange, RangeStep
from trainer.poker.game.betting import next_to_act
from trainer.poker.game.hand_record import Action, Move, Street
from trainer.poker.game.rake import Rake
from trainer.poker.game.table_state import TableState, history
from trainer.poker.game.turn import Turn
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_range import Range, combo_index
from trainer.poker.solver.boards import RENAMED_COMBOS, renamed
from trainer.poker.solver.spot import MAX_STACK_TO_POT, Side, SolverSpot

RangeSource: TypeAlias = Callable[[TableState, Rake], Mapping[int, OpponentRange]]

_LEFT_OUT, _FEWEST_HANDS = 0.02, 40
"""The lightest hands of a range, up to this share of it, are not worth solving. Enough are kept
that no cards can block them all."""
_FLOOR = 0.03
"""On each new street, this share of a range is spread over all the hands that it began with."""
_LEAST_WEIGHT = 1e-5

solved_streets: Once[tuple[object, ...], SolvedStreet] = Once(12)


class LinePlace(NamedTuple):
    street: SolvedStreet
    choice: StreetChoice
    steps: tuple[list[RangeStep], list[RangeStep]]  # by side


def street_starts(state: TableState) -> list[TableState]:
    """Each street that began with two players, or none if this one cannot be solved."""
    starts: dict[Street, TableState] = {}
    for before, action in history(state):
        if not before.board or len(starts.setdefault(before.street, before).live) != 2:
            continue
        if action.move.is_decision and not _is_sound(before, action, state.street):
            return []
    starts.setdefault(state.street, state)
    found = [start for start in starts.values() if len(start.live) == 2]
    if not state.board or not found or found[-1].street is not state.street:
        return []
    stacks = [min(start.stacks[player] for player in start.live) for start in found]
    return found if min(stacks) > 0 and stacks[0] <= MAX_STACK_TO_POT * found[0].pot else []


def _is_sound(before: TableState, action: Action, current: Street) -> bool:
    """A file's actions can be out of turn, or go on after the round should have ended."""
    if action.player != next_to_act(before):
        return False
    is_raise = action.amount > before.to_call(action.player)
    ends_round = next_to_act(before.after(action)) is None
    return is_raise == action.move.is_aggressive and not (ends_round and action.street is current)


def follow(turn: Turn, rake: Rake, source: RangeSource, work: Work) -> LinePlace:
    """For a turn that has `street_starts`. Its hand is solved even if it is outside the range."""
    state, players = turn.state, turn.state.live
    starts = street_starts(state)
    given = source(starts[0], rake)
    first = [_trimmed(given[player].hands.weights, starts[0].board) for player in players]
    own, hand = first[players.index(turn.player)], combo_index(turn.cards)
    own[hand] = own[hand] or _LEAST_WEIGHT * own.max()
    steps, weights = (list(given[players[0]].steps), list(given[players[1]].steps)), first
    for start in starts:
        street = _solved(start, rake, weights, first, work)
        choice, reach = street.first, list(street.first.ranges)
        for step in _steps(street, state.moves(start.street), start is starts[-1], work):
            choice, side, move, narrowed = step
            before = steps[side][-1].share if steps[side] else given[players[side]].hands.share
            share = before * min(float(narrowed.sum() / reach[side].sum()), 1)
            steps[side].append(RangeStep(start.street, move, share))
            reach[side] = narrowed
        weights = [street.cards.by_combo(side, reach[side]) for side in Side]
    return LinePlace(street, choice, steps)


def _steps(
    street: SolvedStreet, actions: list[Action], is_current: bool, work: Work
) -> Iterator[tuple[StreetChoice, Side, Move, Floats]]:
    """For each action: the latest decision, and who acted, how, and with what range."""
    choice, bets = street.first, [0, 0]
    for action in actions:
        side = choice.side
        bets[side] += action.amount
        play = min(bets[side], street.chips.stack) if action.move.is_aggressive else PASSIVE
        if not is_current and action is actions[-1]:
            yield choice, side, action.move, street.closing_range(choice)
        else:
            is_called = not is_current and action is actions[-2]
            choice = (street.roughly_after if is_called else street.after)(choice, play, work)
            yield choice, side, action.move, choice.ranges[side]


def _trimmed(weights: Floats, board: Sequence[Card]) -> Floats:
    live = weights * unblocked(board)
    rising = np.sort(live)
    least = rising[np.searchsorted(rising.cumsum(), _LEFT_OUT * live.sum())]
    return np.where(live >= min(least, rising[-_FEWEST_HANDS]), live, 0)


def _solved(
    start: TableState, rake: Rake, weights: list[Floats], first: list[Floats], work: Work
) -> SolvedStreet:
    oop, ip = (_floored(now, then, start.board) for now, then in zip(weights, first, strict=True))
    chips = Chips(start.pot, min(start.stacks[p] for p in start.live), start.big_blind, rake)
    board = (*sorted(start.board[:3], reverse=True), *start.board[3:])

    def solve() -> SolvedStreet:
        return SolvedStreet(SolverSpot(board, (oop, ip), chips.pot, chips.stack, {}), chips, work)

    return solved_streets.get((board, chips, oop, ip, work.effort), solve, work.progress)


def _floored(weights: Floats, first: Floats, board: Sequence[Card]) -> Range:
    """Hands that differ only in an idle suit get one weight, so that the solve can share boards."""
    live = unblocked(board)
    weights = weights * live + _FLOOR * first * live * (weights @ live) / (first @ live)
    parts = [{card.index for card in board[:3]}, *({card.index} for card in board[3:])]
    alike = [
        weights[combos]
        for suits, combos in RENAMED_COMBOS.items()
        if all({renamed(card, suits) for card in part} == part for part in parts)
    ]
    even = np.max(alike, axis=0) / weights.max()
    return Range(np.where(even > 0, np.maximum(even, _LEAST_WEIGHT), 0))
