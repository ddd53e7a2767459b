"""Files in the cache folder. One that is missing, damaged or out of date is simply made again."""

import hashlib
from contextlib import suppress
from pathlib import Path

from trainer.core.disk.files import replacing
from trainer.core.errors import StorageError


def read_cached(path: Path, edition: str) -> bytes | None:
    """Exactly what was written under the same `edition`, or None."""
    with suppress(OSError):
        checksum, _, content = path.read_bytes().partition(b"\n")
        if checksum == _checksum(edition, content):
            return content
    return None


def write_cached(path: Path, edition: str, content: bytes) -> None:
    with suppress(OSError, StorageError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(_checksum(edition, content) + b"\n" + content)


def _checksum(edition: str, content: bytes) -> bytes:
    return hashlib.sha256(edition.encode() + b"\n" + content).hexdigest().encode()
