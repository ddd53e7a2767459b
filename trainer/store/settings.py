"""Settings, each stored as text under its id."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar, cast

from trainer.core.errors import StorageError, TrainerError
from trainer.core.words import _
from trainer.store.database import Database
from trainer.store.saver import Saver

T = TypeVar("T")


@dataclass(frozen=True)
class Setting(Generic[T]):
    """Declared beside the code that uses it. `parse` reads `str(value)`, or raises."""

    key: str
    default: T
    parse: Callable[[str], T]


def flag(text: str) -> bool:
    return bool(("False", "True").index(text))


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not lowest <= int(text) <= highest:
            raise ValueError(text)
        return int(text)

    return parse


def _store(key: str, text: str, database: Database) -> None:
    with database.transaction() as connection:
        connection.execute("REPLACE INTO settings VALUES (?, ?)", [key, text])


class Settings:
    def __init__(
        self, database: Database, saver: Saver, report: Callable[[StorageError], None]
    ) -> None:
        self._saver, self._report = saver, report
        self._stored = dict(map(tuple, database.rows("SELECT name, value FROM settings")))
        self._values: dict[str, Any] = {}
        self._watchers: dict[str, list[Callable[[], None]]] = {}

    @property
    def is_saved(self) -> bool:
        """Whether every change has reached the disk."""
        return self._saver.is_saved

    def __getitem__(self, setting: Setting[T]) -> T:
        if setting.key not in self._values:
            self._values[setting.key] = self._load(setting)
        return cast(T, self._values[setting.key])

    def setter(self, setting: Setting[T]) -> Callable[[T], None]:
        """For connecting to a control."""
        return lambda value: self.__setitem__(setting, value)

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        """The change holds at once, even if it has to wait to be saved."""
        if value != self[setting]:
            self.change(setting, lambda _: value)

    def change(self, setting: Setting[T], changed: Callable[[T], T]) -> None:
        value = self._values[setting.key] = changed(self[setting])
        self._saver.replace(("setting", setting.key), partial(_store, setting.key, str(value)))
        for watcher in self._watchers.get(setting.key, []):
            watcher()

    def watch(self, watcher: Callable[[], None], *settings: Setting[Any]) -> None:
        for setting in settings:
            self._watchers.setdefault(setting.key, []).append(watcher)

    def _load(self, setting: Setting[T]) -> T:
        if setting.key not in self._stored:
            return setting.default
        try:
            return setting.parse(str(self._stored[setting.key]))
        except (ValueError, LookupError, TypeError, RecursionError, TrainerError):
            note = _("A saved setting ({key}) could not be read, so it has its default.").format(
                key=setting.key
            )
            self._report(StorageError(note))
            return setting.default
