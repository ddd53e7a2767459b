"""The command that makes the charts."""

import argparse
from pathlib import Path

from trainer.core.disk.folders import cache_folder
from trainer.poker.preflop.flop_values import bundled_folder
from trainer.poker.preflop.generator.rounds import PreflopGenerator, Recipe


def main() -> None:
    usual = Recipe()
    parser = argparse.ArgumentParser(
        prog="python -m trainer.poker.preflop.generator",
        description="Solve the preflop charts. Stop it at any time: the next run goes on.",
    )
    parser.add_argument("--work", type=Path, default=cache_folder() / "preflop", metavar="FOLDER")
    parser.add_argument("--out", type=Path, default=bundled_folder(), metavar="FOLDER")
    parser.add_argument(
        "--batches",
        type=int,
        nargs="+",
        default=usual.batches,
        metavar="N",
        help=f"for each round: how many batches of {usual.batch_size} flops to solve",
    )
    options = parser.parse_args()
    if min(options.batches) < 1:
        parser.error("a round has at least one batch")
    recipe = usual._replace(batches=tuple(options.batches))
    PreflopGenerator(recipe, options.work, lambda path: print(path.name, flush=True)).run(
        options.out
    )


if __name__ == "__main__":
    main()
