"""What the audit view shows: words and figures, ready to print."""

from dataclasses import dataclass
from enum import Enum

from trainer.core.cards import Card
from trainer.core.words import _
from trainer.poker.audit.verdicts import AuditVerdict


@dataclass(frozen=True)
class Figure:
    caption: str
    text: str
    note: str = ""
    explanation: str = ""
    tone: str = ""


class Badge(Enum):
    """A word, a sign and a colour, so that no meaning rests on the colour."""

    CLEAN = (_("{count} clean"), "✓", "good")
    TAINTED = (_("{count} tainted (% won)"), "!", "warn")
    BACKDOOR = (_("{count} backdoor"), "»", "info")
    FEARED = (_("{count} to fear"), "✗", "bad")
    UNCHECKED = (_("{count} by the textbook"), "?", "muted")

    def __init__(self, tally: str, sign: str, token: str) -> None:
        self.tally, self.sign, self.token = tally, sign, token


@dataclass(frozen=True)
class MarkedCard:
    card: Card
    badge: Badge
    details: str
    figure: str = ""


@dataclass(frozen=True)
class Sheet:
    """Whatever is empty is left off the page."""

    title: str
    standing: str = ""
    advice: str = ""
    tone: str = ""
    next_step: str = ""
    warning: str = ""
    steps: tuple[Figure, ...] = ()
    cards: tuple[MarkedCard, ...] = ()
    notes: tuple[AuditVerdict, ...] = ()
    price: tuple[Figure, ...] = ()
    price_note: str = ""
    bettor: tuple[Figure, ...] = ()
    bettor_note: str = ""
    has_semi_bluff: bool = False


def ev_tone(ev: float) -> str:
    return "good" if ev > 0 else "bad" if ev < 0 else ""
