"""Makes, opens and saves solves. All of it is slow and imports the engine: background work."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from trainer.analysis.solver.scenario import USUAL_ACCURACY, SolverScenario
from trainer.core.formatting import sentences
from trainer.core.tasks import Progress
from trainer.poker.ranges.hand_range import Cell
from trainer.poker.solver.files.spot_file import read_spot_file
from trainer.poker.solver.spot import Side
from trainer.poker.solver.tree import Step

if TYPE_CHECKING:
    from trainer.poker.solver.solve import Solve


class OpenedSolve(NamedTuple):
    case: SolverScenario
    solve: "Solve"
    line: tuple[Step, ...] = ()
    hand: Cell | None = None
    remark: str = ""
    held: tuple[Side, int] | None = None
    """The user's own seat and combination, in a hand that was really played."""


def open_case(case: SolverScenario) -> OpenedSolve:
    from trainer.poker.solver.solve import Solve, warm_up

    solve = Solve(case.spot)
    warm_up()
    return OpenedSolve(case, solve)


def open_file(path: Path, progress: Progress) -> OpenedSolve:
    """A saved solve, a spot as JSON, or TexasSolver's console input."""
    from trainer.poker.solver.files.solve_file import is_solve_file, load_solve
    from trainer.poker.solver.solve import warm_up

    if is_solve_file(path):
        solve = load_solve(path, progress)
        warm_up()
        return OpenedSolve(SolverScenario.from_notes(solve.spot, solve.notes, path.stem), solve)
    read = read_spot_file(path)
    case = replace(
        SolverScenario.from_notes(read.spot, {}, path.stem),
        accuracy=read.accuracy or USUAL_ACCURACY,
        max_iterations=read.max_iterations,
    )
    return open_case(case)._replace(remark=sentences(*read.notes))


def save_file(case: SolverScenario, solve: "Solve", path: Path, progress: Progress) -> Path:
    from trainer.poker.solver.files.solve_file import SUFFIX, save_solve

    target = path if path.suffix else path.with_name(path.name + SUFFIX)
    solve.notes = case.notes()
    save_solve(solve, target, progress)
    return target
