"""From a file's bytes to text, a block at a time."""

import io
from collections.abc import Iterator
from typing import IO

from trainer.core.disk.encoding import encoding_of
from trainer.poker.histories.limits import ENCODING_SAMPLE, MAX_LINE
from trainer.poker.histories.skips import SkipError, SkipReason

_BLOCK = 1 << 17  # characters


def decoded_blocks(file: IO[bytes]) -> Iterator[str]:
    """Each is some whole lines, and every line ends with a line feed."""
    if not (encoding := encoding_of(file.read(ENCODING_SAMPLE))):
        raise SkipError(SkipReason.BINARY_FILE)
    file.seek(0)
    with io.TextIOWrapper(file, encoding, "replace") as text:
        while block := text.read(_BLOCK):
            whole = block.rfind("\n") + 1
            block += text.readline(MAX_LINE + 1 - (len(block) - whole))
            if is_too_long := len(block) - whole > MAX_LINE and block[-1] != "\n":
                block = block[:whole]
            yield _tidied(block if block.endswith("\n") else block + "\n")
            if is_too_long:
                raise SkipError(SkipReason.LINE_TOO_LONG, most=MAX_LINE)


def _tidied(text: str) -> str:
    """Without what exports and word processors do to text."""
    for mark, plain in (("\0", ""), ("\ufeff", ""), ("\xa0", " "), (" – ", " - ")):
        if mark.strip(" ") in text:  # one character is found far sooner
            text = text.replace(mark, plain)
    return text
