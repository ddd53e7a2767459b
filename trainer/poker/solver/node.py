"""What a solution says at one position: the ranges, the strategy, EVs and equity."""

from collections.abc import Callable
from typing import Self

import numpy as np
from numpy.typing import NDArray

from trainer.poker.hands.evaluator import Floats
from trainer.poker.solver.boards import RENAMED_COMBOS
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.position import TreePosition
from trainer.poker.solver.shapes import FOLLOW, chances, zeros
from trainer.poker.solver.spot import Side
from trainer.poker.solver.storage import Stored
from trainer.poker.solver.tree import ActionKind, Point, TreeAction
from trainer.poker.solver.walker import Start, Walk

_TREMBLE = 1e-12
"""The chance given to an action that is never taken, so that every line has a range."""
_CLEAR_OF_ROUNDING = 0.02


class Node(TreePosition):
    """Public arrays follow `COMBOS`, in the real suits. Private ones follow the game's hands."""

    def __init__(self, game: SolverGame, weights: Stored) -> None:
        super().__init__(game)
        self._weights = weights
        self._known: dict[tuple[object, ...], Floats] = {}

    def reach(self, player: Side) -> Floats:
        """The range's weight, times the chance that the player took these actions."""
        return self._real(player, self._reach(player, 0))

    def live(self, player: Side) -> NDArray[np.bool_]:
        """In the starting range, off the board, and with some opposing hand left to meet."""
        return self._real(player, self._live(player)) > 0

    def weights(self, player: Side) -> Floats:
        """The chance of holding each combination here. All 0 on a line that is never played."""
        return self._real(player, _shares(self._deals(player, 0)))

    @property
    def likelihood(self) -> float:
        """The chance of these actions, given the board. A rare line is solved less exactly."""
        oop, ip = (self.game.weights[player] * self._unblocked(player) for player in Side)
        dealt = oop @ self.game.met(Side.OOP, ip)
        return float(self._deals(Side.OOP, 0).sum() / dealt) if dealt > 0 else 0.0

    @property
    def is_reached(self) -> bool:
        return self.likelihood > 0

    @property
    def strategy(self) -> Floats:
        """By action and combination."""
        if self.player is None:
            return self._real(Side.OOP, np.zeros((0, len(self.game.combos[Side.OOP]))))
        return self._real(self.player, self._strategy() * self._live(self.player))

    @property
    def frequencies(self) -> Floats:
        if self.player is None:
            return np.zeros(0)
        return self._strategy() @ _shares(self._deals(self.player, _TREMBLE))

    def shares(self, player: Side) -> Floats:
        """`weights`, but on a line that is never played, those of the range that left it."""
        return self._real(player, _shares(self._deals(player, _TREMBLE)))

    def mean(self, player: Side, values: Floats) -> float:
        shares = self.shares(player)
        return float(shares[shares > 0] @ values[shares > 0])

    def action_evs(self) -> Floats:
        """By action and combination: chips from here on, so a fold is 0. NaN if not live."""
        if self.player is None:
            return self.strategy
        evs = self._evs(self.player)[1:]
        if self.actions[0] == TreeAction(ActionKind.FOLD):
            evs[0] *= 0  # not merely close to it
        return evs + 0.0

    def evs(self, player: Side) -> Floats:
        evs: Floats = self._evs(player)[0]
        return evs

    def equities(self, player: Side) -> Floats:
        """The share of the pot if nobody bets again, against the other's range here."""

        def work() -> Floats:
            game = self.game.check_down
            (opening,) = game.tree.streets()[game.street_of(self.stored_board)]
            return self._pots_won(game, zeros(game.size), player, [opening])

        shares = self._remembered(("equities", player), work)[0] + 0.5
        return self._real(player, shares.clip(0, 1), np.nan)

    def _evs(self, player: Side) -> Floats:
        """Here, then after each of the player's own actions."""
        points = [self.point, *(self.point.children if player is self.player else ())]
        won = self._remembered(
            ("evs", player), lambda: self._pots_won(self.game, self._weights, player, points)
        )
        return self._real(player, (won + 0.5) * self.game.spot.pot + self.spent[player], np.nan)

    def _pots_won(
        self, game: SolverGame, weights: Stored, hero: Side, points: list[Point]
    ) -> Floats:
        """A hand that blocks nearly all of the opposing range would get only rounding error, so
        such hands are valued again, without the hands that they all block."""
        won = np.full((len(points), len(game.combos[hero])), np.nan)
        waiting = self._live(hero)
        while waiting.any():
            opposing = self._reach(hero.other, _TREMBLE) * game.can_meet(hero.other, waiting)
            met = game.met(hero, opposing)
            clear = waiting & (met >= _CLEAR_OF_ROUNDING * opposing.max())
            start = Start(points[0], self.stored_board, opposing)
            walk = Walk(game, hero, FOLLOW, weights, start=start).finish()
            won[:, clear] = [walk.values(point)[clear] / met[clear] for point in points]
            waiting &= ~clear
        return won

    def _strategy(self) -> Floats:
        def work() -> Floats:
            place = self.stored_board.place
            found = self.game.read(self._weights, self.point, slice(place, place + 1))
            return chances(found[0].astype(np.float64))

        return self._remembered(("strategy",), work)

    def _reach(self, player: Side, tremble: float) -> Floats:
        def work() -> Floats:
            if not isinstance(parent := self.parent, Node):
                return self.game.weights[player]
            reach, step = parent._reach(player, tremble), self.line[-1]
            if not isinstance(step, TreeAction):
                return reach * self._unblocked(player)
            if parent.player is not player:
                return reach
            chance = parent._strategy()[parent.actions.index(step)]
            above_underflow = (reach > 0) * tremble**12
            after: Floats = np.maximum(reach * np.maximum(chance, tremble), above_underflow)
            return after

        return self._remembered(("reach", player, tremble), work)

    def _deals(self, player: Side, tremble: float) -> Floats:
        return self._reach(player, tremble) * self.game.met(
            player, self._reach(player.other, tremble)
        )

    def _unblocked(self, player: Side) -> NDArray[np.bool_]:
        return self.game.unblocked(player, self.stored_board)

    def _live(self, player: Side) -> NDArray[np.bool_]:
        return self._unblocked(player) & self.game.can_meet(player, self._unblocked(player.other))

    def _real(self, player: Side, by_hand: NDArray[np.generic], absent: float = 0) -> Floats:
        return self.game.by_combo(player, by_hand, absent)[..., RENAMED_COMBOS[self.suits]]

    def _remembered(self, key: tuple[object, ...], work: Callable[[], Floats]) -> Floats:
        if key not in self._known:
            self._known[key] = work()
        return self._known[key]

    def _blank_copy(self) -> Self:
        blank = super()._blank_copy()
        blank._known = {}
        return blank


def _shares(amounts: Floats) -> Floats:
    total = amounts.sum()
    return amounts / total if total > 0 else amounts
