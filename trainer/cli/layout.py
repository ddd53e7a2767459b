"""Text that lines up in a terminal, where a Chinese character is two columns wide.

wcwidth is slow to import, so ASCII does without it.
"""

import textwrap
from collections.abc import Sequence

_PLAIN_MARKS = str.maketrans({"−": "-", "–": "-", "×": "x", "·": "|", "…": "..."})


def plain(text: str) -> str:
    """With the marks that any terminal has."""
    return text.translate(_PLAIN_MARKS)


def width(text: str) -> int:
    if text.isascii():
        return len(text)

    import wcwidth

    return wcwidth.width(text)


def padded(text: str, side: str, room: int) -> str:
    """`side` is `<` or `>`."""
    gap = " " * (room - width(text))
    return text + gap if side == "<" else gap + text


def wrapped(text: str, room: int) -> list[str]:
    if text.isascii():
        return textwrap.wrap(text, room)

    import wcwidth

    return wcwidth.wrap(text, room)


def columns(rows: Sequence[Sequence[str]], align: str) -> str:
    """Rows as aligned text. `align` has a `<` or a `>` for each column."""
    rows = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(padded(*cell) for cell in zip(row, align, widths, strict=True)).rstrip()
        for row in rows
    )
