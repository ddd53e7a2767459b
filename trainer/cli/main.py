"""Builds the command line, and prints a command's report."""

import json
import sys

from trainer import __version__
from trainer.cli import blackjack, poker
from trainer.cli.command import Commands, Parser, Report, add_common_flags

_PLAIN_MARKS = str.maketrans({"−": "-", "–": "-", "×": "x", "·": "|", "…": "..."})


def build_parser() -> tuple[Parser, Commands]:
    parser = Parser(
        prog="trainer",
        description="A trainer for blackjack and Texas Hold'em. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"trainer {__version__}")
    add_common_flags(parser)
    parser.set_defaults(json=False, seed=None, data_dir=None, run=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    blackjack.add_commands(commands)
    poker.add_commands(commands)
    return parser, commands


def print_report(report: Report, *, as_json: bool) -> None:
    text = json.dumps(report.data) if as_json else report.text.translate(_PLAIN_MARKS)
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)
