"""Small tables to and from the CSV files that spreadsheets read and save."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from trainer.core.disk.encoding import encoding_of
from trainer.core.disk.files import replacing
from trainer.core.errors import MalformedInputError, StorageError
from trainer.core.words import _

_SEPARATORS = ",;\t|"


def write_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    """Text stays text, whatever it looks like. Numbers are passed as numbers."""
    # The byte order mark tells a spreadsheet that the file is UTF-8.
    with replacing(path) as draft, draft.open("w", newline="", encoding="utf-8-sig") as file:
        cells = (
            [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
        )
        csv.writer(file).writerows(cells)


def read_csv(path: Path, most_bytes: int) -> list[list[str]]:
    """Every row, empty ones too, so that its place in the list is its row in the spreadsheet."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise StorageError(
            _("{path} could not be read: {strerror}.").format(
                path=path, strerror=error.strerror or error
            )
        ) from None
    if len(data) > most_bytes:
        raise MalformedInputError(
            _("{name} is over the limit of {most_bytes:,} bytes.").format(
                name=path.name, most_bytes=most_bytes
            )
        )
    encoding = encoding_of(data)
    if encoding is None:
        raise MalformedInputError(
            _("{name} is not a text file: save it as CSV.").format(name=path.name)
        )
    text = data.decode(encoding, "replace").removeprefix("\ufeff")
    # A separator is in nearly every line, which a comma inside a cell is not.
    separator = max(
        _SEPARATORS, key=lambda mark: sum(min(line.count(mark), 3) for line in text.splitlines())
    )
    try:
        rows = csv.reader(
            io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True
        )
        return [[cell.strip().removeprefix("'") for cell in row] for row in rows]
    except csv.Error as error:
        raise MalformedInputError(
            _("{name} is not a CSV file: {error}.").format(name=path.name, error=error)
        ) from None


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a date or a time."""
    first = text.lstrip()[:1]
    looks_like_a_value = first.isdigit() and not any(letter.isalpha() for letter in text)
    return "'" + text if first in ("=", "+", "-", "@") or looks_like_a_value else text
