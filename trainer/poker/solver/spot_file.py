"""Reads a spot from a file: our JSON, or input for TexasSolver's console."""

import json
from pathlib import Path

from trainer.core.errors import MalformedInputError, StorageError
from trainer.poker.solver.spot import SpotFile
from trainer.poker.solver.spot_json import spot_from_json
from trainer.poker.solver.texas_input import read_texas_input

MAX_SPOT_FILE = 1_000_000

__all__ = ["SpotFile", "read_spot_file"]


def read_spot_file(path: Path) -> SpotFile:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_SPOT_FILE + 1)
    except OSError as error:
        raise StorageError(f"{path} could not be read: {error.strerror or error}.") from None
    if len(content) > MAX_SPOT_FILE:
        raise MalformedInputError(f"{path.name} is too large: a spot is at most 1 MB.")
    text = _decoded(content).replace("\ufeff", "").replace("\xa0", " ")
    if not text.strip():
        raise MalformedInputError(f"{path.name} is empty.")
    if text.lstrip()[0] in "{[":
        return SpotFile(spot_from_json(_spot_object(text, path.name)))
    if "set_" in text.lower():
        return read_texas_input(text)
    raise MalformedInputError(
        f"{path.name} is not a spot in JSON, a TexasSolver input file or a saved solve."
    )


def _decoded(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeError:
        return content.decode("cp1252", "replace")


def _spot_object(text: str, name: str) -> object:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedInputError(
            f"{name} is not valid JSON: {error.msg.lower().removesuffix(' at')} "
            f"at line {error.lineno}, column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        raise MalformedInputError(f"{name} is JSON, but nothing like a spot.") from None
    if isinstance(data, list):
        if len(data) != 1:
            raise MalformedInputError(f"{name} is a list of {len(data)}: give just one spot.")
        data = data[0]
    return data.get("spot", data) if isinstance(data, dict) else data
