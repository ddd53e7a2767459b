"""A made-up language with no Latin letter, so that a word which escaped translation stands out."""

import re
from gettext import NullTranslations
from string import ascii_letters

from babel.messages.pofile import read_po

from tests.languages.processes import ROOT
from trainer.core.languages import catalogue

_WIDENED = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")

_SAME_IN_ANY_LANGUAGE = re.compile(
    r"""
    <[^<>]+> | &\#?\w+;                              # markup
    | [\w.~:-]*[/\\][\w./\\-]{4,} | [\w*-]*\.[a-z]\w{1,6}\b  # paths and files
    | (?<![a-z])--?[a-z][\w-]* | \{[^{}]*\}          # flags and their choices
    | (?<![A-Za-z])(?:
        [34]-(?i:bet) | 888poker | random
        | (?:(?:10|[2-9TJQKA])[cdhs]?)+[so]?         # cards and ranges
        | Card\ Trainer | English | Chinese
        | Ctrl | Shift | Space | Enter | Esc | Del | Tab
        | bb | EV | VPIP | PFR | GTO | SPR | SCORE | WTSD | WWSF | SD | NL
        | CSV | JSON | PDF | MB | GB | USD | EUR | AF | IP | OOP
        | UTG | LJ | HJ | CO | BTN | SB | BB | MP | [DRP][hsp] | [SH]17 | DAS
        | (?i:Hi-Lo | Hi-Opt(?:\ II?)? | KO | Zen | Omega\ II | Wong | Halves | Illustrious | Fab)
        | PokerStars | GGPoker | PartyPoker | PokerNow | Winamax | TexasSolver
        | Winning\ Poker\ Network | Ignition | iPoker | Open\ Hand\ History | PHH
    )(?![A-Za-z])
    """,
    re.VERBOSE,
)


def widened(text):
    """As an input method in full-width mode types it."""
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text).replace(
        " ", "\u3000"
    )


def _disguised(message):
    parts = _PLACEHOLDER.split(message)
    return "".join(part if n % 2 else part.translate(_WIDENED) for n, part in enumerate(parts))


class _Pseudo(NullTranslations):
    """It knows only the extracted messages, as a real catalogue does."""

    def __init__(self):
        super().__init__()
        with (ROOT / "resources/languages/zh-Hans.po").open("rb") as file:
            self._known = {(m.context, m.id[0] if m.pluralizable else m.id) for m in read_po(file)}

    def pgettext(self, context, message):
        return _disguised(message) if (context, message) in self._known else message

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, many, count):
        return _disguised(many) if (None, one) in self._known else many


def speak_pseudo():
    """In place of whichever language the process has, other than English."""
    catalogue.load = lambda tag: _Pseudo()


def escaped_words(text, names=()):
    """`names` are the user's own texts, which stay as they are."""
    if text.endswith("…") and any(name.startswith(text[:-1]) for name in names):
        return []
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, " ").replace(name.upper(), " ")
    return re.findall(r"[A-Za-z]{2,}", _SAME_IN_ANY_LANGUAGE.sub(" ", text))
