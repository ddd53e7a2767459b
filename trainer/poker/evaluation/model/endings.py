"""What is at stake when the round ends: the pots, and the betting of the streets to come.

The later streets are not played out. Instead the loser pays the winner more, the better the
losing hand turns out, and a pot between two weak hands goes partly to whoever bluffs. The
constants are fitted to heads-up solves, and `crowding` to the model's own play of the next street.
`trainer benchmark coach.model` measures the fit.
"""

from typing import NamedTuple

import numpy as np

from trainer.core.jit import kernel
from trainer.poker.evaluation.model.matchups import PAID, WEAK, WINS, Singles
from trainer.poker.evaluation.model.outlook import BANDS
from trainer.poker.evaluation.model.round_tree import RoundTree
from trainer.poker.game.hand_record import Street
from trainer.poker.game.rake import Rake
from trainer.poker.hands.evaluator import Floats, Integers

_OPENED_POT = 5.5  # in big blinds
_ONE, _TINY = np.float32(1), np.float32(1e-12)


class LaterBetting(NamedTuple):
    payoffs: tuple[float, float, float, float]  # by the loser's band, in pots
    growth: float  # the power by which a round's betting, which leaves better hands, lowers them
    bluffed: float  # the share of pots between weak hands that the cards do not decide
    position: float  # how much more of those, and of the payoffs, goes to the later player
    crowding: float  # the power by which more opponents lower the payoffs


LATER_BETTING = {
    Street.PREFLOP: LaterBetting((0.7, 1.4, 4.1, 11.0), 0.15, 1.0, 0.05, 1.0),
    Street.FLOP: LaterBetting((0.25, 1.15, 5.2, 6.9), 0.7, 1.0, 0.06, 1.0),
    Street.TURN: LaterBetting((0.17, 0.72, 2.35, 6.7), 0.86, 0.7, 0.06, 1.3),
    Street.RIVER: LaterBetting((0.0, 0.0, 0.0, 0.0), 0.0, 0.0, 0.0, 0.0),
}


class Endings(NamedTuple):
    """By node, in big blinds. Only the rows of the tree's leaves are whole."""

    spent: Floats  # by player, from the root on
    pots: Floats  # by layer, after the rake; a bet that nobody called is a layer of its own
    claims: Integers  # by layer: a bit for each player who can win it
    behind: Floats  # by player
    payoffs: Floats  # by band
    bluffed: Floats
    position: float


def endings(tree: RoundTree, rake: Rake) -> Endings:
    state, later = tree.state, LATER_BETTING[tree.state.street]
    bits = 1 << np.arange(len(state.stacks))
    live = tree.live[:, None] & bits > 0
    paid = (tree.spent + state.paid) / state.big_blind
    levels = np.sort(paid * live, axis=1)
    claims = ((live[:, None] & (paid[:, None] >= levels[:, :, None])) * bits).sum(axis=2)
    totals = np.minimum(paid[:, None], levels[:, :, None]).sum(axis=2)
    totals[:, -1] = paid.sum(axis=1)
    totals += state.dead / state.big_blind
    called = totals[:, -1] - np.diff(np.sort(paid, axis=1)[:, -2:])[:, 0]
    players = live.sum(axis=1)
    raked = np.minimum(rake.share * called, rake.cap) * (bool(state.board) | (players > 1))
    totals -= raked[:, None] * np.minimum(totals / called[:, None], 1)
    behind = (state.stacks - tree.spent) * live / state.big_blind
    rivals = np.maximum(players - 1, 1)
    first_pot = (state.pot - sum(state.bets)) / state.big_blind if state.board else _OPENED_POT
    scale = called * np.minimum(first_pot / called, 1) ** later.growth / rivals**later.crowding
    can_bluff = np.minimum(np.where(live, behind, np.inf).min(axis=1) / called, 1)
    return Endings(
        tree.spent / state.big_blind,
        np.diff(totals, prepend=0),
        claims,
        behind,
        scale[:, None] * later.payoffs,
        later.bluffed * can_bluff,
        later.position,
    )


@kernel
def add_winnings(
    ends: Endings,
    leaf: int,
    player: int,
    live: int,
    bands: Singles,
    seen: Singles,
    latest: Integers,
    values: Singles,
    scratch: Singles,
) -> None:
    """Adds to `values` what the player collects from the pots and from the later betting.

    `seen[latest[leaf, other]]` holds the match-ups against that player's range. Opponents' hands
    are taken as independent, given the band in which the player's own hand ends.
    """
    players, hands = values.shape[1], values.shape[2]
    for layer in range(players):
        pot, claims = np.float32(ends.pots[leaf, layer]), ends.claims[leaf, layer]
        for band in range(BANDS if pot and claims >> player & 1 else 0):
            bluffed = np.float32(0 if band else ends.bluffed[leaf])
            for hand in range(hands):
                scratch[0, hand] = pot * bands[band, hand]
            for other in range(players):
                if other != player and claims >> other & 1:
                    at, edge = latest[leaf, other], ends.position * (1 if player > other else -1)
                    kept, taken = _ONE - bluffed, bluffed * np.float32(0.5 + edge)
                    for hand in range(hands):
                        shown = seen[at, WINS + band, hand]
                        scratch[0, hand] *= kept * shown + taken * seen[at, WEAK, hand]
            for hand in range(hands):
                values[leaf, player, hand] += scratch[0, hand]
    deepest, lead, rivals = 0.0, 0.0, 0
    for other in range(players):
        if other != player and live >> other & 1:
            deepest = max(deepest, min(ends.behind[leaf, player], ends.behind[leaf, other]))
            lead, rivals = lead + (1 if player > other else -1), rivals + 1
    if not deepest or not ends.payoffs[leaf, BANDS - 1]:
        return
    # From the top band down, a row of `scratch` sums the wins over one opponent, and the
    # player's own row those over everyone. Only the best hand of all is paid.
    for row in range(players):
        for hand in range(hands):
            scratch[row, hand] = _TINY
    for band in range(BANDS - 1, -1, -1):
        payoff = ends.payoffs[leaf, band]
        loss = np.float32(_capped(payoff * (1 - ends.position * lead / rivals), deepest))
        for hand in range(hands):
            scratch[players, hand] = bands[band, hand]
        for other in range(players):
            if other != player and live >> other & 1:
                at = latest[leaf, other]
                for hand in range(hands):
                    scratch[players, hand] *= seen[at, WINS + band, hand]
                    scratch[other, hand] += bands[band, hand] * seen[at, WINS + band, hand]
        for hand in range(hands):
            scratch[player, hand] += scratch[players, hand]
            values[leaf, player, hand] -= loss * (bands[band, hand] - scratch[players, hand])
        for other in range(players):
            if other != player and live >> other & 1:
                at, edge = latest[leaf, other], ends.position * (1 if player > other else -1)
                room = min(ends.behind[leaf, player], ends.behind[leaf, other])
                gain = np.float32(_capped(payoff * (1 + edge), room))
                for hand in range(hands):
                    is_best = scratch[player, hand] / scratch[other, hand]
                    values[leaf, player, hand] += gain * seen[at, PAID + band, hand] * is_best


@kernel
def _capped(payoff: float, room: float) -> float:
    """Smoothly, as a short stack already limits the larger of the payoffs that this averages."""
    return float(payoff * room / np.sqrt(payoff * payoff + room * room + 1e-30))
