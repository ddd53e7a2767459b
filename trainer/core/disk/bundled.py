"""The files in `resources/`, wherever the program is installed."""

import tomllib
from collections.abc import Callable
from importlib.resources import files
from typing import Any

from trainer.core.words import _


def bundled_text(name: str) -> str:
    return files("trainer.resources").joinpath(name).read_text(encoding="utf-8")


def bundled_toml(name: str) -> dict[str, Any]:
    return read_toml(bundled_text(name), _)


def read_toml(text: str, translate: Callable[[str], str]) -> dict[str, Any]:
    """A file's `translate` lists the keys that hold words, at any depth. `*` is every key."""
    data = tomllib.loads(text)
    keys = data.pop("translate", [])

    def worded(value: Any, holds_words: bool) -> Any:  # noqa: ANN401
        if isinstance(value, dict):
            return {key: worded(each, holds_words or key in keys) for key, each in value.items()}
        if isinstance(value, list):
            return [worded(each, holds_words) for each in value]
        return translate(value) if holds_words and value and isinstance(value, str) else value

    return dict(worded(data, "*" in keys))
