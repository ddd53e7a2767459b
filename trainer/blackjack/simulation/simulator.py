"""Runs the kernel on every core. Importing this imports numba.

The rounds are cut into blocks of a fixed size, each with its own seed, and whole numbers are added
up. So the result does not depend on the threads, and memory does not grow with the rounds.
"""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from trainer.blackjack.counting.count import Division, Method
from trainer.blackjack.counting.library import indexed_chart
from trainer.blackjack.counting.systems import DECK_SIZE
from trainer.blackjack.counting.tactics import TableMove
from trainer.blackjack.engine.hands import Ints
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import ACE, TEN, VALUES
from trainer.blackjack.simulation import kernel
from trainer.blackjack.simulation.game import SimulatedGame, Slips, require_rounds
from trainer.blackjack.simulation.kernel import House
from trainer.blackjack.simulation.play_tables import COUNTS, REACH, make_tables
from trainer.blackjack.simulation.tally import AtCount, Tally

BLOCK = 500_000
_FACE_DOWN = 16
"""More than can ever lie face down on the table."""


class Simulator:
    def __init__(self, game: SimulatedGame, slips: Slips | None = None) -> None:
        """Runs the engine, for the chart and the indices."""
        self._game, method = game, game.method or Method(indices=0)
        system, slips = method.system, slips or Slips()
        self._tables = make_tables(indexed_chart(game.rules, method), slips)
        self._tags = np.array([0.0, *system.tags]) * (game.method is not None)
        estimates = np.array([method.rounding.estimate(n) for n in range(game.size + _FACE_DOWN)])
        self._scales = DECK_SIZE / estimates if system.is_balanced else np.ones(len(estimates))
        self._house = _house(game, method, slips)
        moves = [
            [game.tactics.move(count, is_playing=each) for count in range(-REACH, REACH + 1)]
            for each in (False, True)
        ]
        self._moves = np.array(
            [[kernel.LEAVE if m is TableMove.LEAVE else m.hands for m in row] for row in moves],
            np.uint8,
        )

    def play_block(self, rounds: int, seed: int, block: int = 0) -> tuple[Ints, NDArray[np.uint32]]:
        """The kernel's tallies, and the values of the last shoe in the order dealt."""
        size = self._game.size
        cards = np.full(2 * size + kernel.PADDING, TEN, np.uint32)
        cards[:size] = np.repeat(VALUES, fresh_shoe(self._game.rules.decks))
        (state,) = np.random.SeedSequence([seed % 2**64, block]).generate_state(1, np.uint64)
        tallies = kernel.play_rounds(
            rounds, state, self._house, self._tables, cards, self._tags, self._scales, self._moves
        )
        return tallies, cards[:size]

    def run(
        self,
        rounds: int,
        seed: int,
        progress: Callable[[float], None] | None = None,
        threads: int | None = None,
    ) -> Tally:
        require_rounds(rounds)
        threads, blocks = threads or os.cpu_count() or 1, -(-rounds // BLOCK)
        sums = np.zeros((3, COUNTS, kernel.TALLIES), np.int64)
        running: deque[Future[tuple[Ints, NDArray[np.uint32]]]] = deque()
        with ThreadPoolExecutor(threads) as pool:
            for block in range(blocks):
                length = min(BLOCK, rounds - block * BLOCK)
                running.append(pool.submit(self.play_block, length, seed, block))
                while len(running) > (2 * threads if block < blocks - 1 else 0):
                    sums += running.popleft().result()[0]
                    if progress:
                        progress((block + 1 - len(running)) / blocks)
        played = (
            AtCount(layer - REACH, count, net / 10, squares / 100, wins, pushes, hands)
            for layer, by_hands in enumerate(sums.swapaxes(0, 1).tolist())
            for hands, (count, net, squares, wins, pushes) in enumerate(by_hands)
            if count
        )
        return Tally(tuple(played))


def _house(game: SimulatedGame, method: Method, slips: Slips) -> House:
    rules, system = game.rules, method.system
    division = method.division if system.is_balanced else Division.FLOOR
    return House(
        size=game.size,
        cut=game.cut,
        most_seats=game.most_seats,
        others=game.seating.others,
        before=game.seating.before,
        face_down=game.seating.is_face_down(rules),
        peek=rules.peek,
        max_hands=rules.max_hands,
        max_aces=rules.hand_limit(ACE),
        hit_split_aces=rules.hit_split_aces,
        early_ups=sum(1 << up for up in VALUES if rules.surrender.is_early_against(up)),
        blackjack_tenths=int(rules.payout.ratio * 10),
        counts=game.method is not None,
        initial_count=float(system.initial_count(rules.decks)),
        nudge_up=division.nudge(1),
        nudge_down=division.nudge(-1),
        ace_weight=float(method.ace_weight),
        has_tactics=bool(game.tactics),
        walk=game.walk or 0,
        slips=bool(slips.cells or slips.forgets),
        forgets=float(slips.forgets),
    )
