"""Finds every message in a checkout, and brings the catalogues up to date with them.

Run it with `python -m trainer.core.languages.extraction`.
"""

import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from trainer.core.disk.bundled import read_toml
from trainer.core.glossary import TERM_CONTEXT

_MARKS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


class Message(NamedTuple):
    text: str
    plural: str | None = None
    context: str | None = None


def sources(root: Path) -> list[Path]:
    return sorted(root.glob("trainer/**/*.py")) + sorted(root.glob("resources/**/*.toml"))


def messages_in(file: Path) -> Iterator[Message]:
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".toml":
        found: list[str] = []

        def note(words: str) -> str:
            found.append(words)
            return words

        read_toml(text, note)
        yield from map(Message, found)
        if file.name == "glossary.toml":
            terms = (key for key in tomllib.loads(text) if key != "translate")
            yield from (Message(term, context=TERM_CONTEXT) for term in terms)
    elif "trainer.core.words" in text:
        for _line, words, _comments, context in extract("python", BytesIO(text.encode()), _MARKS):
            yield (
                Message(words, None, context)
                if isinstance(words, str)
                else Message(words[0], words[1], context)
            )


def placeholders(text: str) -> set[tuple[str, str | None]]:
    """Each one's name and format."""
    return {
        (name, form) for _text, name, form, _kind in Formatter().parse(text) if name is not None
    }


def template(root: Path) -> Catalog:
    """Each message names its files but no lines, which would change with every edit."""
    found = Catalog()
    for file in sources(root):
        place = [(file.relative_to(root).as_posix(), 0)]
        for text, plural, context in messages_in(file):
            found.add((text, plural) if plural else text, locations=place, context=context)
    return found


def write_catalogue(file: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel would take any percent sign for a placeholder
    with file.open("wb") as stream:
        write_po(stream, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def update_catalogues(root: Path) -> None:
    """An empty `.po` file becomes the catalogue of the language that it is named for."""
    wanted = template(root)
    for file in root.glob("resources/languages/*.po"):
        catalogue = read_po(BytesIO(file.read_bytes()), file.stem.replace("-", "_"))
        catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        catalogue.fuzzy = False
        write_catalogue(file, catalogue)


if __name__ == "__main__":
    update_catalogues(Path.cwd())
