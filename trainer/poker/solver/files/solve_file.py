"""A solve on disk: a zip of one JSON header and two plain arrays. See docs/solver-methods.md."""

import json
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

import numpy as np

from trainer.core.disk.files import replacing
from trainer.core.errors import (
    DamagedDataError,
    ImpossibleInputError,
    MalformedInputError,
    StorageError,
    TooNewDataError,
)
from trainer.core.words import _
from trainer.poker.solver import memory
from trainer.poker.solver.files.spot_json import spot_from_json, spot_to_json
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.solve import Solve
from trainer.poker.solver.storage import Stored, is_packed
from trainer.poker.solver.tree import Point, TreeTooLargeError

SUFFIX = ".solve"
FORMAT = 1
MAX_HEADER = 1_000_000

_HEADER, _KIND = "solve.json", "card-trainer-solve"
_ARRAYS = ("strategy.f32", "regrets.f32")
_NUMBER = np.dtype("<f4")
_LARGEST = 1e15
_UNREADABLE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    KeyError,
    OverflowError,
    RuntimeError,  # encrypted, packed in an unknown way, or JSON nested too deep
    TypeError,
    ValueError,
    ImpossibleInputError,
    MalformedInputError,
)


def is_solve_file(path: Path) -> bool:
    """Whether it is meant to be one, even if damaged."""
    try:
        with path.open("rb") as file:
            return path.suffix.lower() == SUFFIX or _HEADER.encode() in file.read(40)[30:]
    except OSError:
        return False


def save_solve(solve: Solve, path: Path, progress: Callable[[float], None] | None = None) -> None:
    """A solve that was stopped first finishes its iteration, so that it goes on the same way."""
    report = progress or (lambda share: None)
    solve.finish_iteration(check=lambda: report(0))
    header = {
        "kind": _KIND,
        "format": FORMAT,
        "spot": spot_to_json(solve.spot),
        "iterations": solve.iterations,
        "history": solve.history,
        "notes": solve.notes,
        "packed": is_packed(solve.weights),
    }
    with replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_HEADER), json.dumps(header))
        for half, storage in enumerate((solve.weights, solve.regrets)):
            with archive.open(_ARRAYS[half], "w", force_zip64=True) as member:
                for point, _shape, done in _parts(solve.game):
                    member.write(solve.game.read(storage, point).astype(_NUMBER).tobytes())
                    report((half + done) / 2)


def load_solve(path: Path, progress: Callable[[float], None] | None = None) -> Solve:
    report = progress or (lambda share: None)
    try:
        with zipfile.ZipFile(path) as archive:
            solve = _solve_of(_header(archive, path), path)
            for half, storage in enumerate((solve.weights, solve.regrets)):
                with archive.open(_ARRAYS[half]) as member:
                    for done in _fill(storage, solve.game, member):
                        report((half + done) / 2)
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise StorageError(
            _("{path} could not be read: {error}.").format(path=path, error=error.strerror)
        ) from None
    except (OSError, *_UNREADABLE):
        raise DamagedDataError(
            _("{name} is damaged, or is not a saved solve: solve the spot again.").format(
                name=path.name
            )
        ) from None
    return solve


def _parts(game: SolverGame) -> Iterator[tuple[Point, tuple[int, int, int], float]]:
    """Each decision in the file's order, its shape, and the share done after it."""
    done = 0
    for boards, points in zip(game.boards, game.layout.decisions, strict=True):
        for point in points:
            assert point.player is not None
            done += len(boards) * len(point.actions) * game.layout.widths[point.player]
            shape = len(boards), len(point.actions), len(game.combos[point.player])
            yield point, shape, done / game.size


def _header(archive: zipfile.ZipFile, path: Path) -> Any:  # noqa: ANN401
    with archive.open(_HEADER) as member:
        header = json.loads(member.read(MAX_HEADER))
    if header["kind"] != _KIND or type(header["format"]) is not int or header["format"] < 1:
        raise ValueError("not a solve")
    if header["format"] > FORMAT:
        raise TooNewDataError(
            _("{name} was saved by a later version of Card Trainer: update to open it.").format(
                name=path.name
            )
        )
    return header


def _solve_of(header: Any, path: Path) -> Solve:  # noqa: ANN401
    iterations = header["iterations"]
    history = tuple((int(done), float(found)) for done, found in header["history"])
    if type(iterations) is not int or not 0 <= iterations < _LARGEST:
        raise ValueError("not a count")
    if not all(0 <= done <= iterations and 0 <= found < _LARGEST for done, found in history):
        raise ValueError("not a history")
    spot = spot_from_json(header["spot"])
    packed = header.get("packed") is True
    if (needed := SolverGame(spot, packed=packed).bytes) > (room := memory.available_bytes()):
        raise TreeTooLargeError(
            _(
                "{name} needs {needed} of memory, and only {room} is available: close other "
                "programs, and try again."
            ).format(name=path.name, needed=memory.bytes_text(needed), room=memory.bytes_text(room))
        )
    solve = Solve(spot, memory_limit=room, packed=packed)
    solve.iterations, solve.history = iterations, history
    solve.notes = {str(key): str(note) for key, note in dict(header["notes"]).items()}
    return solve


def _fill(storage: Stored, game: SolverGame, member: IO[bytes]) -> Iterator[float]:
    """Reads no more than the spot has room for. zipfile checks the checksum at the end."""
    for point, shape, done in _parts(game):
        content = member.read(_NUMBER.itemsize * int(np.prod(shape)))
        numbers = np.frombuffer(content, _NUMBER).reshape(shape)
        if not (np.abs(numbers) < _LARGEST).all():
            raise ValueError("not numbers")
        game.write(storage, point, numbers)
        yield done
    if member.read(1):
        raise ValueError("too long")
