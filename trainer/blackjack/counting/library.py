"""Keeps the index plays once they are generated, in memory and in the cache folder."""

import hashlib
import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple, replace
from pathlib import Path

from trainer import __version__
from trainer.blackjack.chart import Matrix, Place
from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.indices import Index, IndexedChart
from trainer.blackjack.counting.systems import CountSystem
from trainer.blackjack.rules import Rules
from trainer.blackjack.situation import Action
from trainer.core.folders import cache_folder

_EDITION = 1
"""Raise it when the generator's results change."""
_known: dict[str, tuple[Index, ...]] = {}
_generating = threading.Lock()


def all_indices(
    rules: Rules, system: CountSystem, progress: Callable[[float], None] = lambda share: None
) -> tuple[Index, ...]:
    """The most valuable first. The first call for a game runs the engine for some seconds."""
    rules = replace(rules, penetration=Rules().penetration)
    key = hashlib.sha256(f"{__version__} {_EDITION} {rules} {system}".encode()).hexdigest()[:20]
    if key not in _known:
        with _generating:
            path = cache_folder() / "indices" / f"{key}.json"
            indices = _read(path) or _known.get(key)
            if indices is None:
                from trainer.blackjack.counting.generate import generate_indices
                from trainer.blackjack.engine.strategy import basic_chart

                indices = generate_indices(basic_chart(rules), system, progress)
                _write(path, indices)
            _known[key] = indices
    return _known[key]


def indexed_chart(
    rules: Rules, method: Method, progress: Callable[[float], None] = lambda share: None
) -> IndexedChart:
    """Runs the engine, so keep it off the window's thread."""
    from trainer.blackjack.engine.strategy import basic_chart

    indices = all_indices(rules, method.system, progress) if method.indices else ()
    return IndexedChart(basic_chart(rules), indices[: method.indices])


def _read(path: Path) -> tuple[Index, ...] | None:
    """A file that is missing or damaged is simply made again."""
    try:
        return tuple(
            Index(at and Place(Matrix(at[0]), at[1], at[2]), Action(action), Action(other), *rest)
            for at, action, other, *rest in json.loads(path.read_text(encoding="utf-8"))
        )
    except (OSError, ValueError, TypeError, LookupError):
        return None


def _write(path: Path, indices: tuple[Index, ...]) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps([astuple(index) for index in indices]), encoding="utf-8")
