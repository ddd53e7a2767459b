"""The generator's steps. Each leaves a file in the work folder, and is skipped if that is there."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop import charts
from trainer.poker.preflop.cells import CELL_SIZES
from trainer.poker.preflop.charts import (
    FEES,
    HEADS_UP,
    REPORT_NAME,
    ChartGame,
    file_name,
    save_chart,
)
from trainer.poker.preflop.flop_values import (
    FILE_NAME,
    POT_CAPS,
    FlopValues,
    load_values,
    save_values,
)
from trainer.poker.preflop.generator.chart_solver import ChartEffort, ChartSolver
from trainer.poker.preflop.generator.fit import FlopSamples, RealisationFit
from trainer.poker.preflop.generator.flops import solve_flop
from trainer.poker.preflop.generator.leaves import Leaf, made_up_leaf
from trainer.poker.preflop.generator.luck import usual_powers
from trainer.poker.preflop.generator.multiway import fit_overlap
from trainer.poker.preflop.solved_turn import SolvedTurn
from trainer.poker.preflop.solving.subgame import PreflopRules
from trainer.poker.push_fold.match_ups import match_ups

_DRAFT = ChartEffort(gain=0.02, iterations=150, side_iterations=0)


class Recipe(NamedTuple):
    """The defaults are those of the shipped files."""

    batches: tuple[int, ...] = (3, 7, 16, 32, 70)  # by round
    batch_size: int = 25
    flop_iterations: int = 90
    chart: ChartEffort = ChartEffort(gain=0.0005, iterations=1500, side_iterations=80)
    depths: tuple[int, ...] = charts.DEPTHS
    most_players: int = charts.MOST_PLAYERS
    drafts: tuple[tuple[int, str], ...] = (
        *((100, "none"), (100, "online")) * 2,  # a repeat counts again
        *((20, "none"), (30, "antes"), (40, "none"), (60, "online"), (200, "none")),
    )
    boards: int = 20_000  # for multiway equity, and five times as many for the control variates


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
            solved = [self._batch(number, leaves) for number in range(first, first + count)]
            # Made-up ranges serve only to draft the first charts: they misprice real ones.
            batches += solved if leaves else []
            first += count
            values = self._fit(batches or solved, first)
        assert values
        out.mkdir(parents=True, exist_ok=True)
        save_values(out / FILE_NAME, values)
        gains = {}
        for depth in recipe.depths:
            for name, fees in FEES.items():
                chart = self._chart(depth, name, values, first)
                (out / file_name(depth, fees)).write_bytes(chart.read_bytes())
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

        def make_powers(path: Path) -> None:
            np.save(path, usual_powers(5 * self._recipe.boards, np.random.default_rng(0)))

        def make(path: Path) -> None:
            drawn, found, powers = [], [], np.load(self._made("powers.npy", make_powers))
            for solve in range(number * size, (number + 1) * size):
                rng = np.random.default_rng(solve)
                drawn.append(_drawn_leaf(leaves, rng) if leaves else made_up_leaf(rng))
                found.append(solve_flop(drawn[-1], solve, self._recipe.flop_iterations, powers))
            _save_leaves(path, drawn, np.array(found, np.float32))

        return self._made(f"flops-{number}.npz", make)

    def _fit(self, batches: list[Path], made_so_far: int) -> FlopValues:
        def make_overlap(path: Path) -> None:
            np.save(path, fit_overlap(self._recipe.boards, np.random.default_rng(0)))

        def make(path: Path) -> None:
            pairs, equity = match_ups()
            deals = pairs / CELL_SIZES[:, None]
            fit = RealisationFit(read_samples(batches), deals, deals * equity)
            overlap = np.load(self._made("overlap.npy", make_overlap))
            save_values(
                path, FlopValues(deals, deals * equity, fit.realisation(), fit.growth(), overlap)
            )

        return load_values(self._made(f"values-{made_so_far}.npz", make))

    def _leaves(self, turn: int, values: FlopValues) -> Path:
        """The flops that draft charts reach. A rare one gets more than its share of the solves."""

        def drafts() -> Iterator[tuple[float, Leaf]]:
            for depth, name in self._recipe.drafts:
                fees = FEES[name]
                rules = PreflopRules(values, fees.rake)
                for players in self._tables(7):
                    yield from ChartSolver(ChartGame(depth, fees, players), rules, _DRAFT).leaves()

        def make(path: Path) -> None:
            chances, leaves = zip(*(each for each in drafts() if each[0] > 0.02), strict=True)
            _save_leaves(path, leaves, np.array(chances) ** 0.8)

        return self._made(f"leaves-{turn}.npz", make)

    def _tables(self, most: int) -> list[int]:
        return [HEADS_UP, *range(2, min(most, self._recipe.most_players) + 1)]

    def _chart(self, depth: int, fees: str, values: FlopValues, batches: int) -> Path:
        name = f"chart-{batches}-{depth}bb-{fees}"

        def make(path: Path) -> None:
            rules, gains = PreflopRules(values, FEES[fees].rake), {}
            turns: dict[str, SolvedTurn] = {}
            by_player = np.zeros(0)
            for players in self._tables(self._recipe.most_players):
                game = ChartGame(depth, FEES[fees], players)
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

    found = joined("figures")
    deals, equities, shares = (found[:, :, figure] for figure in range(3))
    pots, lucks = np.split(found[:, :, 3:], [len(POT_CAPS)], axis=2)
    leaves = joined("ranges"), joined("depths"), joined("initiatives")
    return FlopSamples(*leaves, deals, equities, shares, pots, lucks)


def _save_leaves(path: Path, leaves: Iterable[Leaf], figures: ArrayLike) -> None:
    ranges, depths, initiatives = zip(*leaves, strict=True)
    np.savez(path, ranges=ranges, depths=depths, initiatives=initiatives, figures=figures)


def _read(path: Path, name: str) -> Floats:
    with np.load(path) as stored:
        return np.asarray(stored[name], np.float64)


def _drawn_leaf(leaves: Path, rng: np.random.Generator) -> Leaf:
    chances = _read(leaves, "figures")
    index = rng.choice(len(chances), p=chances / chances.sum())
    ranges, depths, initiatives = (_read(leaves, n) for n in ("ranges", "depths", "initiatives"))
    return Leaf(ranges[index], float(depths[index]), int(initiatives[index]))
