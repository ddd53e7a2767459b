"""The flags for a way of counting, and `trainer blackjack indices`."""

import argparse
from pathlib import Path

from trainer.blackjack.counting.count import (
    ALL_INDICES,
    Division,
    IndexChoice,
    Method,
    PublishedIndices,
)
from trainer.blackjack.counting.index_file import index_texts, read_indices, write_indices
from trainer.blackjack.counting.systems import CountSystem
from trainer.blackjack.game.rules import Rules
from trainer.cli.command import Report, terminal_progress
from trainer.cli.layout import columns
from trainer.cli.parser import Parser, keyword
from trainer.core.errors import MalformedInputError, StorageError
from trainer.core.formatting import clauses, number
from trainer.core.words import _


def add_flags(parser: Parser, usual_indices: str) -> None:
    group = parser.add_argument_group(_("counting"))
    group.add_argument("--count", metavar="SYSTEM", help=_("a system such as hi-lo, or ten tags"))
    group.add_argument(
        "--indices",
        type=str,  # it may be a path
        metavar="SET",
        help=_(
            "computed, a number of the best computed, illustrious-18 or a file ({usual_indices})"
        ).format(usual_indices=usual_indices),
    )
    group.add_argument(
        "--division",
        type=keyword,
        choices=[each.value for each in Division],
        help=_("how the true count is made whole (floor)"),
    )


def refuse_flags(options: argparse.Namespace, needed: str) -> None:
    for flag in ("count", "indices", "division", "spread", "leave_below"):
        if getattr(options, flag, None) is not None:
            raise MalformedInputError(
                _("--{flag} needs {needed}.").format(flag=flag.replace("_", "-"), needed=needed)
            )


def method_from(options: argparse.Namespace, usual: IndexChoice) -> Method:
    return Method(
        CountSystem.parse("hi-lo" if options.count is None else options.count),
        indices=usual if options.indices is None else _indices(options.indices),
        division=Division(options.division or Division.FLOOR),
    )


def _indices(text: str) -> IndexChoice:
    name = keyword(text).strip()
    if name == "computed" or (name.isdecimal() and len(name) < 5):
        return ALL_INDICES if name == "computed" else int(name)
    if name in tuple(PublishedIndices):
        return PublishedIndices(name)
    try:
        return read_indices(Path(text))
    except StorageError as error:
        raise MalformedInputError(
            _("--indices takes computed, illustrious-18, a number or a file. {error}").format(
                error=error
            )
        ) from None


def run(options: argparse.Namespace, rules: Rules) -> Report:
    method = method_from(options, ALL_INDICES)

    from trainer.blackjack.counting.set_report import WORTH_UNIT, report_on_set

    with terminal_progress() as progress:
        report = report_on_set(rules, method, progress or (lambda share: None))
    if options.export:
        write_indices(options.export, report.indices)
    rows = [row for row in report.rows if row.in_use]
    listed = [
        dict(zip(("hand", "dealer", "play", "index", "when"), index_texts(row.index), strict=True))
        | {"index": row.index.threshold, "break_even": row.break_even, "worth": row.worth}
        for row in rows
    ]
    table = [[_("Hand"), _("Index play"), _("Even at"), _("Worth")]] + [
        [row.index.title, row.index.words, row.break_even_text, number(row.worth, 3)]
        for row in rows
    ]
    heading = f"{clauses(*rules.phrases())}\n{method.system.name} · {WORTH_UNIT}"
    return Report(
        {"indices": listed, "worth": report.worth, "computed_worth": report.computed_worth},
        f"{heading}\n\n{columns(table, '<<>>')}\n\n{report.verdict}",
    )
