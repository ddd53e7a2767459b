"""Every change that the player makes goes through here, and waits here if it cannot be saved."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from trainer.core.errors import StorageError
from trainer.store.database import Database
from trainer.store.stand_in import StandIn

Write: TypeAlias = Callable[[Database], object]


class Saver:
    def __init__(self, database: Database, changed: Callable[[], None]) -> None:
        """`changed` hears when a change has to wait, and when the trouble ends."""
        self._database, self._changed = database, changed
        self._stand_in = database if isinstance(database, StandIn) else None
        self._waiting: dict[Hashable, Write] = {}
        self._failure: StorageError | None = None
        self._turn = threading.Lock()

    @property
    def trouble(self) -> StorageError | None:
        """Why changes are not reaching the disk."""
        return self._failure or (self._stand_in.trouble if self._stand_in else None)

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def is_saved(self) -> bool:
        """Whether quitting now would lose nothing."""
        return not self._waiting and not (self._stand_in and self._stand_in.has_unsaved_changes)

    def add(self, write: Write) -> None:
        """For a new row of a log."""
        self.replace(_NewRow(), write)

    def replace(self, subject: Hashable, write: Write) -> None:
        """For a value, such as a note. It takes the place of a waiting write to that subject."""
        self._waiting[subject] = write
        self.save()
        if self._failure:
            self._changed()

    def save(self) -> None:
        """Writes what is waiting, in order, as far as it can."""
        if not self._turn.acquire(blocking=False):
            return
        before, self._failure = self._failure, None
        try:
            for subject, write in list(self._waiting.items()):
                del self._waiting[subject]  # first, so that a write with a bug holds up no other
                try:
                    write(self._database)
                except StorageError as error:
                    self._waiting, self._failure = {subject: write} | self._waiting, error
                    break
        finally:
            self._turn.release()
        if before and not self._failure:
            self._changed()

    def retry(self) -> None:
        """Also tries the data's file again, if this run began without it. That can be slow."""
        if self._stand_in:
            self._stand_in.move_home()
        self.save()
        self._changed()

    @contextmanager
    def set_apart(self) -> Iterator[list[Write]]:
        """The waiting writes. None is saved meanwhile, so a copy made now has none of them."""
        with self._turn:
            yield list(self._waiting.values())

    def pass_rows_to(self, other: "Saver") -> None:
        """For a fresh start. A note is left behind, since its id means nothing in other data."""
        for subject, write in self._waiting.items():
            if isinstance(subject, _NewRow):
                other.add(write)


class _NewRow:
    """A subject that is like no other."""
