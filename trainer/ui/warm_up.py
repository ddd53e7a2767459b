"""Loads the engines in the background, once the window has painted."""

from collections.abc import Callable
from importlib import import_module

from trainer.ui.tasks import TaskRunner

LANE = "warm-up"


def _blackjack() -> None:
    from trainer.blackjack.advice import advise
    from trainer.blackjack.rules import Rules
    from trainer.blackjack.situation import Situation

    advise(Situation.parse("8h8d v Tc"), Rules())


def _poker() -> None:
    from trainer.poker.warm_up import warm_up

    warm_up()


def _solver() -> None:
    from trainer.poker.solver.solve import warm_up

    warm_up()
    import_module("trainer.practice.solver.desk")


def _libraries() -> None:
    """Those that a page would otherwise stop to import."""
    for name in (
        "fsrs",
        "trainer.practice.drills.start",
        "trainer.practice.holdem.table",
        "pyqtgraph",
        "trainer.ui.poker.players.page",
    ):
        import_module(name)


_STEPS = (
    ("Preparing the blackjack engine…", _blackjack),
    ("", _libraries),
    ("Preparing the poker engine…", _poker),
    ("Preparing the solver…", _solver),
)


class WarmUp:
    def __init__(self, runner: TaskRunner, tell: Callable[[str], None]) -> None:
        self._runner, self._tell = runner, tell
        self._steps = iter(_STEPS)

    def start(self) -> None:
        note, step = next(self._steps, ("", None))
        self._tell(note)
        if step:
            self._runner.submit(LANE, lambda _: step(), lambda _: self.start())
