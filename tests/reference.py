"""Independent figures: all of `../shared/reference` when it is there, else our sample of it."""

import csv
from pathlib import Path

_SAMPLE = Path(__file__).parent / "data"
_FULL = Path(__file__).parents[2] / "shared" / "reference"


def reference_rows(name):
    """The rows of a file such as `blackjack/hands.csv`."""
    path = _FULL / name if (_FULL / name).exists() else _SAMPLE / name
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))
