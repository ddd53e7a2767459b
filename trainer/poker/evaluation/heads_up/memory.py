"""Keeps the latest results, so that threads that want the same one make it only once."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_PATIENCE = 0.05  # seconds between chances to cancel


@dataclass
class _Shelf(Generic[V]):
    lock: threading.Lock = field(default_factory=threading.Lock)
    made: V | None = None


class Once(Generic[K, V]):
    def __init__(self, most: int) -> None:
        self._most, self._lock = most, threading.Lock()
        self._shelves: OrderedDict[K, _Shelf[V]] = OrderedDict()

    def get(self, key: K, make: Callable[[], V], progress: Callable[[float], None]) -> V:
        """If the thread that is making it is cancelled, one that waits takes over."""
        with self._lock:
            shelf = self._shelves.setdefault(key, _Shelf())
            self._shelves.move_to_end(key)
            while len(self._shelves) > self._most:
                self._shelves.popitem(last=False)
        while not shelf.lock.acquire(timeout=_PATIENCE):
            progress(0.0)
        try:
            if shelf.made is None:
                shelf.made = make()
            return shelf.made
        finally:
            shelf.lock.release()

    def clear(self) -> None:
        with self._lock:
            self._shelves.clear()
