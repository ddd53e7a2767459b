"""Builds the command line, and prints a command's report."""

import json
import sys

from trainer import __version__
from trainer.cli import blackjack, poker, progress
from trainer.cli.command import Commands, Report, add_command_list, add_common_flags
from trainer.cli.layout import plain
from trainer.cli.parser import Parser, translate_argparse
from trainer.core.words import _


def build_parser() -> tuple[Parser, Commands]:
    translate_argparse()
    parser = Parser(
        prog="trainer",
        description=_(
            "A trainer for blackjack and Texas Hold'em. With no command, opens the window."
        ),
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"trainer {__version__}",
        help=_("show the version and exit"),
    )
    add_common_flags(parser)
    parser.set_defaults(json=False, seed=None, data_dir=None, run=None)
    commands = add_command_list(parser, required=False)
    blackjack.add_commands(commands)
    poker.add_commands(commands)
    progress.add_commands(commands)
    return parser, commands


def print_report(report: Report, *, as_json: bool) -> None:
    text = json.dumps(report.data) if as_json else plain(report.text)
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)
