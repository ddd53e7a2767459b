"""Independent figures: all of `../shared/reference` when it is there, else our sample of it."""

import csv
import json
from pathlib import Path

_SAMPLE = Path(__file__).parent / "data"
_FULL = Path(__file__).parents[2] / "shared" / "reference"
STRONG_PLAYERS = _FULL / "poker" / "decisions"


def _path(name):
    return _FULL / name if (_FULL / name).exists() else _SAMPLE / name


def reference_json(name):
    return json.loads(_path(name).read_text(encoding="utf-8"))


def reference_rows(name):
    """The rows of a file such as `blackjack/hands.csv`."""
    with _path(name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))
