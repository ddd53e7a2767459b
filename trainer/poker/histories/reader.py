"""Every hand in some files, folders and archives, one at a time."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from trainer.poker.game.hand_record import HandRecord
from trainer.poker.histories.decoding import decoded_blocks
from trainer.poker.histories.formats import read_text
from trainer.poker.histories.sites import ggpoker, partypoker
from trainer.poker.histories.skips import Cause, Skip, SkipError
from trainer.poker.histories.sources import (
    READ_ERRORS,
    Source,
    list_files,
    size_of,
    sources,
    unreadable,
)


class Found(NamedTuple):
    file: str
    line: int
    record: HandRecord

    def as_repeat(self) -> Skip:
        reason = f"A duplicate: hand {self.record.hand_id} has been read already."
        return Skip(self.file, self.line, Cause.DUPLICATE, reason)


def hides_names(record: HandRecord) -> bool:
    """Whether opponents go by ids that may mean someone else in the next hand."""
    is_new_party = record.site == partypoker.SITE and not record.hand_id.isdigit()
    return record.site == ggpoker.SITE or is_new_party


def hidden_names_note(site: str) -> str:
    return f"{site} shows opponents as ids that may not last, so go by the figures of its pool."


def read_histories(
    paths: Iterable[Path], progress: Callable[[float], None] | None = None
) -> Iterator[Found | Skip]:
    """Repeated hands are not left out. `progress` may raise, to stop the reading."""
    files = list_files(paths)
    total, done = sum(map(size_of, files)) or 1, 0.0

    def advance(weight: float) -> None:
        nonlocal done
        done += weight
        if progress:
            progress(min(done / total, 1.0))

    for path in files:
        for source in sources(path):
            yield from _read_source(source, advance)


def _read_source(source: Source, advance: Callable[[float], None]) -> Iterator[Found | Skip]:
    try:
        with source.open() as file:

            def read(size: int) -> bytes:
                block = file.read(size)
                advance(source.weight * len(block) / (source.size or 1))
                return block

            for item in read_text(source.name, decoded_blocks(read)):
                advance(0)  # so that a slow format can be cancelled between its hands
                yield item if isinstance(item, Skip) else Found(source.name, *item)
    except SkipError as error:
        yield Skip(source.name, 0, error.cause, str(error))
    except READ_ERRORS as error:
        yield Skip(source.name, 0, Cause.UNREADABLE, str(unreadable(error)))
