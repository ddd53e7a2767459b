"""Index plays, and the strategy that they make together with the chart.

A hand asks up to four questions in turn: surrender, split, double, stand. The first yes is its
play, and with none it hits. An index answers one question by the count; the chart answers the rest.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from trainer.blackjack.counting.systems import count_text
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import ACE
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.game.situation import Action, Situation, Stage
from trainer.blackjack.strategy.chart import LETTERS, Chart, Matrix, Place
from trainer.core.formatting import number
from trainer.core.words import _

QUESTIONS = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAND)
NOTATION = _(
    "In a boxed cell, read down and make the first play that is allowed and whose count is "
    "met. S≥4 is stand at +4 or more, and R<2 is surrender below +2."
)


@dataclass(frozen=True)
class Index:
    place: Place | None
    """None for insurance."""
    action: Action
    threshold: int
    rising: bool = True
    """Whether `action` is for the threshold and above, or for the counts below it."""

    def takes(self, count: int) -> bool:
        return (count >= self.threshold) is self.rising

    @property
    def question(self) -> tuple[Place | None, Action]:
        return self.place, self.action

    @property
    def title(self) -> str:
        return self.place.title if self.place else _("Insurance")

    @property
    def lesson(self) -> str:
        """It does not start with a cell's key, so the chart's progress leaves it out."""
        return f"index:{self.place.key if self.place else 'insurance'}:{self.action}"

    @property
    def words(self) -> str:
        label = _("{play} at {count} or more") if self.rising else _("{play} below {count}")
        return label.format(play=self.action.label, count=count_text(self.threshold))

    def is_allowed_by(self, rules: Rules) -> bool:
        if self.place and self.action is Action.DOUBLE:
            return rules.double.allows(self.place.total)
        if self.action is Action.SURRENDER:
            return rules.surrender is not Surrender.NONE
        return self.action is not Action.SPLIT or rules.max_hands > 1

    def __str__(self) -> str:
        """`hard-16-v-10:stand>=0`."""
        sign = ">=" if self.rising else "<"
        return f"{self.lesson.removeprefix('index:')}{sign}{self.threshold}"

    @classmethod
    def parse(cls, text: str) -> Self:
        key, _, rule = text.partition(":")
        action, sign, threshold = re.split("(>=|<)", rule)
        place = None if key == "insurance" else Place.from_key(key)
        return cls(place, Action(action), int(threshold), sign == ">=")


class IndexMiss(StrEnum):
    BASIC = "basic"
    MISSED_DEVIATION = "missed-deviation"
    WRONG_COUNT = "wrong-count"

    @property
    def sentence(self) -> str:
        return {
            IndexMiss.BASIC: _("A basic error."),
            IndexMiss.MISSED_DEVIATION: _("A missed deviation."),
            IndexMiss.WRONG_COUNT: _("A deviation at the wrong count."),
        }[self]


@dataclass(frozen=True)
class Ruling:
    action: Action
    by_chart: Action
    index: Index | None
    """The one that made the play leave the chart, or else the nearest to doing so."""


def chart_takes(chart: Chart, place: Place | None, action: Action) -> bool:
    return place is not None and action in (chart.cells[place].action, chart.cells[place].fallback)


def place_asked(chart: Chart, place: Place, action: Action) -> Place:
    """An unsplit pair doubles and stands as its total does, unless the chart tells them apart."""
    if place.matrix is not Matrix.PAIR or action in (Action.SURRENDER, Action.SPLIT):
        return place
    total = place.as_total
    alike = all(
        chart_takes(chart, place, each) == chart_takes(chart, total, each) for each in QUESTIONS[2:]
    )
    return total if alike or chart_takes(chart, place, Action.SPLIT) else place


class IndexedChart:
    def __init__(self, chart: Chart, indices: Iterable[Index] = ()) -> None:
        """An index for a play that the rules forbid is left out."""
        self.chart = chart
        self.indices = tuple(each for each in indices if each.is_allowed_by(chart.rules))
        self._by_question = {index.question: index for index in self.indices}

    def index(self, place: Place | None, action: Action) -> Index | None:
        own = self._by_question.get((place, action))
        if place is None or place.matrix is not Matrix.PAIR:
            return own
        is_split = chart_takes(self.chart, place, Action.SPLIT)
        is_reached = not is_split or (place, Action.SPLIT) in self._by_question
        if own and (is_reached or action is Action.SURRENDER):
            return own
        asked = place_asked(self.chart, place, action)
        # 7,7 against a ten is not split, so it surrenders when any other 14 does.
        if action is Action.SURRENDER and self.chart.cells[place].action is Action.HIT:
            asked = place if chart_takes(self.chart, place.as_total, action) else place.as_total
        return self._by_question.get((asked, action))

    def takes(self, place: Place | None, action: Action, count: int) -> bool:
        if index := self.index(place, action):
            return index.takes(count)
        return chart_takes(self.chart, place and place_asked(self.chart, place, action), action)

    def leaves_chart(self, index: Index, count: int) -> bool:
        return index.takes(count) is not chart_takes(self.chart, *index.question)

    def rule(self, situation: Situation, count: int) -> Ruling:
        by_chart, place = self.chart.action(situation), self.chart.place(situation)
        legal = situation.legal_actions(self.chart.rules)
        if situation.stage is Stage.PLAY and Action.HIT not in legal:
            return Ruling(by_chart, by_chart, None)
        action: Action = next(a for a in (Action.HIT, Action.DECLINE, Action.PLAY_ON) if a in legal)
        asked: list[Index] = []
        pair = Place(Matrix.PAIR, situation.values[0], situation.up)
        for question in (each for each in (Action.INSURE, *QUESTIONS) if each in legal):
            at = pair if situation.is_pair and question in QUESTIONS[2:] else place
            if index := self.index(at, question):
                asked.append(index)
            if self.takes(at, question, count):
                action = question
                break

        def remoteness(index: Index) -> tuple[bool, float]:
            return not self.leaves_chart(index, count), abs(count + 0.5 - index.threshold)

        return Ruling(action, by_chart, min(asked, key=remoteness, default=None))

    def kind_of_miss(self, situation: Situation, count: int, played: Action) -> IndexMiss:
        if played is self.chart.action(situation):
            return IndexMiss.MISSED_DEVIATION
        edges = {index.threshold - below for index in self.indices for below in (0, 1)}
        right_elsewhere = any(self.rule(situation, other).action is played for other in edges)
        return IndexMiss.WRONG_COUNT if right_elsewhere else IndexMiss.BASIC

    def bearing_on(self, situation: Situation) -> tuple[Index, ...]:
        """The indices for any hand with this total against this card."""
        place = self.chart.place(situation)
        total = place and place.as_total
        alike = (each for each in self.indices if (each.place and each.place.as_total) == total)
        return tuple(sorted(alike, key=str))

    def frequency(self, index: Index) -> float:
        """How often a round brings the hand."""
        if index.place is None:
            return fresh_shoe(1)[ACE - 1] / sum(fresh_shoe(1))
        cell = self.chart.cells[index.place]
        return cell.two_cards.chance + cell.longer.chance * (index.action is Action.STAND)

    def lines(self, place: Place) -> list[str]:
        """The cell as `NOTATION` describes it. Empty where no index bears on it."""
        return [
            LETTERS[step.action] + ("≥" if step.rising else "<") + number(step.threshold, 0)
            if isinstance(step, Index)
            else LETTERS[step]
            for step in self._steps(place)
        ]

    def words(self, place: Place) -> str:
        """The same lines, written out."""
        steps = (
            step.words if isinstance(step, Index) else step.label for step in self._steps(place)
        )
        listed = [f"{position}. {words}" for position, words in enumerate(steps, 1)]
        return "\n".join([_("The first of these that you can:"), *listed]) if listed else ""

    def _steps(self, place: Place) -> list[Index | Action]:
        steps: list[Index | Action] = []
        for action in QUESTIONS:
            if index := self.index(place, action):
                steps.append(index)
            elif self.takes(place, action, 0):
                steps.append(action)
                if action in (Action.SPLIT, Action.STAND):
                    break
        else:
            steps.append(Action.HIT)
        return steps if any(isinstance(step, Index) for step in steps) else []
