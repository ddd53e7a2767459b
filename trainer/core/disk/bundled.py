"""The files in `resources/`, wherever the program is installed."""

import tomllib
from importlib.resources import files
from typing import Any


def bundled_text(name: str) -> str:
    return files("trainer.resources").joinpath(name).read_text(encoding="utf-8")


def bundled_toml(name: str) -> dict[str, Any]:
    return tomllib.loads(bundled_text(name))
