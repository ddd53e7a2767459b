"""The player's data and surroundings, which every controller is given."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import Self

from trainer.core.errors import DamagedDataError, StorageError, TrainerError
from trainer.learning.decision import Decision, RoundOutcome
from trainer.learning.grades import Game
from trainer.store import log
from trainer.store.backups import Backup
from trainer.store.database import Database
from trainer.store.recovery import open_data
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
        self.offered_backup: Backup | None = None
        """What could take the place of data that was lost before this start."""
        self._unsaved: deque[Callable[[], None]] = deque()
        self.on_problem: Callable[[str], None] = lambda message: None
        self.on_recorded: Callable[[], None] = lambda: None
        self.is_keeping_quiet = False
        """Whether a decision has been recorded since `on_recorded` was last heard."""
        self.settings = Settings(database, self.report)
        self._seed = Random().getrandbits(64) if seed is None else seed
        self._streams: Counter[str] = Counter()

    @classmethod
    def open(cls, folder: Path, seed: int | None = None, *, known_damaged: bool = False) -> Self:
        opened = open_data(folder, datetime.now(), known_damaged=known_damaged)
        profile = cls(opened.database, seed)
        profile.folder, profile.offered_backup = folder, opened.offer
        if opened.problem:
            profile.report(StorageError(opened.problem))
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
        self._unsaved.append(partial(log.add_decision, self.database, decision))
        self.save()
        self.is_keeping_quiet = quietly
        if not quietly:
            self.on_recorded()

    def record_round(self, outcome: RoundOutcome) -> None:
        self._unsaved.append(partial(log.add_round, self.database, outcome))
        self.save()

    def save(self) -> None:
        """What a full disk or a lock kept out is tried again, in order, with each later write."""
        with self.saving():
            while self._unsaved:
                write = self._unsaved.popleft()
                try:
                    write()
                except StorageError:
                    self._unsaved.appendleft(write)
                    raise

    @contextmanager
    def saving(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self.report(error)

    def report(self, problem: TrainerError) -> None:
        self.is_damaged |= isinstance(problem, DamagedDataError)
        if str(problem) not in self.problems:
            self.problems.append(str(problem))
        self.on_problem(str(problem))
