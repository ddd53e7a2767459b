"""Every hand in some files, folders and archives, one at a time."""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, Generic, NamedTuple, TypeAlias, TypeVar

from trainer.core.formatting import listed
from trainer.core.parallel import map_on_all_cores
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.histories.decoding import decoded_blocks
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.formats import hand_jobs, hidden_players
from trainer.poker.histories.settlement import settle
from trainer.poker.histories.skips import Skip, SkipError, SkipReason
from trainer.poker.histories.sources import (
    READ_ERRORS,
    Source,
    list_files,
    size_of,
    sources,
    unreadable,
)

T = TypeVar("T")
_Job: TypeAlias = tuple[str, int, Callable[[], HandDraft]] | Skip

READ_ALONE = 3000
"""Hands. Other processes take about as long to start as these take to read."""
_BATCH = 150


class Found(NamedTuple):
    file: str
    line: int
    record: HandRecord

    def as_repeat(self) -> Skip:
        return Skip(self.file, self.line, SkipReason.REPEATED, {"hand": self.record.hand_id})


class Digested(NamedTuple, Generic[T]):
    file: str
    line: int
    site: str
    hand_id: str
    digest: T

    def as_repeat(self) -> Skip:
        return Skip(self.file, self.line, SkipReason.REPEATED, {"hand": self.hand_id})


def hides_names(record: HandRecord) -> bool:
    return any(hidden_players(record))


def hidden_names_note(*sites: str) -> str:
    return _(
        "Opponents have no lasting names on {sites}, so go by the figures of the pool."
    ).format(sites=listed(sites))


def read_histories(
    paths: Iterable[Path], progress: Progress | None = None
) -> Iterator[Found | Skip]:
    """Repeated hands are not left out. `progress` may raise, to stop the reading."""
    return map(_read, _jobs(paths, progress))


def digest_histories(
    paths: Iterable[Path], digest: Callable[[HandRecord], T], progress: Progress | None = None
) -> Generator[Digested[T] | Skip, None, None]:
    """The same on every core. A record is slow to hand over, so only its digest comes back."""
    work = partial(_digested, digest)
    return map_on_all_cores(work, _jobs(paths, progress), alone=READ_ALONE, batch=_BATCH)


def read_file(name: str, file: IO[bytes]) -> Iterator[Found | Skip]:
    """For text that is on no disk, such as a pasted hand."""
    return map(_read, _jobs_in(Source(name, 0, 0, lambda: file), lambda weight: None))


def _read(job: _Job) -> Found | Skip:
    if isinstance(job, Skip):
        return job
    file, line, read = job
    try:
        return Found(file, line, settle(read()))
    except SkipError as error:
        return error.at(file, line)


def _digested(digest: Callable[[HandRecord], T], job: _Job) -> Digested[T] | Skip:
    if isinstance(found := _read(job), Skip):
        return found
    file, line, record = found
    return Digested(file, line, record.site, record.hand_id, digest(record))


def _jobs(paths: Iterable[Path], progress: Progress | None) -> Iterator[_Job]:
    files = list_files(paths)
    total, done = sum(map(size_of, files)) or 1, 0.0

    def advance(weight: float) -> None:
        nonlocal done
        done += weight
        if progress:
            progress(min(done / total, 1.0))

    for path in files:
        for source in sources(path):
            yield from _jobs_in(source, advance)


def _jobs_in(source: Source, advance: Callable[[float], None]) -> Iterator[_Job]:
    try:
        with source.open() as file:

            def blocks() -> Iterator[str]:
                done = 0
                for block in decoded_blocks(file):
                    advance(source.weight * (file.tell() - done) / (source.size or 1))
                    done = file.tell()
                    yield block

            for count, (line, read) in enumerate(hand_jobs(blocks())):
                if not count % _BATCH:
                    advance(0)  # so that a log, which is read whole, can be cancelled after that
                yield source.name, line, read
    except SkipError as error:
        yield error.at(source.name, 0)
    except READ_ERRORS as error:
        yield unreadable(error).at(source.name, 0)
