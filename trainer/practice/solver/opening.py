"""Makes, opens and saves solves. All of it is slow and imports the engine: background work."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from trainer.poker.ranges import Cell
from trainer.poker.solver.spot import Player
from trainer.poker.solver.spot_file import read_spot_file
from trainer.poker.solver.tree import Step
from trainer.practice.solver.case import USUAL_ACCURACY, Case
from trainer.practice.tasks import Progress

if TYPE_CHECKING:
    from trainer.poker.solver.solve import Solve


class Opened(NamedTuple):
    case: Case
    solve: "Solve"
    line: tuple[Step, ...] = ()
    hand: Cell | None = None
    remark: str = ""
    held: tuple[Player, int] | None = None
    """The user's own seat and combination, in a hand that was really played."""


def open_case(case: Case) -> Opened:
    from trainer.poker.solver.solve import Solve, warm_up

    solve = Solve(case.spot)
    warm_up()
    return Opened(case, solve)


def open_file(path: Path, progress: Progress) -> Opened:
    """A saved solve, a spot as JSON, or TexasSolver's console input."""
    from trainer.poker.solver.solve import warm_up
    from trainer.poker.solver.solve_file import is_solve_file, load_solve

    if is_solve_file(path):
        solve = load_solve(path, progress)
        warm_up()
        return Opened(Case.from_notes(solve.spot, solve.notes, path.stem), solve)
    read = read_spot_file(path)
    case = replace(
        Case.from_notes(read.spot, {}, path.stem),
        accuracy=read.accuracy or USUAL_ACCURACY,
        max_iterations=read.max_iterations,
    )
    return open_case(case)._replace(remark=" ".join(read.notes))


def save_file(case: Case, solve: "Solve", path: Path, progress: Progress) -> Path:
    from trainer.poker.solver.solve_file import SUFFIX, save_solve

    target = path if path.suffix else path.with_name(path.name + SUFFIX)
    solve.notes = case.notes()
    save_solve(solve, target, progress)
    return target
