"""What the audit view shows: words and figures, ready to print."""

from dataclasses import dataclass
from enum import Enum

from trainer.core.cards import Card
from trainer.poker.audit.verdicts import AuditVerdict

SEMI_BLUFF = "Semi-bluff EV"


@dataclass(frozen=True)
class Figure:
    caption: str
    text: str
    note: str = ""
    explanation: str = ""
    tone: str = ""


class Badge(Enum):
    """A word, a sign and a colour, so that no meaning rests on the colour."""

    CLEAN = ("clean", "✓", "good")
    TAINTED = ("tainted", "!", "warn")
    BACKDOOR = ("backdoor", "»", "info")
    FEARED = ("to fear", "✗", "bad")
    UNCHECKED = ("by the textbook", "?", "muted")

    def __init__(self, word: str, sign: str, token: str) -> None:
        self.word, self.sign, self.token = word, sign, token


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

    @property
    def has_semi_bluff(self) -> bool:
        return any(figure.caption == SEMI_BLUFF for figure in self.bettor)


def ev_tone(ev: float) -> str:
    return "good" if ev > 0 else "bad" if ev < 0 else ""
