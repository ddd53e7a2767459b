"""The terms of both games, each defined once."""

from functools import cache

from trainer.core.disk.bundled import bundled_toml


@cache
def glossary() -> dict[str, str]:
    return bundled_toml("glossary.toml")


def define(term: str) -> str:
    return glossary()[term]
