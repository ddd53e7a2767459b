"""Writing a file so that a failure never leaves half of one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from trainer.core.errors import StorageError
from trainer.core.words import _

DRAFT_SUFFIX = ".part"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write. It takes the place of `path` once it is whole and on the disk."""
    draft = path.parent / f".{os.urandom(6).hex()}{DRAFT_SUFFIX}"
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise StorageError(
            _("{path} could not be written: {strerror}.").format(
                path=path, strerror=error.strerror or error
            )
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()
