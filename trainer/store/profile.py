"""The player's data and surroundings, which every controller is given."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Self

from trainer.core.errors import DamagedDataError, StorageError, TrainerError
from trainer.learning.decision import Decision, RoundOutcome
from trainer.learning.grades import Game
from trainer.store import log
from trainer.store.database import Database
from trainer.store.recovery import Loss, open_data
from trainer.store.saver import Saver
from trainer.store.settings import Setting, Settings, whole_number

MAX_STAKE = 10_000
USUAL_BET = Setting("blackjack.usual-bet", 10, whole_number(1, MAX_STAKE))
USUAL_BIG_BLIND = Setting("poker.usual-big-blind-cents", 100, whole_number(1, MAX_STAKE * 100))


class Clock:
    def now(self) -> datetime:
        return datetime.now().astimezone()

    def ticks(self) -> float:
        """Seconds from some start, whatever happens to the date."""
        return time.monotonic()


class Profile:
    def __init__(
        self, database: Database, seed: int | None = None, clock: Clock | None = None
    ) -> None:
        self.database, self.clock = database, clock or Clock()
        self.problems: list[str] = []
        """What went wrong with the data. Play goes on regardless."""
        self.folder: Path | None = None
        self.is_damaged = False
        self.loss: Loss | None = None
        self.on_problem: Callable[[TrainerError], None] = lambda problem: None
        self.on_saving_changed: Callable[[], None] = lambda: None
        self.on_recorded: Callable[[], None] = lambda: None
        self.is_keeping_quiet = False
        """Whether a decision has been recorded since `on_recorded` was last heard."""
        self.saver = Saver(database, self._follow_saving)
        self.settings = Settings(database, self.saver, self.report)
        self._seed = Random().getrandbits(64) if seed is None else seed
        self._streams: Counter[str] = Counter()

    @classmethod
    def open(cls, folder: Path, seed: int | None = None, *, known_damaged: bool = False) -> Self:
        database, loss = open_data(folder, datetime.now(), known_damaged=known_damaged)
        profile = cls(database, seed)
        profile.folder, profile.loss = folder, loss
        return profile

    def random(self, purpose: str) -> Random:
        """Each purpose has its own stream, so that one tab never changes another's cards."""
        return Random(f"{self._seed} {purpose}")

    def fresh_random(self, purpose: str) -> Random:
        """A different stream at each call."""
        self._streams[purpose] += 1
        return self.random(f"{purpose} {self._streams[purpose]}")

    @property
    def stakes(self) -> dict[Game, float]:
        """Dollars to the bet and to the big blind, by which costs compare across the games."""
        return {
            Game.BLACKJACK: self.settings[USUAL_BET],
            Game.POKER: self.settings[USUAL_BIG_BLIND] / 100,
        }

    def record(self, decision: Decision, *, quietly: bool = False) -> None:
        """In a test or an exam, even a change in the number due would give the grade away."""
        self.saver.add(lambda database: log.add_decision(database, decision))
        self.is_keeping_quiet = quietly
        if not quietly:
            self.on_recorded()

    def keep_for_review(self, decision: Decision) -> None:
        self.saver.add(lambda database: log.keep_for_review(database, decision))
        self.on_recorded()

    def record_round(self, outcome: RoundOutcome) -> None:
        self.saver.add(lambda database: log.add_round(database, outcome))

    @contextmanager
    def reading(self) -> Iterator[None]:
        """For a read that play can do without. A write goes through the `saver`."""
        try:
            yield
        except StorageError as error:
            self.report(error)

    def report(self, problem: TrainerError) -> None:
        self._remember(problem)
        self.on_problem(problem)

    def _follow_saving(self) -> None:
        if trouble := self.saver.trouble:
            self._remember(trouble)
        self.on_saving_changed()

    def _remember(self, problem: TrainerError) -> None:
        self.is_damaged |= isinstance(problem, DamagedDataError)
        if str(problem) not in self.problems:
            self.problems.append(str(problem))
