"""Where one page can send the user, and what it can hand to the page that opens."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeAlias

from trainer.learning.grades import Game
from trainer.practice.activities import (
    Activity,
    DrillMistake,
    DrillQuestions,
    DrillRealLeak,
    ReviewDue,
    TakeDrill,
)

if TYPE_CHECKING:  # these are slow to import, and this module is on the way to first paint
    from trainer.analysis.solver.from_hand import Moment
    from trainer.poker.bots.ring import LineUp
    from trainer.poker.evaluation.point import DecisionPoint
    from trainer.practice.holdem.played_hand import Replay


@dataclass(frozen=True)
class ImportFiles:
    paths: tuple[Path, ...]


@dataclass(frozen=True)
class SolveReadySpot:
    key: str


class Deal:
    """Asks a table to deal, if it is between hands."""


Payload: TypeAlias = (
    "Activity | Deal | ImportFiles | SolveReadySpot | Moment | Replay | LineUp | DecisionPoint"
    " | None"
)


@dataclass(frozen=True)
class Route:
    pages: tuple[str, ...] = ()
    """The ids of a tab and of the pages inside it. Where they end, the last page open stays."""
    payload: Payload = None

    @classmethod
    def to(cls, *pages: str, payload: Payload = None) -> Self:
        return cls(pages, payload)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads the form that `str` gives, in which the last page is stored."""
        return cls(tuple(filter(None, text.split("/"))))

    def __str__(self) -> str:
        return "/".join(self.pages)

    @property
    def first(self) -> str | None:
        return self.pages[0] if self.pages else None

    @property
    def rest(self) -> "Route":
        """What the first page is opened with."""
        return Route(self.pages[1:], self.payload)


TODAYS_PLAN = Route.to("today", "home")
NEXT_LESSON = Route.to("today", "study")
BLACKJACK_TABLE = Route.to("blackjack", "table")
STRATEGY_CHART = Route.to("blackjack", "chart")
CASINO_EXAM = Route.to("blackjack", "exam")
OUTS = Route.to("poker", "outs")
HOLDEM_TABLE = Route.to("poker", "table")
PLAYERS = Route.to("poker", "players")
RANGES = Route.to("poker", "ranges")
SOLVER = Route.to("poker", "solver")
SOLVER_EXPLOIT = Route.to("poker", "solver", "exploit")
OPPONENT_TYPES = Route.to("poker", "opponents")
DRILLS = Route.to("drills")
REVIEW = Route.to("review")
REVIEW_DUE = Route.to("review", payload=ReviewDue())
GLOSSARY = Route.to("lab", "glossary")


def lab(*pages: str) -> Route:
    return Route.to("lab", *pages)


def drill(key: str) -> Route:
    return activity(TakeDrill(key))


def activity(wanted: Activity) -> Route:
    match wanted:
        case TakeDrill() | DrillQuestions():
            return Route(DRILLS.pages, wanted)
        case DrillRealLeak():
            return Route((*PLAYERS.pages, "leaks"), wanted)
        case ReviewDue():
            return REVIEW_DUE
        case DrillMistake():
            return Route(REVIEW.pages, wanted)
        case _:
            return Route(NEXT_LESSON.pages, wanted)


def dealing(game: Game) -> Route:
    return Route((HOLDEM_TABLE if game is Game.POKER else BLACKJACK_TABLE).pages, Deal())


def importing(paths: Sequence[Path] = ()) -> Route:
    """With no paths, the dialog asks for some."""
    return Route(PLAYERS.pages, ImportFiles(tuple(paths)))


def holdem_table(shown: "Replay | LineUp") -> Route:
    return Route(HOLDEM_TABLE.pages, shown)


def solver(spot: "SolveReadySpot | Moment") -> Route:
    return Route.to("poker", "solver", "study", payload=spot)


def preflop_chart(point: "DecisionPoint") -> Route:
    return Route.to("poker", "preflop", payload=point)


def ready_spot(key: str) -> Route:
    return solver(SolveReadySpot(key))
