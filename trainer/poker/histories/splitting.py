"""Cutting a stream of lines into hands, even where one starts in the middle of a line."""

import re
from collections.abc import Iterable, Iterator

from trainer.poker.histories.limits import MAX_HAND_LINES, MAX_HAND_TEXT
from trainer.poker.histories.skips import Cause, SkipError

_MAX_TEXT_LINE = 2000


def split_hands(
    lines: Iterable[str], starts: re.Pattern[str]
) -> Iterator[tuple[int, int, list[str]]]:
    """Each hand's line number, the group of `starts` that began it, and its lines."""
    first = kind = size = 0
    kept: list[str] = []
    try:
        for number, line in enumerate(lines, 1):
            if "#" in line or "Hand History" in line or '"ohh"' in line:
                done = 0
                for found in starts.finditer(line):
                    if line.find(' said, "', done, found.start()) >= 0 and line.endswith('"'):
                        break  # chat
                    if before := line[done : found.start()].strip():
                        kept.append(before)
                    if kind:
                        yield first, kind, kept
                    first, kind, kept, done, size = (
                        number,
                        found.lastindex or 0,
                        [],
                        found.start(),
                        0,
                    )
                line = line[done:]
            if line and size <= MAX_HAND_TEXT and len(kept) <= MAX_HAND_LINES:
                kept.append(line)
                size += len(line)
    except SkipError:
        if kind:  # the file is refused from here on, but this hand may be whole
            yield first, kind, kept
        raise
    if kind:
        yield first, kind, kept


def require_hand_size(lines: list[str]) -> None:
    if len(lines) > MAX_HAND_LINES or sum(map(len, lines)) > MAX_HAND_TEXT:
        raise SkipError(
            Cause.TOO_LARGE,
            f"The hand is over the limit of {MAX_HAND_LINES:,} lines "
            f"or {MAX_HAND_TEXT:,} characters.",
        )


def clipped(lines: list[str]) -> list[str]:
    """No line of play is this long, and searching a longer one could take minutes."""
    if max(map(len, lines)) <= _MAX_TEXT_LINE:
        return lines
    return [line[:_MAX_TEXT_LINE] for line in lines]
