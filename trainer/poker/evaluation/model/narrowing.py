"""Each player's range after the flop, narrowed by every action as a sound player would take it."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from trainer.poker.evaluation.kinds import unblocked
from trainer.poker.evaluation.model.endings import endings
from trainer.poker.evaluation.model.round_tree import Detail, RoundTree
from trainer.poker.evaluation.model.sound_play import SoundPlay
from trainer.poker.evaluation.preflop_source import flop_ranges
from trainer.poker.evaluation.result import OpponentRange, RangeStep
from trainer.poker.game.hand_record import Street
from trainer.poker.game.rake import Rake
from trainer.poker.game.table_state import TableState, history
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_range import Range

_EFFORT = 30_000
_STRAYS, _LEAST_STRAYS = 0.1, 0.003  # of the hands that make a play, and of the whole range
_STRAY_LOSS = 0.06  # a hand that loses this share of the pot by a play strays 1/e as often
_SURPRISE = 0.01  # the share of a narrowed range that is the range before it, unchanged
_FLOOR = 2e-6  # under every hand, beside the commonest


def ranges_at(state: TableState, rake: Rake) -> Mapping[int, OpponentRange]:
    """For every player with cards, from public facts alone. No hand off the board has weight 0."""
    found = _narrowed(state, rake)
    possible = unblocked(state.board)
    return {
        player: OpponentRange(
            player, Range(_scaled(found[player].hands.weights, possible)), found[player].steps
        )
        for player in state.live
    }


def weights_of(ranges: Mapping[int, OpponentRange]) -> dict[int, Floats]:
    return {player: own.hands.weights for player, own in ranges.items()}


def street_start(state: TableState) -> TableState:
    return next((before for before, _ in history(state) if before.street is state.street), state)


@lru_cache(maxsize=32)
def _narrowed(state: TableState, rake: Rake) -> Mapping[int, OpponentRange]:
    played = [(before, action) for before, action in history(state) if action.move.is_decision]
    if not played or (street := played[-1][1].street) is Street.PREFLOP:
        return flop_ranges(state, rake)
    start = next(before for before, action in played if action.street is street)
    line, ranges = state.moves(street), dict(ranges_at(start, rake))
    detail = Detail(2 if len(start.live) <= 3 else 1, (0.55,))
    tree = RoundTree(start, line[0].player, detail, line=line)
    sound = SoundPlay(start.board, weights_of(ranges), weights_of(ranges))
    chances, evs = sound.play(tree, endings(tree, rake), _EFFORT)
    for (before, action), node in zip(played[-len(line) :], tree.path[1:], strict=True):
        loss = evs[tree.children(tree.parents[node])].max(axis=0) - evs[node]
        own, pots = ranges[action.player], loss * before.big_blind / before.pot
        likelihood = _likelihood(
            chances[node, sound.groups].astype(float),
            pots[sound.groups].astype(float),
            own.hands.weights,
        )
        usual = float(np.average(likelihood, weights=own.hands.weights))
        weights = own.hands.weights * (likelihood + _SURPRISE * usual + 1e-9)
        share = (own.steps[-1].share if own.steps else own.hands.share) * usual
        steps = (*own.steps, RangeStep(street, action.move, share))
        hands = Range(_scaled(weights, unblocked(start.board)))
        ranges[action.player] = OpponentRange(action.player, hands, steps)
    return ranges


def _likelihood(chances: Floats, losses: Floats, weights: Floats) -> Floats:
    """Real players stray into a play, most of all with the hands that lose least by it."""
    near = np.exp(-(losses - losses[weights > 0].min()).clip(0, 5) / _STRAY_LOSS) * (1 - chances)
    strays = _STRAYS * (weights @ chances) + _LEAST_STRAYS * weights.sum()
    likelihood: Floats = chances + near * min(strays / (weights @ near + 1e-300), _STRAYS)
    return likelihood


def _scaled(weights: Floats, possible: Floats) -> Floats:
    scaled: Floats = np.maximum(weights / max((weights * possible).max(), 1e-300), _FLOOR)
    return scaled * possible
