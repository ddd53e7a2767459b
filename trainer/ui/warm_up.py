"""Loads the engines in the background, once the window has painted.

Background work must never import a ui module. The event loop reads PySide's table
of classes without the GIL, so defining a Qt class on another thread can crash the program.
"""

import time
from collections.abc import Callable
from functools import cache
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from trainer.core.compiler import compiler
from trainer.core.words import _
from trainer.ui.tasks import TaskRunner

LANE = "warm-up"
_TELL_MS = 250
_HEAD_START_SECONDS = 0.3
"""For the first page's own work, which would share the interpreter with numba's import."""


def _blackjack() -> None:
    time.sleep(_HEAD_START_SECONDS)

    from trainer.blackjack.engine.decision import analyse_hand
    from trainer.blackjack.game.rules import Rules
    from trainer.blackjack.game.situation import Situation

    analyse_hand(Situation.parse("8h8d v Tc"), Rules())


def _equity() -> None:
    from trainer.poker.equity.warm_up import warm_up

    warm_up()


def _preflop() -> None:
    from trainer.poker.preflop.solving.turns import warm_up

    warm_up()


def _solver() -> None:
    from trainer.poker.solver.solve import warm_up

    warm_up()
    import_module("trainer.analysis.solver.controller")


def _coach() -> None:
    from trainer.poker.evaluation.evaluate import warm_up

    warm_up()


def _libraries() -> None:
    """Those that a page would otherwise stop to import. None may define a Qt class."""
    for name in (
        "fsrs",
        "trainer.practice.course.runs",
        "trainer.practice.course.sheet",
        "trainer.practice.progress",
        "trainer.practice.review.export",
        "trainer.practice.holdem.table",
        "trainer.analysis.histories.player_report",
        "trainer.analysis.histories.importer",
        "trainer.analysis.histories.hand_list",
        "trainer.analysis.histories.own_game",
        "trainer.analysis.histories.line_up",
        "trainer.analysis.solver.from_hand",
    ):
        import_module(name)
    import_module("trainer.practice.course.outline").lesson_for("")  # reads the lessons


_STEPS: tuple[tuple[str, Callable[[], None]], ...] = (
    (_("the blackjack coach"), _blackjack),
    (_("the pages"), _libraries),
    (_("equity"), _equity),
    (_("the preflop coach"), _preflop),
    (_("the solver"), _solver),
    (_("the postflop coach"), _coach),
)
"""In the order of need. A kernel that a page wants sooner takes its turn between theirs."""


@cache
def _once(step: Callable[[], None]) -> None:
    """A second window, such as the one after a restore, finds the engines loaded."""
    step()


class WarmUp(QObject):
    def __init__(self, parent: QObject, runner: TaskRunner, tell: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._runner, self._tell = runner, tell
        self._done = 0
        self._timer = QTimer(self, interval=_TELL_MS)
        self._timer.timeout.connect(self._tell_progress)

    def start(self) -> None:
        self._timer.start()
        for _name, step in _STEPS:
            self._submit(step)

    def _submit(self, step: Callable[[], None]) -> None:
        self._runner.submit(LANE, lambda _progress: _once(step), self._advance, replace=False)

    def _advance(self, _result: None) -> None:
        self._done += 1

    def _tell_progress(self) -> None:
        if not self._runner.is_busy(LANE):
            self._timer.stop()
            self._tell("")
            return
        if compiler.is_running:
            words = _("One-time setup {step}/{steps}: {part}…")
        else:
            words = _("Loading {step}/{steps}: {part}…")
        part = _STEPS[self._done][0]
        self._tell(words.format(step=self._done + 1, steps=len(_STEPS), part=part))
