"""Loads the engines in the background, once the window has painted.

Background work must never import a ui module or pyqtgraph. The event loop reads PySide's table
of classes without the GIL, so defining a Qt class on another thread can crash the program.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from trainer.ui.tasks import TaskRunner

LANE = "warm-up"


def _blackjack() -> None:
    from trainer.blackjack.evaluation.evaluate import DecisionPoint, evaluate
    from trainer.blackjack.game.rules import Rules
    from trainer.blackjack.game.situation import Situation

    evaluate(DecisionPoint(Situation.parse("8h8d v Tc"), Rules()))


def _poker() -> None:
    from trainer.poker.equity.warm_up import warm_up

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
        "trainer.practice.drills.start",
        "trainer.practice.holdem.table",
        "trainer.analysis.histories.player_report",
        "trainer.analysis.histories.importer",
        "trainer.analysis.histories.hand_list",
        "trainer.analysis.histories.own_game",
        "trainer.analysis.histories.line_up",
        "trainer.analysis.solver.from_hand",
    ):
        import_module(name)


_STEPS: tuple[tuple[str, Callable[[], None]], ...] = (
    ("Preparing the blackjack engine…", _blackjack),
    ("", _libraries),
    ("Preparing the poker engine…", _poker),
    ("Preparing the solver…", _solver),
    ("Preparing the poker engine…", _coach),
)


@cache
def _once(step: Callable[[], None]) -> None:
    """A second window, such as the one after a restore, finds the engines loaded."""
    step()


class WarmUp:
    def __init__(self, runner: TaskRunner, tell: Callable[[str], None]) -> None:
        self._runner, self._tell = runner, tell
        self._steps = iter(_STEPS)

    def start(self) -> None:
        note, step = next(self._steps, ("", None))
        self._tell(note)
        if step:
            self._runner.submit(LANE, lambda _: _once(step), lambda _: self.start())
