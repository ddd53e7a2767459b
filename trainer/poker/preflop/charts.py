"""The solved charts: a file for each depth and set of fees, holding the turns of every usual line.

A smaller table is a larger one whose first players have folded. Only heads-up play, where the
small blind has the button, is a game of its own.
"""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE, Rake
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import Betting, PreflopMove, first_in, solved_choices
from trainer.poker.preflop.cells import EVERY_HAND, HANDS
from trainer.poker.preflop.flop_values import bundled_folder
from trainer.poker.preflop.plausible import range_after
from trainer.poker.preflop.solved_turn import SolvedTurn

DEPTHS = (10, 15, 20, 30, 40, 60, 100, 150, 200)
REPORT_NAME = "report.json"
MOST_PLAYERS = 9
HEADS_UP = 0
"""In place of the number of players who have not folded before the first chips go in."""

_PLAYED = (PreflopMove.CALL, PreflopMove.RAISE, PreflopMove.ALL_IN)
_EV_STEPS = 500
"""To the pot after calling."""
_ABSENT = -1.0


class Fees(NamedTuple):
    rake: Rake
    antes: float = 0.0  # of the whole table


FEES = {"none": Fees(NO_RAKE), "online": Fees(ONLINE_RAKE), "antes": Fees(NO_RAKE, 1.0)}


class ChartGame(NamedTuple):
    depth: int
    fees: Fees
    players: int

    @property
    def start(self) -> Betting:
        start = first_in(self.players or 2, self.depth, heads_up=self.players == HEADS_UP)
        return start._replace(dead=self.fees.antes)


def file_name(depth: int, fees: Fees) -> str:
    (name,) = (name for name, known in FEES.items() if known == fees)
    return f"{depth}bb-{name}.npz"


def turn_key(players: int, plays: str, betting: Betting) -> str:
    """`plays` has the player and the choice of each play so far but the folds."""
    return f"{players}:{plays}:{betting.live}:{betting.player}"


def save_chart(path: Path, turns: Mapping[str, SolvedTurn]) -> None:
    evs = np.zeros((len(turns), len(_PLAYED), HANDS))
    mixes, folds = np.zeros(evs.shape), np.full(evs.shape[:2], _ABSENT, np.float16)
    for row, turn in enumerate(turns.values()):
        for column, choice in enumerate(_PLAYED):
            if choice in turn.evs:
                evs[row, column] = turn.evs[choice] * _EV_STEPS / turn.betting.pot_after_call
                mixes[row, column], folds[row, column] = turn.frequency(choice), turn.folds[choice]
    steps = np.rint(evs).clip(-(2**15), 2**15 - 1).astype("<i2")
    # The high bytes are nearly all alike, so they pack far better apart from the low ones.
    np.savez_compressed(
        path,
        keys=np.array(list(turns), np.bytes_),
        evs=np.moveaxis(steps[..., None].view(np.uint8), -1, 0).copy(),
        percents=np.rint(100 * mixes).astype(np.uint8),
        folds=folds,
    )


class StoredChart:
    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self.rows = {key.decode(): row for row, key in enumerate(stored["keys"].tolist())}
            self._evs, self._percents, self._folds = (
                stored[name] for name in ("evs", "percents", "folds")
            )

    def turn(self, key: str, betting: Betting, ranges: tuple[Floats, ...]) -> SolvedTurn | None:
        if (row := self.rows.get(key)) is None:
            return None
        steps = np.moveaxis(self._evs[:, row], 0, -1).copy().view("<i2")[..., 0]
        mixes = self._percents[row] / 100
        turn = SolvedTurn(betting, ranges, {}, {}, {})
        if betting.to_call:
            turn.evs[PreflopMove.FOLD] = np.zeros(HANDS)
            turn.frequencies[PreflopMove.FOLD] = 1 - mixes.sum(axis=0)
        for column, choice in enumerate(_PLAYED):
            if self._folds[row, column] != _ABSENT:
                turn.evs[choice] = steps[column] * (betting.pot_after_call / _EV_STEPS)
                if choice in solved_choices(betting):
                    turn.frequencies[choice] = mixes[column]
                turn.folds[choice] = float(self._folds[row, column])
        return turn.tidied(betting.pot_after_call)


@lru_cache(maxsize=len(DEPTHS) * len(FEES))
def stored_chart(depth: int, fees: Fees) -> StoredChart:
    return StoredChart(bundled_folder() / file_name(depth, fees))


class ChartPoint(NamedTuple):
    betting: Betting
    ranges: tuple[Floats, ...]
    plays: str
    turn: SolvedTurn | None  # None where the chart leaves this player out


@lru_cache(maxsize=4096)
def chart_point(game: ChartGame, line: tuple[PreflopMove, ...]) -> ChartPoint | None:
    """Where these choices lead, with raises of the usual size. None once they leave the chart."""
    if not line:
        betting, plays = game.start, ""
        ranges: tuple[Floats, ...] = (EVERY_HAND,) * len(betting.bets)
    elif not (before := chart_point(game, line[:-1])):
        return None
    else:
        betting, ranges, plays, turn = before
        player, choice = betting.player, line[-1]
        if choice is not PreflopMove.FOLD:
            if not turn or choice not in turn.evs:
                return None
            plays += f"{player}{choice}"
            ranges = (*ranges[:player], range_after(turn, choice), *ranges[player + 1 :])
        betting = betting.after_usual(choice)
    if not betting.waiting:
        return None
    key = turn_key(game.players, plays, betting)
    turn = stored_chart(game.depth, game.fees).turn(key, betting, ranges)
    return ChartPoint(betting, ranges, plays, turn)
