"""`trainer poker solve`"""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.cli.command import Commands, Report, add_command
from trainer.cli.layout import columns, padded, width
from trainer.core.cards import cards_text
from trainer.core.errors import ImpossibleInputError, StorageError
from trainer.core.formatting import clauses, number, percent
from trainer.core.numbers import parse_amount, parse_count
from trainer.core.words import _, ngettext

if TYPE_CHECKING:
    from trainer.poker.solver.solve import Solve, Status

_USUAL_ACCURACY = 0.5
_FINEST_ACCURACY = 0.001


def add_commands(group: Commands) -> None:
    parser = add_command(group, "solve", _("the equilibrium of a heads-up postflop spot"), _run)
    parser.add_argument(
        "file", type=Path, metavar="FILE", help=_("a JSON spot, TexasSolver input or a saved solve")
    )
    parser.add_argument(
        "--accuracy",
        metavar="PERCENT",
        help=_("the exploitability to reach, in %% of the pot (0.5)"),
    )
    parser.add_argument("--max-iterations", metavar="N", help=_("stop there, accurate or not"))
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help=_("keep the solve, on Ctrl+C too")
    )


def _run(options: argparse.Namespace) -> Report:
    from trainer.poker.solver.files.solve_file import is_solve_file, load_solve, save_solve
    from trainer.poker.solver.files.spot_file import read_spot_file
    from trainer.poker.solver.solve import Solve
    from trainer.poker.solver.spot import SpotFile

    if options.save:
        _require_place(options.save, is_solve_file(options.save))
    saved = load_solve(options.file) if is_solve_file(options.file) else None
    given = SpotFile(saved.spot) if saved else read_spot_file(options.file)
    accuracy, most = _limits(options, given.accuracy, given.max_iterations)
    solve = saved or Solve(given.spot)
    try:
        with _watching(solve) as progress:
            solve.run(accuracy, max_iterations=most, progress=progress)
    finally:
        if options.save:
            save_solve(solve, options.save)
    return _report(solve, accuracy, list(given.notes))


def _require_place(path: Path, is_solve: bool) -> None:
    """Checked first, so that a long solve is not lost at the end."""
    if not path.parent.is_dir():
        raise StorageError(
            _("{path} cannot be written: there is no folder {parent}.").format(
                path=path, parent=path.parent
            )
        )
    if path.exists() and not is_solve:
        raise StorageError(
            _("{path} exists and is not a saved solve: choose another name.").format(path=path)
        )


def _limits(
    options: argparse.Namespace, accuracy: float | None, most: int | None
) -> tuple[float, int | None]:
    """The flags come before what the file asks for."""
    if options.accuracy is not None:
        accuracy = float(parse_amount(options.accuracy, _("The accuracy"), "%"))
    if options.max_iterations is not None:
        most = parse_count(options.max_iterations, _("The number of iterations"))
    accuracy = _USUAL_ACCURACY if accuracy is None else accuracy
    if accuracy > 100 or (accuracy < _FINEST_ACCURACY and most is None):
        raise ImpossibleInputError(
            _("The accuracy is a percentage of the pot, from {finest_accuracy} to 100.").format(
                finest_accuracy=_FINEST_ACCURACY
            )
        )
    return accuracy, most


@contextmanager
def _watching(solve: "Solve") -> Iterator["Callable[[Status], None] | None"]:
    from trainer.poker.solver.memory import bytes_text

    if not sys.stderr.isatty():
        yield None
        return
    shown = ""

    def show(text: str) -> None:
        nonlocal shown
        if text != shown:
            print(f"\r{padded(text, '<', width(shown))}\r", end="", file=sys.stderr, flush=True)
            shown = text

    def progress(status: "Status") -> None:
        found = status.exploitability
        fall = (
            ""
            if found is None
            else _("exploitability {share}% of the pot").format(share=number(found))
        )
        done = ngettext("{count:,} iteration", "{count:,} iterations", status.iterations)
        show(clauses(bytes_text(solve.bytes), done.format(count=status.iterations), fall))

    show(clauses(bytes_text(solve.bytes), _("starting")))
    try:
        yield progress
    finally:
        show("")


def _report(solve: "Solve", accuracy: float, notes: list[str]) -> Report:
    from trainer.analysis.solver.options import action_label
    from trainer.poker.solver.memory import bytes_text
    from trainer.poker.solver.spot import Side

    spot, root, found = solve.spot, solve.root, solve.exploitability or 0.0
    ev = solve.ev(Side.OOP)
    mix = dict(zip(map(str, root.actions), root.frequencies.tolist(), strict=True))
    if found > accuracy:
        notes.append(
            _("The limit on iterations came before an accuracy of {accuracy:g}%.").format(
                accuracy=accuracy
            )
        )
    data: dict[str, object] = {
        "ev_oop": ev,
        "ev_ip": spot.pot - ev,
        "exploitability": found,
        "iterations": solve.iterations,
        "root_frequencies": mix,
        "megabytes": solve.bytes / 1e6,
        "notes": notes,
    }
    heading = _("{board}, pot {pot:,.15g}, stack {stack:,.15g}").format(
        board=cards_text(spot.board, " "), pot=spot.pot, stack=spot.stack
    )
    figures = [
        [_("EV out of position"), number(ev)],
        [_("EV in position"), number(spot.pot - ev)],
        [_("Exploitability, of the pot"), number(found, 3) + "%"],
        [_("Iterations"), f"{solve.iterations:,}"],
        [_("Memory"), bytes_text(solve.bytes)],
    ]
    first = [
        [_("First action"), _("How often")],
        *(
            [action_label(action.kind, f"{action.amount:,.15g}"), percent(share, 1)]
            for action, share in zip(root.actions, mix.values(), strict=True)
        ),
    ]
    parts = [heading, columns(figures, "<>"), columns(first, "<>"), "\n".join(notes)]
    return Report(data, "\n\n".join(filter(None, parts)))
