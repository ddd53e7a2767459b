"""The rest of one round of betting, as the tree of plays that the model considers.

With many players the whole tree is vast, and nearly all of it is rare. So a line has an allowance:
each raise, each call after another, and each cold call of a raise uses one. When it is spent, only
the player being priced, the one who was raised and a lone defender may still call.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trainer.poker.game.betting import turn_at
from trainer.poker.game.hand_record import Action, Money, Move, Street
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Play
from trainer.poker.hands.evaluator import Floats, Integers

_FOLD, _CHECK, _CALL = Play(Move.FOLD), Play(Move.CHECK), Play(Move.CALL)
_COMMITTED = 0.6  # a bet of this share of the stack might as well be all of it
_MOST_RAISES = 2  # after which the next is all-in
NOBODY = -1


class Detail(NamedTuple):
    allowance: int
    bets: tuple[float, ...]  # shares of the pot
    raises: float = 0.55  # of the pot after a call


class _Round(NamedTuple):
    bets: tuple[Money, ...]
    live: int  # a bit for each player
    waiting: tuple[int, ...]
    allowance: int
    raises: int = 0
    aggressors: tuple[int, int] = (NOBODY, NOBODY)  # the one before, and the latest
    is_called: bool = False


class RoundTree:
    """Nodes are numbered so that a node's children are consecutive, and follow it."""

    def __init__(
        self,
        state: TableState,
        player: int,
        detail: Detail,
        *,
        first: Sequence[Play] = (),
        line: Sequence[Action] = (),
    ) -> None:
        """`first` are the plays open to `player`, whose turn it is. Or `line` is what was really
        played from here: its actions are in the tree, and `path` is the nodes that they reach."""
        self.state, self._detail, self._priced = state, detail, player if first else NOBODY
        self._chips = [stack + bet for stack, bet in zip(state.stacks, state.bets, strict=True)]
        self._collected = state.pot - sum(state.bets)
        self._floor = state.bet_to_match(player)
        self._rounds = [self._opening(player)]
        self.plays = [_CHECK]
        """By node: the play that led to it."""
        self.path = [0]
        shape: list[tuple[int, int, int]] = []
        for node, now in enumerate(self._rounds):
            real = None
            if node == self.path[-1] and len(self.path) <= len(line):
                now, real = self._as_played(now, line[len(self.path) - 1])
            elif node or not first:
                now = self._without_forced_folds(now)
            self._rounds[node] = now
            plays = first if first and not node else self._plays(now, real)
            shape.append((now.waiting[0] if plays else NOBODY, len(self._rounds), len(plays)))
            for play in plays:
                if play == real:
                    self.path.append(len(self._rounds))
                is_free = play == real or bool(first and not node)
                self._rounds.append(self._after(now, play, is_free=is_free))
                self.plays.append(play)
        self.shape: Integers = np.array(shape, np.int64)
        """By node: who acts, the first child, and the number of children."""
        self.parents: Integers = np.append(-1, np.arange(len(shape)).repeat(self.shape[:, 2]))
        self.latest: Integers = self._latest()
        """By node and player: the node of their latest play. Before their first, it is their
        place in a row that follows the nodes."""
        self.live: Integers = np.array([each.live for each in self._rounds], np.int64)
        self.spent: Floats = np.array([each.bets for each in self._rounds], float) - state.bets
        """By node and player, in chips from the root on."""

    def children(self, node: int) -> range:
        _, start, count = self.shape[node].tolist()
        return range(start, start + count)

    def _latest(self) -> Integers:
        nodes, actors = len(self.plays), self.shape[:, 0].tolist()
        latest = [list(range(nodes, nodes + len(self._chips)))]
        for node, parent in enumerate(self.parents[1:].tolist(), 1):
            latest.append(latest[parent].copy())
            latest[node][actors[parent]] = node
        return np.array(latest, np.int64)

    def _opening(self, player: int) -> _Round:
        state, moves = self.state, self.state.moves(self.state.street)
        acted = {action.player for action in moves}
        live = sum(1 << each for each in state.live)
        others = self._others(player, state.bets, live)
        waiting = (player, *(each for each in others if each not in acted or state.to_call(each)))
        raisers = [NOBODY, NOBODY, *(each.player for each in moves if each.move.is_aggressive)]
        raises = sum(action.move is Move.RAISE for action in moves)
        allowance = self._detail.allowance
        return _Round(state.bets, live, waiting, allowance, raises, (raisers[-2], raisers[-1]))

    def _others(self, player: int, bets: Sequence[Money], live: int) -> tuple[int, ...]:
        """Those with cards and chips, in turn after this player."""
        seats = (*range(player + 1, len(bets)), *range(player))
        return tuple(each for each in seats if live >> each & 1 and bets[each] < self._chips[each])

    def _as_played(self, now: _Round, action: Action) -> tuple[_Round, Play]:
        """A file may have a player act out of turn."""
        waiting = (action.player, *(each for each in now.waiting if each != action.player))
        to = now.bets[action.player] + action.amount
        if action.move.is_aggressive and to > max(now.bets):
            play = Play(action.move, to)
        else:
            play = _FOLD if action.move is Move.FOLD else _CALL if action.amount else _CHECK
        return now._replace(waiting=waiting), play

    def _without_forced_folds(self, now: _Round) -> _Round:
        while now.waiting and now.allowance < 1 and self._is_overcall(now):
            now = self._after(now, _FOLD)
        return now

    def _is_overcall(self, now: _Round) -> bool:
        player, raised = now.waiting[0], now.aggressors[0]
        if player in (self._priced, raised) or now.bets[player] >= max(now.bets):
            return False
        return now.is_called or (raised in now.waiting and now.allowance < self._detail.allowance)

    def _plays(self, now: _Round, real: Play | None) -> list[Play]:
        if real is None and (not now.waiting or now.live.bit_count() < 2):
            return []
        player, top = now.waiting[0], max(*now.bets, self._floor)
        plays = [_FOLD, _CALL] if now.bets[player] < top else [_CHECK]
        sizes = self._sizes(now, top)
        if real and real.move.is_aggressive:
            # The real size stands in for a like one, or it would be played too seldom to read.
            sizes = [to for to in sizes if not 0.6 < (to - top) / (real.to - top) < 1.67]
        plays += [Play(Move.RAISE if top else Move.BET, to) for to in sizes]
        return plays if real is None or real in plays else [*plays, real]

    def _sizes(self, now: _Round, top: Money) -> list[Money]:
        player, chips = now.waiting[0], self._chips
        rivals = [chips[each] for each in self._others(player, now.bets, now.live)]
        most = min(chips[player], max(rivals, default=0))
        if most <= top or (top and now.allowance < 1) or self._is_shut_out(now):
            return []
        if now.raises >= _MOST_RAISES + (self.state.street is Street.PREFLOP):
            return [most]
        pot = self._collected + sum(now.bets) + top - now.bets[player]
        shares = (self._detail.raises,) if top else self._detail.bets
        sizes = (max(round(top + share * pot), 2 * top, self.state.big_blind) for share in shares)
        return sorted({most if to > _COMMITTED * most else to for to in sizes})

    def _is_shut_out(self, now: _Round) -> bool:
        """An all-in at the real table may have been too small to reopen the betting."""
        is_real_bet = self._priced != NOBODY and 0 < max(now.bets) <= self._floor
        return is_real_bet and bool(turn_at(self.state, now.waiting[0]).raise_refusal)

    def _after(self, now: _Round, play: Play, *, is_free: bool = False) -> _Round:
        bets, live, (player, *rest), allowance, raises, aggressors, is_called = now
        waiting, top = tuple(rest), max(*bets, self._floor)
        if play.move is Move.FOLD:
            live ^= 1 << player
        elif play.to:
            bets = (*bets[:player], play.to, *bets[player + 1 :])
            waiting, is_called = self._others(player, bets, live), False
            allowance -= bool(top) and not is_free
            raises, aggressors = raises + bool(top), (aggressors[1], player)
        elif play.move is Move.CALL:
            allowance -= not is_free and self._is_overcall(now)
            to = min(top, self._chips[player])
            bets = (*bets[:player], to, *bets[player + 1 :])
            is_called |= to == top and not is_free
        return _Round(bets, live, waiting, allowance, raises, aggressors, is_called)
