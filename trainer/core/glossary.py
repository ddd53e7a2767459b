"""The terms of both games, each defined once."""

from functools import cache

from trainer.core.disk.bundled import bundled_toml
from trainer.core.words import pgettext

TERM_CONTEXT = "glossary"


@cache
def glossary() -> dict[str, str]:
    """Each definition, under the term's English name, which is its id."""
    return bundled_toml("glossary.toml")


def define(term: str) -> str:
    return glossary()[term]


def term_name(term: str) -> str:
    return pgettext(TERM_CONTEXT, term)
