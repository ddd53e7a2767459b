"""From bytes in any usual encoding to text, a block at a time."""

import codecs
import re
from collections.abc import Callable, Iterator

from trainer.poker.histories.limits import MAX_LINE
from trainer.poker.histories.skips import Cause, SkipError

_BLOCK = 1 << 17
_SAMPLE = 4096
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")
_WINDOWS = "hand-history-cp1252"


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """Byte by byte, since files of different encodings get joined into one."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS, _as_windows_text)


def _decoder(head: bytes) -> codecs.IncrementalDecoder:
    encoding = next((name for mark, name in _MARKS if head.startswith(mark)), "utf-8")
    even, odd = head[::2].count(0), head[1::2].count(0)
    if encoding == "utf-8" and abs(even - odd) > len(head) / 4:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    return codecs.getincrementaldecoder(encoding)(_WINDOWS if encoding == "utf-8" else "replace")


def decoded_blocks(read: Callable[[int], bytes]) -> Iterator[str]:
    """Each is some whole lines, and every line ends with a line feed."""
    block = read(_BLOCK)
    sample = _decoder(block[:_SAMPLE]).decode(block[:_SAMPLE])
    if len(_CONTROL.findall(sample)) > max(len(sample) / 50, 2) or set(sample) == {"\0"}:
        raise SkipError(Cause.UNSUPPORTED, "This is a binary file, not a hand history.")
    decoder, rest = _decoder(block[:_SAMPLE]), ""
    while True:
        text = rest + decoder.decode(block, final=not block)
        held = "\r" if block and text.endswith("\r") else ""  # its "\n" may be in the next block
        text = text.removesuffix(held).replace("\0", "").replace("\ufeff", "").replace("\xa0", " ")
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        if len(text) > MAX_LINE and "\n" not in text[: MAX_LINE + 1]:
            raise SkipError(
                Cause.TOO_LARGE,
                f"A line is longer than the limit of {MAX_LINE:,} characters, "
                "so the file was read no further.",
            )
        if not block:
            yield text + "\n"
            return
        end = text.rfind("\n") + 1
        yield text[:end]
        rest, block = text[end:] + held, read(_BLOCK)
