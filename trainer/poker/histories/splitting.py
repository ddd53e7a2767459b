"""Cutting a stream of text into hands, even where one starts in the middle of a line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import takewhile

from trainer.poker.histories.limits import MAX_HAND_LINES, MAX_HAND_TEXT
from trainer.poker.histories.skips import SkipError, SkipReason

_MAX_TEXT_LINE = 2000


def split_hands(
    blocks: Iterable[str], starts: Sequence[re.Pattern[str]]
) -> Iterator[tuple[int, int, str]]:
    """Each hand's line number, the place in `starts` of the pattern that began it, and its text."""
    first, kind, text, line = 0, None, "", 1
    try:
        for block in blocks:
            done = 0
            for at, next_kind in beginnings(block, starts):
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


def beginnings(block: str, starts: Sequence[re.Pattern[str]]) -> list[tuple[int, int]]:
    """The patterns are in lower case, since one that ignores case is many times as slow."""
    lowered = block.encode("ascii", "replace").lower().decode()  # of the same length
    found = [
        (each.start(), kind)
        for kind, start in enumerate(starts)
        if _opening(start) in lowered
        for each in start.finditer(lowered)
    ]
    return sorted(each for each in found if not _is_chat(block, each[0]))


@cache
def _opening(start: re.Pattern[str]) -> str:
    """The words that it begins with. Plain text is ruled out sooner than a pattern."""
    return "".join(takewhile(lambda letter: letter.isalpha() or letter in ' "', start.pattern))[:-1]


def _is_chat(block: str, at: int) -> bool:
    if block[at - 1] == "\n":
        return False
    before = block[max(at - _MAX_TEXT_LINE, 0) : at].rpartition("\n")[2]
    after = block[at : at + _MAX_TEXT_LINE].partition("\n")[0]
    return ' said, "' in before and after.rstrip().endswith('"')


def hand_lines(text: str) -> list[str]:
    """Without blank lines. No line of play is long, and searching a long one could take minutes."""
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    return lines if len(text) <= _MAX_TEXT_LINE else [line[:_MAX_TEXT_LINE] for line in lines]


def require_hand_size(text: str) -> None:
    if len(text) > MAX_HAND_LINES and (
        len(text) > MAX_HAND_TEXT or len(hand_lines(text)) > MAX_HAND_LINES
    ):
        raise SkipError(SkipReason.HAND_TOO_LARGE, lines=MAX_HAND_LINES, characters=MAX_HAND_TEXT)
