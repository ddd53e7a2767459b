"""The files behind some paths: folders are walked, and zip archives opened."""

import lzma
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, NoReturn

from trainer.core.errors import MalformedInputError, quoted
from trainer.core.words import _
from trainer.poker.histories.limits import MAX_ARCHIVE_BYTES, MAX_ARCHIVE_FILES, MAX_PACKING
from trainer.poker.histories.skips import SkipError, SkipReason

READ_ERRORS = (OSError, EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_CLUTTER = ("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git")
_SMALL_ARCHIVE = 50_000_000


class Source(NamedTuple):
    name: str
    size: int  # unpacked
    weight: float  # its part of the bytes on disk, for progress
    open: Callable[[], IO[bytes]]


def list_files(paths: Iterable[Path]) -> list[Path]:
    """Raises if a path does not exist, before anything is read."""
    files: list[Path] = []

    def keep_to_report(error: OSError) -> None:
        files.append(Path(error.filename))

    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 (unlike pathlib, it never raises)
            for folder, folders, names in os.walk(path, onerror=keep_to_report):
                folders[:] = sorted(name for name in folders if name not in _CLUTTER)
                files += [Path(folder, name) for name in sorted(names) if name not in _CLUTTER]
        elif os.path.exists(path):  # noqa: PTH110
            files.append(path)
        else:
            raise MalformedInputError(
                _("There is no file or folder {path}.").format(path=quoted(str(path), 200))
            )
    return files


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def sources(path: Path) -> Iterator[Source]:
    """The file itself, or each file in it. Opening one raises if it cannot be read."""
    name, size = os.fsencode(path).decode(errors="replace"), size_of(path)
    try:
        if not path.is_file() and not path.is_dir():
            raise SkipError(SkipReason.NOT_A_FILE)
        with path.open("rb") as file:
            is_archive = file.read(4) in _ZIP_MARKS
        if not is_archive:
            yield Source(name, size, size, lambda: path.open("rb"))
            return
        with zipfile.ZipFile(path) as archive:
            members = _members(archive, size)
            unpacked = sum(member.file_size for member in members) or 1
            for member in members:
                weight = size * member.file_size / unpacked
                opener = partial(_open_member, archive, member)
                yield Source(f"{name}/{member.filename}", member.file_size, weight, opener)
    except SkipError as error:
        yield Source(name, size, size, partial(_refuse, error))
    except (*READ_ERRORS, ValueError, NotImplementedError) as error:
        yield Source(name, size, size, partial(_refuse, unreadable(error)))


def unreadable(error: BaseException) -> SkipError:
    if cause := getattr(error, "strerror", None):
        return SkipError(SkipReason.READ_FAILED, error=cause)
    return SkipError(SkipReason.DAMAGED_ARCHIVE)


def _refuse(error: SkipError) -> NoReturn:
    raise error


def _members(archive: zipfile.ZipFile, size: int) -> list[zipfile.ZipInfo]:
    members = [
        member
        for member in archive.infolist()
        if not member.is_dir() and not set(member.filename.split("/")) & set(_CLUTTER)
    ]
    most = min(MAX_ARCHIVE_BYTES, max(_SMALL_ARCHIVE, size * MAX_PACKING))
    if len(members) > MAX_ARCHIVE_FILES or sum(member.file_size for member in members) > most:
        raise SkipError(
            SkipReason.ARCHIVE_TOO_LARGE,
            files=MAX_ARCHIVE_FILES,
            gigabytes=MAX_ARCHIVE_BYTES // 10**9,
            times=MAX_PACKING,
        )
    if not members:
        raise SkipError(SkipReason.EMPTY_ARCHIVE)
    return members


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise SkipError(SkipReason.LOCKED_ARCHIVE)
    if member.filename.lower().endswith(".zip"):
        raise SkipError(SkipReason.NESTED_ARCHIVE)
    try:
        return archive.open(member)
    except (NotImplementedError, RuntimeError, ValueError):
        raise SkipError(SkipReason.UNKNOWN_PACKING) from None
