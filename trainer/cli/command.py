"""What every subcommand shares: its common flags, one-line errors and the two kinds of output."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn, TypeAlias

from trainer.core.errors import MalformedInputError
from trainer.core.formatting import percent
from trainer.core.languages.choice import languages


class Parser(argparse.ArgumentParser):
    def __init__(self, *args: object, **options: object) -> None:
        # An abbreviation that works today would break when a later flag shares its prefix.
        super().__init__(*args, allow_abbrev=False, **options)  # type: ignore[arg-type,misc]

    def error(self, message: str) -> NoReturn:
        raise MalformedInputError(f"{message} (see '{self.prog} --help')")


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


@dataclass(frozen=True)
class Report:
    """A command's result, for `--json` and for people."""

    data: dict[str, object]
    text: str


def add_common_flags(parser: Parser) -> None:
    """They are accepted before or after a subcommand, so only the top level has defaults."""
    group = parser.add_argument_group("common options")
    unset = argparse.SUPPRESS
    group.add_argument("--json", action="store_true", default=unset, help="print one JSON object")
    group.add_argument(
        "--seed", type=int, default=unset, metavar="N", help="make anything random repeat"
    )
    group.add_argument(
        "--data-dir", type=Path, default=unset, metavar="DIR", help="where your data is kept"
    )
    group.add_argument(
        "--language", choices=languages(), default=unset, help="the language of the words"
    )


def common_flags_alone(arguments: Sequence[str]) -> argparse.Namespace | None:
    """None if the arguments hold anything else, or a mistake for the whole parser to report."""
    parser = Parser(add_help=False)
    add_common_flags(parser)
    parser.set_defaults(seed=None, data_dir=None)
    try:
        return parser.parse_args(arguments)
    except MalformedInputError:
        return None


def add_group(commands: Commands, name: str, summary: str) -> Commands:
    parser = commands.add_parser(name, help=summary, description=summary)
    add_common_flags(parser)
    return parser.add_subparsers(title="commands", metavar="COMMAND", required=True)


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], Report]
) -> Parser:
    """`run` imports its engine itself, so that `--help` stays instant."""
    parser = commands.add_parser(name, help=summary, description=summary)
    add_common_flags(parser)
    parser.set_defaults(run=run)
    return parser


def columns(rows: Sequence[Sequence[str]], align: str) -> str:
    """Rows as aligned text. `align` has a `<` or a `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            f"{cell:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=True)
        ).rstrip()
        for row in rows
    )


@contextmanager
def terminal_progress() -> Iterator[Callable[[float], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    try:
        yield lambda done: print(f"\r{percent(done)}", end="", file=sys.stderr, flush=True)
    finally:
        print("\r    \r", end="", file=sys.stderr, flush=True)
