"""Cutting a stream of text into hands, even where one starts in the middle of a line."""

import re
from collections.abc import Iterable, Iterator, Sequence

from trainer.poker.histories.limits import MAX_HAND_LINES, MAX_HAND_TEXT
from trainer.poker.histories.skips import Cause, SkipError

_MAX_TEXT_LINE = 2000


def split_hands(
    blocks: Iterable[str], starts: Sequence[re.Pattern[str]]
) -> Iterator[tuple[int, int, str]]:
    """Each hand's line number, the place in `starts` of the pattern that began it, and its text."""
    first, kind, text, line = 0, None, "", 1
    try:
        for block in blocks:
            done = 0
            for at, next_kind in _beginnings(block, starts):
                if kind is not None:
                    yield first, kind, text + block[done:at]
                line += block.count("\n", done, at)
                first, kind, text, done = line, next_kind, "", at
            line += block.count("\n", done)
            if len(text) <= MAX_HAND_TEXT:
                text += block[done:]
    except SkipError:
        if kind is not None:  # the file is refused from here on, but this hand may be whole
            yield first, kind, text
        raise
    if kind is not None:
        yield first, kind, text


def _beginnings(block: str, starts: Sequence[re.Pattern[str]]) -> list[tuple[int, int]]:
    """One pass for each pattern is far quicker than one for them all."""
    return sorted(
        (found.start(), kind)
        for kind, pattern in enumerate(starts)
        for found in pattern.finditer(block)
        if not _is_chat(block, found.start())
    )


def _is_chat(block: str, at: int) -> bool:
    before = block[max(at - _MAX_TEXT_LINE, 0) : at].rpartition("\n")[2]
    after = block[at : at + _MAX_TEXT_LINE].partition("\n")[0]
    return ' said, "' in before and after.rstrip().endswith('"')


def hand_lines(text: str, *, clip: bool = True) -> list[str]:
    """Without blank lines. No line of play is long, and searching a long one could take minutes."""
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    if len(text) <= _MAX_TEXT_LINE:
        return lines
    require_hand_size(lines)
    if clip and max(map(len, lines)) > _MAX_TEXT_LINE:
        return [line[:_MAX_TEXT_LINE] for line in lines]
    return lines


def require_hand_size(lines: list[str]) -> None:
    if len(lines) > MAX_HAND_LINES or sum(map(len, lines)) > MAX_HAND_TEXT:
        raise SkipError(
            Cause.TOO_LARGE,
            f"The hand is over the limit of {MAX_HAND_LINES:,} lines "
            f"or {MAX_HAND_TEXT:,} characters.",
        )
