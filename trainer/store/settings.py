"""Settings, each stored as text under its id."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from trainer.core.errors import StorageError, TrainerError
from trainer.store.database import Database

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


class Settings:
    def __init__(self, database: Database, report: Callable[[StorageError], None]) -> None:
        self._database, self._report = database, report
        self._stored = dict(map(tuple, database.rows("SELECT name, value FROM settings")))
        self._values: dict[str, Any] = {}
        self._watchers: dict[str, list[Callable[[], None]]] = {}

    def __getitem__(self, setting: Setting[T]) -> T:
        if setting.key not in self._values:
            self._values[setting.key] = self._load(setting)
        return cast(T, self._values[setting.key])

    def setter(self, setting: Setting[T]) -> Callable[[T], None]:
        """For connecting to a control."""
        return lambda value: self.__setitem__(setting, value)

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        """The change holds for this run even if it cannot be saved."""
        if value != self[setting]:
            self.change(setting, lambda _: value)

    def change(self, setting: Setting[T], changed: Callable[[T], T]) -> None:
        """From the value as it is stored now, so that another copy's change is not undone."""
        value = changed(self[setting])
        try:
            with self._database.transaction() as connection:
                query = "SELECT value FROM settings WHERE name = ?"
                for (stored,) in connection.execute(query, [setting.key]).fetchall():
                    if stored != self._stored.get(setting.key):
                        self._stored[setting.key] = stored
                        value = changed(self._load(setting))
                connection.execute("REPLACE INTO settings VALUES (?, ?)", [setting.key, str(value)])
            self._stored[setting.key] = str(value)
        except StorageError as error:
            self._report(error)
        self._values[setting.key] = value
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
            note = f"A saved setting ({setting.key}) could not be read, so it has its default."
            self._report(StorageError(note))
            return setting.default
