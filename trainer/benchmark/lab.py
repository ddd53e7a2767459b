"""The speed of the Lab's models."""

from collections.abc import Iterator
from random import Random

from trainer.benchmark.figures import Measurement, median_seconds, seconds
from trainer.theory.bankrolls import kelly_lesson
from trainer.theory.casino import Casino, ladder
from trainer.theory.classroom_check import GAMES, verify
from trainer.theory.endless import round_outcome
from trainer.theory.matrix_game import MAX_MOVES, MatrixGame, solve


def measure() -> Iterator[Measurement]:
    yield Measurement(
        f"Lab: verify, {GAMES:,} games in each cell", seconds(lambda: verify(0)), "s", 3
    )

    round_outcome.cache_clear()
    yield Measurement(
        "Lab: endless deck, rule by rule", 1000 * seconds(lambda: ladder(Casino())), "ms"
    )

    took = median_seconds(lambda: kelly_lesson(0.55, 0.05, 0))
    yield Measurement("Lab: Kelly bankrolls", 1000 * took, "ms")

    rng, moves = Random(0), [str(move) for move in range(MAX_MOVES)]
    game = MatrixGame.of(moves, moves, [[rng.randint(-99, 99) for _ in moves] for _ in moves])
    took = median_seconds(lambda: solve(game))
    yield Measurement(f"Lab: solve a game of {MAX_MOVES} by {MAX_MOVES}", 1000 * took, "ms")
