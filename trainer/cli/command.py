"""What every subcommand shares: its common flags, one-line errors and the two kinds of output."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from trainer.cli.parser import Parser
from trainer.core.errors import MalformedInputError
from trainer.core.formatting import percent
from trainer.core.languages.choice import languages
from trainer.core.typed import normalised
from trainer.core.words import _

Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


@dataclass(frozen=True)
class Report:
    """A command's result, for `--json` and for people."""

    data: dict[str, object]
    text: str


def add_common_flags(parser: Parser) -> None:
    """They are accepted before or after a subcommand, so only the top level has defaults."""
    group = parser.add_argument_group(_("common options"))
    unset = argparse.SUPPRESS
    group.add_argument(
        "--json", action="store_true", default=unset, help=_("print one JSON object")
    )
    group.add_argument(
        "--seed", type=int, default=unset, metavar="N", help=_("make anything random repeat")
    )
    group.add_argument(
        "--data-dir", type=Path, default=unset, metavar="DIR", help=_("where your data is kept")
    )
    group.add_argument(
        "--language",
        type=normalised,
        choices=languages(),
        default=unset,
        help=_("the language of the words"),
    )


def first_flags(arguments: Sequence[str]) -> tuple[argparse.Namespace, list[str]]:
    """The common flags, and whatever else there is. A mistake is left for the whole parser."""
    parser = Parser(add_help=False)
    add_common_flags(parser)
    flags = argparse.Namespace(seed=None, data_dir=None, language=None)
    try:
        return flags, parser.parse_known_args(arguments, flags)[1]
    except MalformedInputError:
        return flags, list(arguments)


def add_command_list(parser: Parser, *, required: bool) -> Commands:
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND", required=required)
    parser.command_names = commands.choices
    return commands


def add_group(commands: Commands, name: str, summary: str) -> Commands:
    parser = commands.add_parser(name, help=summary, description=summary)
    add_common_flags(parser)
    return add_command_list(parser, required=True)


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], Report]
) -> Parser:
    """`run` imports its engine itself, so that `--help` stays instant."""
    parser = commands.add_parser(name, help=summary, description=summary)
    add_common_flags(parser)
    parser.set_defaults(run=run)
    parser.register("type", None, normalised)  # a name or a path declares its own type
    return parser


@contextmanager
def terminal_progress() -> Iterator[Callable[[float], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    try:
        yield lambda done: print(f"\r{percent(done)}", end="", file=sys.stderr, flush=True)
    finally:
        print("\r    \r", end="", file=sys.stderr, flush=True)
