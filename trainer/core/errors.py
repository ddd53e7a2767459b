"""Errors whose message is written for the user."""


class TrainerError(Exception):
    """Something the user can put right. The message is one line and names the cause."""


class MalformedInputError(TrainerError):
    """Text that cannot be read."""


class ImpossibleInputError(TrainerError):
    """Input that reads well but cannot happen, such as the same card twice."""


class IllegalActionError(TrainerError):
    """A move that the rules do not allow now. Nothing has changed."""


class StorageError(TrainerError):
    """The user's data cannot be read or written."""


class DamagedDataError(StorageError):
    """A data file whose bytes make no sense."""


class DataInUseError(StorageError):
    """Data that another process has to itself for now."""


class TooNewDataError(StorageError):
    """A data file from a later version of the program."""


def quoted(text: str, limit: int = 24) -> str:
    """The user's text, made short and printable for a one-line message."""
    shown = "".join(c if c.isprintable() else " " for c in text[:limit])
    return f"'{shown}…'" if len(text) > limit else f"'{shown}'"
