"""Which languages there are, and which one this process speaks."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from trainer.core.disk.files import replacing
from trainer.core.words import ENGLISH, LANGUAGE_VARIABLE

_FILE_NAME = "language.txt"
"""Beside the database and not in it, since it is needed before the database can report trouble."""


@cache
def languages() -> tuple[str, ...]:
    """English, and the tag of each catalogue."""
    names = (file.name for file in files("trainer.resources").joinpath("languages").iterdir())
    return ENGLISH, *sorted(name.removesuffix(".po") for name in names if name.endswith(".po"))


def speak(tag: str) -> None:
    """Call it before importing any module with words, since those word their constants then."""
    os.environ[LANGUAGE_VARIABLE] = tag


def chosen_language(folder: Path) -> str | None:
    """What the environment asks for, else what Settings stored. None leaves it to the system."""
    asked = os.environ.get(LANGUAGE_VARIABLE)
    return asked if asked in languages() else stored_language(folder)


def stored_language(folder: Path) -> str | None:
    with suppress(OSError, ValueError):
        if (tag := (folder / _FILE_NAME).read_text(encoding="utf-8-sig").strip()) in languages():
            return tag
    return None


def store_language(folder: Path, tag: str) -> None:
    with replacing(folder / _FILE_NAME) as draft:
        draft.write_text(tag + "\n", encoding="utf-8")


def terminal_locales() -> list[str]:
    """By the variables that gettext reads, and in its order."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    return next(filter(None, map(os.environ.get, variables)), "").split(":")


def best_language(locales: Iterable[str]) -> str:
    """The first that there is a catalogue for. `zh_TW.UTF-8` is `zh-Hant`."""
    spoken = {tag.partition("-")[0] for tag in languages()}
    for name in (each.partition(".")[0].partition("@")[0].replace("_", "-") for each in locales):
        if (base := name.partition("-")[0]) in languages():
            return base
        if base in spoken and (tag := _with_script(name)) in languages():
            return tag
    return ENGLISH


def _with_script(name: str) -> str:
    """A locale seldom names its script, which follows from its country."""
    from babel.core import get_global, parse_locale

    try:
        base, country, script, *_variant = parse_locale(name, sep="-")
    except ValueError:
        return name
    likely = get_global("likely_subtags")
    usual = likely.get(f"{base}_{country}") or likely[base]
    return f"{base}-{script or parse_locale(usual)[2]}"
