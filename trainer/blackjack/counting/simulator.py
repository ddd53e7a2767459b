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

from trainer.blackjack.chart import Matrix, Place
from trainer.blackjack.composition import fresh_shoe
from trainer.blackjack.counting import kernel
from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.game import Game, Slips, require_rounds
from trainer.blackjack.counting.indices import QUESTIONS, IndexedChart
from trainer.blackjack.counting.kernel import CHART, REACH, House
from trainer.blackjack.counting.library import indexed_chart
from trainer.blackjack.counting.systems import DECK_SIZE
from trainer.blackjack.counting.tally import AtCount, Tally
from trainer.blackjack.engine.hands import Ints
from trainer.blackjack.hand import ACE, TEN, VALUES, Total
from trainer.blackjack.round import player_seat
from trainer.blackjack.rules import Surrender
from trainer.blackjack.situation import Action

BLOCK = 500_000
_BITS = {
    Action.SURRENDER: kernel.SURRENDER,
    Action.SPLIT: kernel.SPLIT,
    Action.DOUBLE: kernel.DOUBLE,
    Action.STAND: kernel.STAND,
    Action.INSURE: kernel.INSURE,
}
_FIRST_ROWS = {Matrix.HARD: 0, Matrix.SOFT: kernel.SOFT_ROW, Matrix.PAIR: kernel.PAIR_ROW}


class Simulator:
    def __init__(self, game: Game, slips: Slips | None = None) -> None:
        """Runs the engine, for the chart and the indices."""
        self._game, method = game, game.method or Method(indices=0)
        system, self._slips = method.system, slips or Slips()
        self._plays = _plays(indexed_chart(game.rules, method))
        self._tags = np.array([0.0, *system.tags]) * (game.method is not None)
        estimates = np.array([method.rounding.estimate(n) for n in range(game.size + 3)])
        self._scales = DECK_SIZE / estimates if system.is_balanced else np.ones(len(estimates))
        self._house = _house(game, system.initial_count(game.rules.decks), self._slips)
        self._slip_chances = np.zeros(self._plays.shape[1:])
        self._slip_plays = np.zeros(self._plays.shape[1:], np.uint8)
        for place, (chance, action) in self._slips.cells.items():
            cell = _cell(place)
            # Where the wrong play is not allowed, the hand stands or hits as it should.
            fallback = 0 if action is Action.HIT else self._plays[CHART][cell] & kernel.STAND
            self._slip_chances[cell] = chance
            self._slip_plays[cell] = _BITS.get(action, 0) | fallback

    def play_block(self, rounds: int, seed: int, block: int = 0) -> tuple[Ints, Ints]:
        """The kernel's tallies, and the values of the last shoe in the order dealt."""
        size = self._game.size
        cards = np.full(2 * size + kernel.PADDING, TEN, np.int64)
        cards[:size] = np.repeat(VALUES, fresh_shoe(self._game.rules.decks))
        (state,) = np.random.SeedSequence([seed % 2**64, block]).generate_state(1, np.uint64)
        tables = self._tags, self._scales, self._plays, self._slip_chances, self._slip_plays
        return kernel.play_rounds(rounds, state, self._house, cards, *tables), cards[:size]

    def run(
        self,
        rounds: int,
        seed: int,
        progress: Callable[[float], None] | None = None,
        threads: int | None = None,
    ) -> Tally:
        require_rounds(rounds)
        threads, blocks = threads or os.cpu_count() or 1, -(-rounds // BLOCK)
        sums = np.zeros((CHART, kernel.TALLIES), np.int64)
        running: deque[Future[tuple[Ints, Ints]]] = deque()
        with ThreadPoolExecutor(threads) as pool:
            for block in range(blocks):
                length = min(BLOCK, rounds - block * BLOCK)
                running.append(pool.submit(self.play_block, length, seed, block))
                while len(running) > (2 * threads if block < blocks - 1 else 0):
                    sums += running.popleft().result()[0]
                    if progress:
                        progress((block + 1 - len(running)) / blocks)
        return Tally(
            tuple(
                AtCount(layer - REACH, played, net / 10, squares / 100, wins, pushes)
                for layer, (played, net, squares, wins, pushes) in enumerate(sums.tolist())
                if played
            )
        )


def _cell(place: Place | None) -> tuple[int, int]:
    if place is None:
        return kernel.INSURANCE_ROW, ACE
    return _FIRST_ROWS[place.matrix] + place.row, place.up


def _plays(strategy: IndexedChart) -> NDArray[np.uint8]:
    plays = np.zeros((CHART + 1, kernel.ROWS, TEN + 1), np.uint8)
    by_chart = IndexedChart(strategy.chart)
    for place in (None, *strategy.chart.cells):
        row, up = _cell(place)
        for action in QUESTIONS if place else (Action.INSURE,):
            takes = np.full(CHART + 1, by_chart.takes(place, action, 0))
            if index := strategy.index(place, action):
                takes[:CHART] = [index.takes(count) for count in range(-REACH, REACH + 1)]
            plays[takes, row, up] |= _BITS[action]
    return plays


def _house(game: Game, initial_count: float, slips: Slips) -> House:
    rules = game.rules
    doubles = [points for points in range(22) if rules.double.allows(Total(points, False))]
    return House(
        size=game.size,
        cut=game.cut,
        seats=game.others + 1,
        seat=player_seat(game.others),
        hit_soft_17=rules.hit_soft_17,
        peek=rules.peek,
        least_double=doubles[0],
        most_double=doubles[-1],
        double_after_split=rules.double_after_split,
        max_hands=rules.max_hands,
        max_aces=rules.hand_limit(ACE),
        hit_split_aces=rules.hit_split_aces,
        surrender=rules.surrender is not Surrender.NONE,
        early_ten=rules.surrender.is_early_against(TEN),
        early_ace=rules.surrender.is_early_against(ACE),
        blackjack_tenths=int(rules.payout.ratio * 10),
        initial_count=float(initial_count),
        slips=bool(slips.cells or slips.forgets),
        forgets=float(slips.forgets),
    )
