"""Finding terms in the glossary, by their English names too."""

import re
import unicodedata
from typing import NamedTuple

from trainer.core.glossary import glossary, term_name
from trainer.core.typed import normalised


class GlossaryEntry(NamedTuple):
    key: str
    """The term's English name, which is its id."""
    term: str
    definition: str


def search(query: str) -> list[GlossaryEntry]:
    """The entries that hold every word, best first. Case, accents and hyphens do not matter."""
    words = _words(query)
    entries = [GlossaryEntry(key, term_name(key), text) for key, text in glossary().items()]
    ranked = [
        (place, entry.key.casefold(), entry)
        for entry in entries
        for name in {entry.key, entry.term}
        if (place := _rank(words, name, entry.definition)) is not None
    ]
    return list(dict.fromkeys(entry for *_, entry in sorted(ranked)))


def _rank(words: list[str], name: str, definition: str) -> int | None:
    whole, term = "".join(words), "".join(_words(name))
    short_form, colon, _ = normalised(definition).partition(":")
    if not whole or whole == term or (colon and whole == short_form.casefold()):
        return 0
    if term.startswith(whole) or whole.removesuffix("s") == term:
        return 1
    text = _words(f"{name} {definition}")
    if not all(any(_is_in(word, each) for each in text) for word in words):
        return 4 if len(whole) > 3 and whole in term else None
    return 2 if all(word in term for word in words) else 3


def _is_in(word: str, run: str) -> bool:
    """Chinese has no spaces, so a word of it may start anywhere in a run of characters."""
    return run.startswith(word) if word.isascii() else word in run


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("&", " and "))
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
