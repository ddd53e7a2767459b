"""The generator's steps. Each leaves a file in the work folder, and is skipped if that is there."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop import charts
from trainer.poker.preflop.cells import CELL_SIZES
from trainer.poker.preflop.charts import (
    HEADS_UP,
    RAKES,
    REPORT_NAME,
    ChartGame,
    file_name,
    save_chart,
)
from trainer.poker.preflop.flop_values import FILE_NAME, FlopValues, load_values, save_values
from trainer.poker.preflop.generator.chart_solver import ChartEffort, ChartSolver
from trainer.poker.preflop.generator.fit import FlopSamples, RealisationFit
from trainer.poker.preflop.generator.flops import FlopEffort, nth_flop, solve_flop
from trainer.poker.preflop.generator.leaves import Leaf, made_up_leaf
from trainer.poker.preflop.generator.multiway import fit_overlap
from trainer.poker.preflop.solved_turn import SolvedTurn
from trainer.poker.preflop.solving.subgame import PreflopRules
from trainer.poker.push_fold.match_ups import match_ups

_DRAFT = ChartEffort(gain=0.02, iterations=150, side_iterations=0)


class Recipe(NamedTuple):
    """The defaults made the shipped files."""

    batches: tuple[int, ...] = (29, 3)  # by round
    batch_size: int = 25
    flop: FlopEffort = FlopEffort()
    chart: ChartEffort = ChartEffort(gain=0.005, iterations=500, side_iterations=80)
    depths: tuple[int, ...] = charts.DEPTHS
    most_players: int = charts.MOST_PLAYERS
    draft_depths: tuple[int, ...] = (20, 40, 100, 100, 200)  # a repeat counts twice
    multiway_boards: int = 20_000


class PreflopGenerator:
    def __init__(self, recipe: Recipe, work: Path, report: Callable[[Path], None]) -> None:
        self._recipe, self._work, self._report = recipe, work, report
        work.mkdir(parents=True, exist_ok=True)

    def run(self, out: Path) -> None:
        """Ranges and the worth of a flop depend on each other, so they are found in rounds."""
        recipe, values, first = self._recipe, None, 0
        batches: list[Path] = []
        for turn, count in enumerate(recipe.batches):
            leaves = self._leaves(turn, values) if values else None
            for number in range(first, first + count):
                batches.append(self._batch(number, leaves))
            values, first = self._fit(batches), first + count
        assert values
        out.mkdir(parents=True, exist_ok=True)
        save_values(out / FILE_NAME, values)
        gains = {}
        for depth in recipe.depths:
            for name in RAKES:
                chart = self._chart(depth, name, values, len(batches))
                (out / file_name(depth, RAKES[name])).write_bytes(chart.read_bytes())
                gains[f"{depth}bb-{name}"] = json.loads(chart.with_suffix(".json").read_text())
        report = {"flop_solves": len(batches) * recipe.batch_size, "best_response_gain": gains}
        (out / REPORT_NAME).write_text(json.dumps(report, indent=1) + "\n")

    def _made(self, name: str, make: Callable[[Path], None]) -> Path:
        path = self._work / name
        if not path.exists():
            make(unfinished := self._work / f"unfinished-{name}")
            unfinished.replace(path)
            self._report(path)
        return path

    def _batch(self, number: int, leaves: Path | None) -> Path:
        size = self._recipe.batch_size

        def make(path: Path) -> None:
            drawn, found = [], []
            for solve in range(number * size, (number + 1) * size):
                rng = np.random.default_rng(solve)
                drawn.append(_drawn_leaf(leaves, rng) if leaves else made_up_leaf(rng))
                found.append(solve_flop(drawn[-1], nth_flop(solve), self._recipe.flop, rng))
            ranges, depths = zip(*drawn, strict=True)
            np.savez(path, ranges=ranges, depths=depths, found=np.array(found, np.float32))

        return self._made(f"flops-{number}.npz", make)

    def _fit(self, batches: list[Path]) -> FlopValues:
        def make_overlap(path: Path) -> None:
            np.save(path, fit_overlap(self._recipe.multiway_boards, np.random.default_rng(0)))

        def make(path: Path) -> None:
            pairs, equity = match_ups()
            deals = pairs / CELL_SIZES[:, None]
            fit = RealisationFit(read_samples(batches), deals, deals * equity)
            overlap = np.load(self._made("overlap.npy", make_overlap))
            save_values(
                path, FlopValues(deals, deals * equity, fit.realisation(), fit.growth(), overlap)
            )

        return load_values(self._made(f"values-{len(batches)}.npz", make))

    def _leaves(self, turn: int, values: FlopValues) -> Path:
        """The flops that draft charts reach. A rare one gets more than its share of the solves."""

        def drafts() -> Iterator[tuple[float, Leaf]]:
            for depth in self._recipe.draft_depths:
                for rake in RAKES.values():
                    rules = PreflopRules(values, rake)
                    for players in self._tables(6):
                        yield from ChartSolver(
                            ChartGame(depth, rake, players), rules, _DRAFT
                        ).leaves()

        def make(path: Path) -> None:
            chances, leaves = zip(*(each for each in drafts() if each[0] > 5e-4), strict=True)
            ranges, depths = zip(*leaves, strict=True)
            np.savez(path, chances=np.array(chances) ** 0.6, ranges=ranges, depths=depths)

        return self._made(f"leaves-{turn}.npz", make)

    def _tables(self, most: int) -> list[int]:
        return [HEADS_UP, *range(2, min(most, self._recipe.most_players) + 1)]

    def _chart(self, depth: int, rake: str, values: FlopValues, batches: int) -> Path:
        name = f"chart-{batches}-{depth}bb-{rake}"

        def make(path: Path) -> None:
            rules, gains = PreflopRules(values, RAKES[rake]), {}
            turns: dict[str, SolvedTurn] = {}
            by_player = np.zeros(0)
            for players in self._tables(self._recipe.most_players):
                game = ChartGame(depth, RAKES[rake], players)
                solver = ChartSolver(game, rules, self._recipe.chart)
                turns |= solver.turns()
                # When the first player folds, the others are in the game of one player fewer.
                after_fold = np.insert(by_player, 2, 0) if players > 2 else 0
                by_player = solver.gains + solver.folds * after_fold
                if players != 2:
                    gains[players or 2] = round(float(by_player.max()), 4)
            (self._work / f"{name}.json").write_text(json.dumps(gains))
            save_chart(path, turns)

        return self._made(f"{name}.npz", make)


def read_samples(batches: list[Path]) -> FlopSamples:
    def joined(name: str) -> Floats:
        return np.concatenate([_read(path, name) for path in batches])

    found = joined("found")
    deals, equities, shares = (found[:, :, figure] for figure in range(3))
    return FlopSamples(joined("ranges"), joined("depths"), deals, equities, shares, found[:, :, 3:])


def _read(path: Path, name: str) -> Floats:
    with np.load(path) as stored:
        return np.asarray(stored[name], np.float64)


def _drawn_leaf(leaves: Path, rng: np.random.Generator) -> Leaf:
    chances = _read(leaves, "chances")
    index = rng.choice(len(chances), p=chances / chances.sum())
    return Leaf(_read(leaves, "ranges")[index], float(_read(leaves, "depths")[index]))
