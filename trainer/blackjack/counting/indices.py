"""Index plays, and the strategy that they make together with the chart.

A hand asks up to four questions in turn: surrender, split, double, stand. The first yes is its
play, and with none it hits. An index answers one question by the count; the chart answers the rest.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from trainer.blackjack.counting.systems import count_text
from trainer.blackjack.game.hand import total_of
from trainer.blackjack.game.situation import Action, Situation, Stage
from trainer.blackjack.strategy.chart import LETTERS, Chart, Matrix, Place
from trainer.core.formatting import number

QUESTIONS = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAND)


@dataclass(frozen=True)
class Index:
    place: Place | None
    """None for insurance."""
    action: Action
    otherwise: Action
    threshold: int
    rising: bool
    """Whether `action` is for the threshold and above, or for the counts below it."""
    by_chart: bool
    """Whether the chart takes `action`."""
    break_even: float
    worth: float
    """Minimum bets gained in a round, with a spread of 1 to 8."""
    frequency: float
    """How often a round brings the hand."""

    def takes(self, count: int) -> bool:
        return (count >= self.threshold) is self.rising

    @property
    def title(self) -> str:
        return self.place.title if self.place else "Insurance"

    @property
    def lesson(self) -> str:
        """It does not start with a cell's key, so the chart's progress leaves it out."""
        return f"index:{self.place.key if self.place else 'insurance'}:{self.action}"

    @property
    def deviation(self) -> Action:
        return self.otherwise if self.by_chart else self.action

    @property
    def usual(self) -> Action:
        return self.action if self.by_chart else self.otherwise

    @property
    def when(self) -> str:
        """The counts at which to leave the chart."""
        if self.rising is not self.by_chart:
            return f"{count_text(self.threshold)} or more"
        return f"below {count_text(self.threshold)}"

    @property
    def words(self) -> str:
        return f"{self.deviation.label} {'' if 'below' in self.when else 'at '}{self.when}"


class IndexMiss(StrEnum):
    BASIC = "A basic error"
    MISSED_DEVIATION = "A missed deviation"
    WRONG_COUNT = "A deviation at the wrong count"


@dataclass(frozen=True)
class Ruling:
    action: Action
    by_chart: Action
    index: Index | None
    """The one that made the play leave the chart, or else the nearest to doing so."""


def chart_takes(chart: Chart, place: Place, action: Action) -> bool:
    cell = chart.cells[place]
    return action in (cell.action, cell.fallback)


def place_asked(chart: Chart, place: Place, action: Action) -> Place:
    """An unsplit pair doubles and stands as its total does, unless the chart tells them apart."""
    if place.matrix is not Matrix.PAIR or action in (Action.SURRENDER, Action.SPLIT):
        return place
    points, soft = total_of((place.row, place.row))
    total = Place(Matrix.SOFT if soft else Matrix.HARD, points, place.up)
    alike = all(
        chart_takes(chart, place, each) == chart_takes(chart, total, each) for each in QUESTIONS[2:]
    )
    return total if alike or chart_takes(chart, place, Action.SPLIT) else place


class IndexedChart:
    def __init__(self, chart: Chart, indices: Iterable[Index] = ()) -> None:
        self.chart, self.indices = chart, tuple(indices)
        self._by_question = {(index.place, index.action): index for index in self.indices}

    def index(self, place: Place | None, action: Action) -> Index | None:
        asked = place and place_asked(self.chart, place, action)
        return self._by_question.get((asked, action))

    def takes(self, place: Place | None, action: Action, count: int) -> bool:
        if index := self.index(place, action):
            return index.takes(count)
        if place is None:
            return False
        return chart_takes(self.chart, place_asked(self.chart, place, action), action)

    def rule(self, situation: Situation, count: int) -> Ruling:
        by_chart, place = self.chart.action(situation), self.chart.place(situation)
        legal = situation.legal_actions(self.chart.rules)
        if situation.stage is Stage.PLAY and Action.HIT not in legal:
            return Ruling(by_chart, by_chart, None)
        action: Action = next(a for a in (Action.HIT, Action.DECLINE, Action.PLAY_ON) if a in legal)
        asked: list[Index] = []
        for question in (each for each in (Action.INSURE, *QUESTIONS) if each in legal):
            if index := self.index(place, question):
                asked.append(index)
            if self.takes(place, question, count):
                action = question
                break

        def remoteness(index: Index) -> tuple[bool, float]:
            return index.takes(count) is index.by_chart, abs(count + 0.5 - index.threshold)

        return Ruling(action, by_chart, min(asked, key=remoteness, default=None))

    def kind_of_miss(self, situation: Situation, count: int, played: Action) -> IndexMiss:
        ruling = self.rule(situation, count)
        if played is ruling.by_chart:
            return IndexMiss.MISSED_DEVIATION
        edges = {index.threshold - below for index in self.indices for below in (0, 1)}
        right_elsewhere = any(self.rule(situation, other).action is played for other in edges)
        return IndexMiss.WRONG_COUNT if right_elsewhere else IndexMiss.BASIC


def corner_text(indices: Iterable[Index], place: Place) -> str:
    """A cell's most valuable index: `S≥3` stands at +3 or more, and `H<0` hits below 0."""
    index = next((each for each in indices if each.place == place), None)
    if index is None:
        return ""
    sign = "<" if index.rising is index.by_chart else "≥"
    return LETTERS.get(index.deviation, "N") + sign + number(index.threshold, 0)
