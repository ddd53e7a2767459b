"""Finding terms in the glossary."""

import re
import unicodedata
from typing import NamedTuple

from trainer.core.glossary import glossary


class GlossaryEntry(NamedTuple):
    term: str
    definition: str


def search(query: str) -> list[GlossaryEntry]:
    """The entries that hold every word, best first. Case, accents and hyphens do not matter."""
    words = _words(query)
    whole = "".join(words)

    def rank(entry: GlossaryEntry) -> int | None:
        term = "".join(_words(entry.term))
        short_form, colon, _ = entry.definition.partition(":")
        if not whole or whole == term or (colon and whole == short_form.casefold()):
            return 0
        if term.startswith(whole) or whole.removesuffix("s") == term:
            return 1
        text = _words(f"{entry.term} {entry.definition}")
        if not all(any(each.startswith(word) for each in text) for word in words):
            return 4 if len(whole) > 3 and whole in term else None
        return 2 if all(word in term for word in words) else 3

    ranked = [(rank(entry), entry) for entry in map(GlossaryEntry._make, glossary().items())]
    found = [(place, entry.term.casefold(), entry) for place, entry in ranked if place is not None]
    return [entry for *_, entry in sorted(found)]


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("&", " and "))
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
