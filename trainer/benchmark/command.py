"""`trainer benchmark`"""

import argparse
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from trainer.cli.command import Commands, Report, add_command
from trainer.cli.layout import columns
from trainer.core.errors import MalformedInputError, quoted
from trainer.core.formatting import listed
from trainer.core.words import _

if TYPE_CHECKING:
    from trainer.benchmark.figures import Measurement

PARTS = (
    "blackjack",
    "counting",
    "poker",
    "poker_table",
    "preflop",
    "coach",
    "solver",
    "histories",
    "histories.tracker",
    "learning",
    "lab",
    "window",
    "jobs",
    "recovery",
)
"""Each is a module here with a `measure()` that yields figures."""
SLOW_PARTS = (
    "coach.accuracy",
    "coach.coverage",
    "coach.model",
    "course",
    "coach.scripted",
    "soak",
    "histories_tenfold",
)
"""These run only when they are named."""
PIECES = ("launch",)
"""Each is run by a part, and can be named alone."""


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "benchmark", _("time the engines and the window"), _run)
    names = ", ".join(PARTS + SLOW_PARTS + PIECES)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=_("only: {names}").format(names=names)
    )


def _run(options: argparse.Namespace) -> Report:
    for part in options.parts:
        if part not in (known := [*PARTS, *SLOW_PARTS, *PIECES]):
            raise MalformedInputError(f"{quoted(part)} is not {listed(known, 'or')}.")
    figures: list[Measurement] = []
    for part in options.parts or PARTS:
        if sys.stderr.isatty():
            print(f"Timing {part}...", file=sys.stderr)
        figures += import_module(f"trainer.benchmark.{part}").measure()
    rows = [["Figure", "Measured", "Target", ""], *map(_row, figures)]
    data = [vars(figure) | {"met": figure.met} for figure in figures]
    return Report({"figures": data}, columns(rows, "<>><"))


def _row(figure: "Measurement") -> list[str]:
    def amount(value: float) -> str:
        return f"{value:,.0f} {figure.unit}" if value >= 100 else f"{value:.3g} {figure.unit}"

    target = "" if figure.target is None else amount(figure.target)
    return [figure.name, amount(figure.value), target, "" if figure.met else "MISSED"]
