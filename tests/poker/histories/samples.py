"""The project's own made-up files, and reading text as if it were one."""

import io
from pathlib import Path

from trainer.poker.histories.decoding import decoded_blocks
from trainer.poker.histories.formats import read_text
from trainer.poker.histories.skips import Skip, SkipError

SAMPLES = Path(__file__).parents[2] / "data" / "histories"
ONE_HAND = {path.stem: path.read_text("utf-8") for path in sorted(SAMPLES.glob("one-hand/*"))}
WRITTEN = {path.stem: path.read_text("utf-8") for path in sorted(SAMPLES.glob("*.txt"))}


def read(content):
    """Each hand's record, or the `Skip` in its place."""
    file = io.BytesIO(content if isinstance(content, bytes) else content.encode())
    found = []
    try:
        for item in read_text("file", decoded_blocks(file.read)):
            found.append(item if isinstance(item, Skip) else item[1])
    except SkipError as error:
        found.append(Skip("file", 0, error.cause, str(error)))
    return found
