"""Every hand in some files, folders and archives, one at a time."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from trainer.poker.game.hand_record import HandRecord
from trainer.poker.histories.decoding import decoded_blocks
from trainer.poker.histories.formats import hidden_players, read_text
from trainer.poker.histories.skips import Skip, SkipError, SkipReason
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
        return Skip(self.file, self.line, SkipReason.REPEATED, {"hand": self.record.hand_id})


def hides_names(record: HandRecord) -> bool:
    return any(hidden_players(record))


def hidden_names_note(site: str) -> str:
    return f"{site} gives opponents no lasting names, so go by the figures of its pool."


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

            def blocks() -> Iterator[str]:
                done = 0
                for block in decoded_blocks(file):
                    advance(source.weight * (file.tell() - done) / (source.size or 1))
                    done = file.tell()
                    yield block

            for item in read_text(source.name, blocks()):
                advance(0)  # so that a slow format can be cancelled between its hands
                yield item if isinstance(item, Skip) else Found(source.name, *item)
    except SkipError as error:
        yield error.at(source.name, 0)
    except READ_ERRORS as error:
        yield unreadable(error).at(source.name, 0)
