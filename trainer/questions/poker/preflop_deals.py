"""Deals the questions of the preflop drills: a line, and a hand that tests something in it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.preflop_source import price_before_flop
from trainer.poker.evaluation.result import IN_THE_MIX
from trainer.poker.game.action_text import parse_turn
from trainer.poker.game.betting import after_play, next_to_act, turn_at
from trainer.poker.game.hand_record import Move
from trainer.poker.game.rake import NO_RAKE
from trainer.poker.game.situations import BettingSituation, situation_of
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import PreflopMove
from trainer.poker.preflop.pricing import PreflopPrices, preflop_plays, price_preflop
from trainer.poker.ranges.hand_range import CELLS, COMBOS
from trainer.questions.poker.play import HoldemQuestion
from trainer.questions.poker.play_lessons import lesson_of

# A script is a stack, each play that is not a fold, and who is asked. 0 is the first to enter.
_SCRIPTS = {
    BettingSituation.FIRST_IN: ((100, "", 0),),
    BettingSituation.LIMPERS: ((100, "0c", 1), (100, "0c 1c", 2)),
    BettingSituation.LIMP_RAISED: ((100, "0c 1r", 0),),
    BettingSituation.OPEN: ((100, "0r", 1),),
    BettingSituation.OPEN_AND_CALL: ((100, "0r 1c", 2),),
    BettingSituation.THREE_BET: ((100, "0r 1r", 0),),
    BettingSituation.COLD_THREE_BET: ((100, "0r 1r", 2),),
    BettingSituation.FOUR_BET: ((100, "0r 1r 0r", 1),),
    BettingSituation.ALL_IN: ((10, "0a", 1), (25, "0r 1a", 0), (100, "0r 1r 0r 1a", 0)),
}
_SEATS = (6, 2)
_FULL_RING = (BettingSituation.FIRST_IN, BettingSituation.OPEN)
_HELD, _PLAYED = 0.3, 0.02


class _Deal(NamedTuple):
    turn: Turn
    weights: Floats  # by cell


class PreflopDeals:
    def __init__(self, situations: Sequence[BettingSituation]) -> None:
        """Each situation gets an equal share."""
        lessons = [_lessons(situation) for situation in situations]
        self._deals = {key: deals for each in lessons for key, deals in each.items()}
        self.weights = {key: 1 / len(each) for each in lessons for key in each}

    def ask(self, lesson: str, rng: Random) -> HoldemQuestion:
        turn, weights = rng.choice(self._deals[lesson])
        (cell,) = rng.choices(CELLS, weights.tolist())
        return HoldemQuestion.priced(DecisionPoint(_dealt(turn, rng.choice(cell.combos))))


def _dealt(turn: Turn, combo: int) -> Turn:
    return replace(turn, cards=COMBOS[combo])


@cache
def _lessons(situation: BettingSituation) -> dict[str, list[_Deal]]:
    lessons = defaultdict(list)
    for turn in _turns(situation):
        for weights in _telling_hands(price_preflop(turn.state, turn.player, NO_RAKE)):
            example = _dealt(turn, CELLS[int(weights.argmax())].combos[0])
            lesson = lesson_of(DecisionPoint(example), price_before_flop(example, NO_RAKE, None))
            lessons[lesson.key].append(_Deal(turn, weights))
    return lessons


def _turns(situation: BettingSituation) -> Iterator[Turn]:
    for seats in (*_SEATS, 9) if situation in _FULL_RING else _SEATS:
        for stack, script, asked in _SCRIPTS[situation]:
            plays = [(int(word[0]), PreflopMove(word[1])) for word in script.split()]
            first = parse_turn("", stacks=[stack] * seats)
            order = [(first.player + step) % seats for step in range(seats)]
            for cast in combinations(order, 1 + max([asked, *(role for role, _ in plays)])):
                turn = _played(first, [(cast[role], play) for role, play in plays], cast[asked])
                if turn and situation_of(turn) is situation:
                    yield turn


def _played(turn: Turn, script: list[tuple[int, PreflopMove]], asked: int) -> Turn | None:
    """None if the script cannot be played from these seats."""
    while script or turn.player != asked:
        play: Play | None = Play(Move.FOLD) if turn.to_call else None
        if script and turn.player == script[0][0]:
            play = preflop_plays(turn).get(script.pop(0)[1])
        if not play or (player := next_to_act(state := after_play(turn, play))) is None:
            return None
        turn = turn_at(state, player)
    return turn


def _telling_hands(prices: PreflopPrices) -> Iterator[Floats]:
    """For each move, the hands for which it is best and another usual move is wrong. The nearer
    that other move is to being right, the more there is to learn, and the more weight it gets."""
    options, evs = prices.options, np.array([option.evs for option in prices.options])
    moves = {
        option.play.move: [o.play.move is option.play.move for o in options] for option in options
    }
    nearest = np.full(len(CELLS), np.inf)
    for rows in moves.values():
        made = [option for option, is_made in zip(options, rows, strict=True) if is_made]
        if sum(map(prices.range_share, made)) > _PLAYED:
            gap = evs.max(axis=0) - evs[rows].max(axis=0)
            is_mixed = np.max([option.frequencies for option in made], axis=0) >= IN_THE_MIX
            nearest = np.where(
                (gap > prices.tolerance) & ~is_mixed, np.minimum(nearest, gap), nearest
            )
    is_usual = evs.argmax(axis=0) == np.argmax([option.frequencies for option in options], axis=0)
    weights = is_usual * (prices.own_range > _HELD) * (prices.tolerance / nearest) ** 1.5
    for rows in moves.values():
        if (best := weights * np.array(rows)[evs.argmax(axis=0)]).any():
            yield best
