"""Gives each message in the user's language, which is chosen once, as the process starts."""

import os
from functools import cache
from gettext import NullTranslations

ENGLISH = "en"
LANGUAGE_VARIABLE = "TRAINER_LANGUAGE"
"""The language is kept in the environment, so that worker processes inherit it."""


def language() -> str:
    """A tag such as `zh-Hans`."""
    return os.environ.get(LANGUAGE_VARIABLE) or ENGLISH


def _(message: str) -> str:
    return _translations(language()).gettext(message)


def pgettext(context: str, message: str) -> str:
    """For a message whose English has more than one meaning."""
    return _translations(language()).pgettext(context, message)


def ngettext(one: str, many: str, count: int) -> str:
    return _translations(language()).ngettext(one, many, count)


@cache
def _translations(tag: str) -> NullTranslations:
    if tag == ENGLISH:
        return NullTranslations()

    from trainer.core.languages import catalogue

    return catalogue.load(tag)
