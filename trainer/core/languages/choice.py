"""Which languages there are, and which one this process speaks."""

import argparse
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files

from trainer.core.words import ENGLISH, LANGUAGE_VARIABLE


@cache
def languages() -> tuple[str, ...]:
    """English, and the tag of each catalogue."""
    names = (file.name for file in files("trainer.resources").joinpath("languages").iterdir())
    return ENGLISH, *sorted(name.removesuffix(".po") for name in names if name.endswith(".po"))


def choose_language(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--language", choices=languages())
    with suppress(argparse.ArgumentError):  # the full parser reports it
        if asked := parser.parse_known_args(arguments)[0].language:
            os.environ[LANGUAGE_VARIABLE] = asked
