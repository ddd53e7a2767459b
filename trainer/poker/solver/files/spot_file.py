"""Reads a spot from a file: our JSON, or input for TexasSolver's console."""

import json
import re
from collections.abc import Iterator
from dataclasses import astuple, replace
from pathlib import Path

from trainer.core.disk.encoding import encoding_of
from trainer.core.errors import MalformedInputError, StorageError
from trainer.core.formatting import mid_sentence
from trainer.core.typed import normalised
from trainer.core.words import _
from trainer.poker.solver.files.spot_json import spot_from_json
from trainer.poker.solver.files.texas_input import read_texas_input
from trainer.poker.solver.spot import ALL_IN, STREETS, Side, Sizes, SolverSpot, SpotFile

MAX_SPOT_FILE = 1_000_000
_COARSE_POT, _UNLIKELY_SIZE = 20, 20


def read_spot_file(path: Path) -> SpotFile:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_SPOT_FILE + 1)
    except OSError as error:
        raise StorageError(
            _("{path} could not be read: {error}.").format(path=path, error=error.strerror or error)
        ) from None
    if len(content) > MAX_SPOT_FILE:
        raise MalformedInputError(
            _("{name} is too large: a spot is at most 1 MB.").format(name=path.name)
        )
    text = normalised(content.decode(encoding_of(content) or "ascii", "replace")).replace(
        "\ufeff", ""
    )
    if not text.strip():
        raise MalformedInputError(_("{name} is empty.").format(name=path.name))
    is_commands = re.search(r"^[ \t]*set_", text, re.IGNORECASE | re.MULTILINE)
    if not is_commands and (text.lstrip()[0] == "[" or "{" in text):
        read = SpotFile(spot_from_json(_spot_object(text, path.name)))
    elif is_commands:
        read = read_texas_input(text)
    else:
        raise MalformedInputError(
            _("{name} is not a spot in JSON, a TexasSolver input file or a saved solve.").format(
                name=path.name
            )
        )
    return replace(read, notes=(*read.notes, *_doubts(read.spot)))


def _doubts(spot: SolverSpot) -> Iterator[str]:
    """What is valid, but likely not what was meant."""
    for street in STREETS:
        name, pair = mid_sentence(street.label), [spot.sizes_for(street, side) for side in Side]
        if street < spot.street and pair != [Sizes(), Sizes()]:
            yield _("The {street} has passed on this board, so its sizes are not used.").format(
                street=name
            )
        elif street >= spot.street and not any(each.bets or each.donks for each in pair):
            yield _("The {street} has no bet size, so both players check it through.").format(
                street=name
            )
    lists = (given for pair in spot.sizes.values() for s in pair for given in astuple(s) if given)
    sizes = [size for given in lists for size in given if size != ALL_IN]
    if sizes and spot.pot < _COARSE_POT:
        yield (
            _(
                "Bets round to whole chips, which is coarse with a pot of {pot:g}: multiply the "
                "pot and the stack by 100 for finer sizes."
            ).format(pot=spot.pot)
        )
    if sizes and max(sizes) >= _UNLIKELY_SIZE:
        yield _("One size is {sizes:g} times the pot. In JSON, half of the pot is 0.5.").format(
            sizes=max(sizes)
        )


def _spot_object(text: str, name: str) -> object:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        problem, line, column = error.msg.lower().removesuffix(" at"), error.lineno, error.colno
        raise MalformedInputError(
            _("{name} is not valid JSON: {problem} at line {line}, column {column}.").format(
                name=name, problem=problem, line=line, column=column
            )
        ) from None
    except (RecursionError, ValueError):
        raise MalformedInputError(
            _("{name} is JSON, but nothing like a spot.").format(name=name)
        ) from None
    if isinstance(data, list):
        if len(data) != 1:
            raise MalformedInputError(
                _("{name} is a list of {data}: give just one spot.").format(
                    name=name, data=len(data)
                )
            )
        data = data[0]
    return data.get("spot", data) if isinstance(data, dict) else data
