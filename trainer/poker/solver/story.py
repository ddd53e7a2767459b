"""A spot's title and what led to it, as ids and facts. Saved solves and Review keep them so."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from trainer.core.disk.bundled import bundled_toml
from trainer.core.formatting import clauses, mid_sentence, sentences
from trainer.core.words import _
from trainer.poker.game.hand_record import Street

Phrase: TypeAlias = Sequence[str]
"""Its kind, which is one of those below and never changes, and then its facts."""
TEXT = "text"  # words from a file, as they are
READY_TITLE, READY_STORY = "ready-title", "ready-story"  # a key in `READY_SPOTS`
OWN_TITLE = "own-title"
HAND_TITLE = "hand-title"  # a street, and the hand's number
LATER_TITLE = "later-title"  # a street, and the two names
BETTING = "betting"  # a street, and then a name, a move and an amount for each step

READY_SPOTS = "solver_spots.toml"
USER = ""
"""In place of a name."""

_STEPS = {
    "fold": (_("{name} folds"), _("you fold")),
    "check": (_("{name} checks"), _("you check")),
    "call": (_("{name} calls"), _("you call")),
    "call-for": (_("{name} calls {amount}"), _("you call {amount}")),
    "bet": (_("{name} bets {amount}"), _("you bet {amount}")),
    "raise": (_("{name} raises to {amount}"), _("you raise to {amount}")),
    "allin": (_("{name} goes all-in for {amount}"), _("you go all-in for {amount}")),
}


def move_words(name: str, move: str, amount: str) -> str:
    """`BB bets 2.75`"""
    return _STEPS[move][name == USER].format(name=name, amount=amount)


def story_words(story: Iterable[Phrase]) -> str:
    return sentences(*map(phrase_words, story))


def phrase_words(phrase: Phrase) -> str:
    """Empty for one that this version does not know."""
    try:
        return _words(*phrase)
    except (LookupError, TypeError, ValueError):
        return ""


def _words(kind: str, *facts: str) -> str:
    if kind == TEXT:
        return facts[0]
    if kind == READY_TITLE:
        return str(bundled_toml(READY_SPOTS)["spots"][facts[0]]["title"])
    if kind == READY_STORY:
        return str(bundled_toml(READY_SPOTS)["stories"][facts[0]]["text"])
    if kind == OWN_TITLE:
        return _("Your own spot")
    label, rest = Street[facts[0].upper()].label, facts[1:]
    street = mid_sentence(label)
    if kind == HAND_TITLE:
        return _("Hand {number}, from the {street}").format(number=rest[0], street=street)
    if kind == LATER_TITLE:
        first, second = rest
        return _("{first} against {second}, from the {street}").format(
            first=first, second=second, street=street
        )
    if kind == BETTING:
        steps = clauses(*(move_words(*rest[at : at + 3]) for at in range(0, len(rest), 3)))
        return _("{street}: {actions}.").format(street=label, actions=steps)
    raise LookupError(kind)
