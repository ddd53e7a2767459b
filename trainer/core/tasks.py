"""How a controller hands slow work to the background, without knowing about Qt."""

from collections.abc import Callable
from typing import Protocol, TypeAlias, TypeVar

from trainer.core.errors import TrainerError

T = TypeVar("T")

Progress: TypeAlias = Callable[[float], None]
"""Work calls this with the share done. It raises when the work has been cancelled."""


class Runner(Protocol):
    def submit(
        self,
        lane: str,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        *,
        failed: Callable[[TrainerError], None] | None = None,
        progress: Progress | None = None,
        replace: bool = True,
    ) -> None:
        """Run `work` in the background, after the earlier work in its lane.

        The callbacks run on the caller's thread. With `replace`, the earlier work is cancelled and
        its results are dropped.
        """

    def cancel(self, lane: str) -> None: ...
