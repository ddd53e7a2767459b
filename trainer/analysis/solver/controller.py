"""The solve on screen: starting, stopping, continuing, opening and saving it."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from trainer.analysis.solver.opening import OpenedSolve, open_case, open_file, save_file
from trainer.analysis.solver.scenario import SolverScenario
from trainer.core.errors import IllegalActionError, TrainerError
from trainer.core.formatting import percent
from trainer.core.tasks import Progress, Runner
from trainer.core.words import _, ngettext
from trainer.poker.ranges.hand_range import Cell
from trainer.poker.solver.spot import Side
from trainer.poker.solver.tree import Step
from trainer.store.profile import Clock

if TYPE_CHECKING:
    from trainer.poker.solver.node import Node
    from trainer.poker.solver.solve import Solve, Status

_SOLVING = "solver"
"""Run in order and never cancelled, so that no solve is saved while it changes."""
_OPENING = "solver opening"
_SECONDS_A_LOOK = 2.0
_SECONDS_WORTH_SAVING = 30
FINEST_ACCURACY = 0.005


@dataclass(frozen=True)
class SolveNotice:
    text: str = ""
    is_error: bool = False


class SolveController:
    def __init__(self, runner: Runner, clock: Clock) -> None:
        self.runner, self._clock = runner, clock
        self.case: SolverScenario | None = None
        self.solve: Solve | None = None
        self.line: tuple[Step, ...] = ()
        self.hand: Cell | None = None
        self.held: tuple[Side, int] | None = None
        self.edition = 0
        """Rises whenever the solution has changed enough to be read again."""
        self.notice, self.share_done = SolveNotice(), 0.0
        self.errand = ""
        """What is being done with a spot or a file, in words."""
        self.is_solving = self.is_saving = False
        self.listeners: list[Callable[[], None]] = []
        self.on_replaced: list[Callable[[], None]] = []
        """Each lets go of the old solve, which may be gigabytes."""
        self._stop = Event()
        self._unsaved_seconds = self._counted_to = self._looked_at = 0.0

    @property
    def node(self) -> "Node | None":
        return None if self.solve is None else self.solve.node(self.line)

    @property
    def exploitability(self) -> float | None:
        return None if self.solve is None else self.solve.exploitability

    @property
    def is_worth_saving(self) -> bool:
        return self._unsaved_seconds >= _SECONDS_WORTH_SAVING

    @property
    def save_refusal(self) -> str | None:
        if self.solve is None or self.is_saving:
            return (
                _("It is being saved.") if self.is_saving else _("There is no solve to save yet.")
            )
        return _("Stop the solve before you save it.") if self.is_solving else None

    @property
    def is_accurate(self) -> bool:
        reached = self.exploitability
        return self.case is not None and reached is not None and reached <= self.case.accuracy

    @property
    def status(self) -> str:
        if self.errand or self.is_saving or self.solve is None:
            return _("Saving…") if self.is_saving else self.errand
        if (reached := self.exploitability) is None:
            return _("Solving…") if self.is_solving else _("Stopped")
        state = (
            _("Solving") if self.is_solving else _("Solved") if self.is_accurate else _("Stopped")
        )
        share = percent(max(reached, 0) / 100, 1 if reached >= 10 else 2 if reached >= 0.1 else 3)
        return ngettext(
            "{state}: {share} exploitable, {count:,} iteration",
            "{state}: {share} exploitable, {count:,} iterations",
            self.solve.iterations,
        ).format(state=state, share=share, count=self.solve.iterations)

    def start(self, case: SolverScenario) -> None:
        self.open(lambda _: open_case(case))

    def open_file(self, path: Path) -> None:
        self.open(partial(open_file, path), _("Opening the file…"))

    def open(self, work: Callable[[Progress], OpenedSolve], errand: str = _("Preparing…")) -> None:
        """If the work fails, the solve on screen stays as it is."""
        self.errand, self.notice = errand, SolveNotice()
        self.runner.submit(_OPENING, work, self._adopt, failed=self.fail)
        self._announce()

    def stop(self) -> None:
        self._stop.set()

    def resume(self) -> None:
        """A solve that has met its target goes on to half of what it has reached."""
        if self.case is None or self.solve is None or self.is_solving:
            return
        finer = max((self.exploitability or 0) / 2, FINEST_ACCURACY)
        accuracy = min(finer, self.case.accuracy) if self.is_accurate else self.case.accuracy
        self.case = replace(self.case, accuracy=accuracy, max_iterations=None)
        self._run(self.case, self.solve)

    def save(self, path: Path) -> None:
        if self.case is None or self.solve is None or self.save_refusal:
            self.fail(IllegalActionError(self.save_refusal))
            return
        solve, work = self.solve, partial(save_file, self.case, self.solve, path)

        def saved(target: Path) -> None:
            self._unsaved_seconds *= solve is not self.solve
            finish(SolveNotice(_("Saved as {target}.").format(target=target)))

        def finish(notice: SolveNotice) -> None:
            self.is_saving, self.notice = False, notice
            self._announce()

        self.is_saving = True
        self.runner.submit(
            _SOLVING, work, saved, failed=lambda e: finish(SolveNotice(str(e), True)), replace=False
        )
        self._announce()

    def fail(self, error: TrainerError) -> None:
        self.errand, self.notice = "", SolveNotice(str(error), is_error=True)
        self._announce()

    def dismiss(self) -> None:
        self.notice = SolveNotice()
        self._announce()

    def _adopt(self, opened: OpenedSolve) -> None:
        self.stop()
        self.case, self.solve, self.line, self.hand, remark, self.held = opened
        self.errand, self.notice, self.is_solving = "", SolveNotice(remark), False
        self._unsaved_seconds = 0.0
        self.edition += 1
        for listener in self.on_replaced:
            listener()
        if not opened.solve.iterations:
            self._run(opened.case, opened.solve)
        self._announce()

    def _run(self, case: SolverScenario, solve: "Solve") -> None:
        stop = self._stop = Event()
        self.is_solving, self.share_done = True, 0.0
        self._counted_to = self._looked_at = self._clock.ticks()

        def work(progress: Progress) -> None:
            def report(status: "Status") -> None:
                progress(status.share)
                if stop.is_set():
                    raise CancelledError

            with suppress(CancelledError):
                solve.run(case.accuracy, max_iterations=case.max_iterations, progress=report)

        def follow(share: float, *, is_over: bool = False) -> None:
            if stop is self._stop and solve is self.solve:
                self._follow(share, is_over)

        def fail(error: TrainerError) -> None:
            follow(0, is_over=True)
            self.fail(error)

        def finish(_: None) -> None:
            follow(1, is_over=True)

        self.runner.submit(_SOLVING, work, finish, failed=fail, progress=follow, replace=False)
        self._announce()

    def _follow(self, share: float, is_over: bool) -> None:
        now = self._clock.ticks()
        self._unsaved_seconds += now - self._counted_to
        self._counted_to, self.share_done, self.is_solving = now, share, not is_over
        if is_over or now - self._looked_at >= _SECONDS_A_LOOK:
            self._looked_at, self.edition = now, self.edition + 1
        self._announce()

    def _announce(self) -> None:
        for listener in self.listeners:
            listener()
