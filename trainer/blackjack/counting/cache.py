"""Keeps slow results once they are made, in memory and in the cache folder."""

import hashlib
import json
import threading
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from trainer import __version__
from trainer.core.disk.cache_files import read_cached, write_cached
from trainer.core.disk.folders import cache_folder

T = TypeVar("T")

_EDITION = 2
"""Raise it when the index generator's or the simulator's results change."""


class RowCache(Generic[T]):
    """Each result is some rows. A file that is missing or damaged is simply made again."""

    def __init__(
        self, folder: str, write_row: Callable[[T], object], read_row: Callable[[list[Any]], T]
    ) -> None:
        self._folder, self._write_row, self._read_row = folder, write_row, read_row
        self._known: dict[str, tuple[T, ...]] = {}
        self._making = threading.Lock()

    def get(self, key: str, make: Callable[[], Iterable[T]]) -> tuple[T, ...]:
        if key not in self._known:
            with self._making:
                if key not in self._known:
                    self._known[key] = self._load(key, make)
        return self._known[key]

    def _load(self, key: str, make: Callable[[], Iterable[T]]) -> tuple[T, ...]:
        edition = f"{__version__} {_EDITION} {key}"
        path = cache_folder() / self._folder / hashlib.sha256(edition.encode()).hexdigest()[:20]
        if stored := read_cached(path, edition):
            return tuple(map(self._read_row, json.loads(stored)))
        rows = tuple(make())
        write_cached(path, edition, json.dumps(list(map(self._write_row, rows))).encode())
        return rows
