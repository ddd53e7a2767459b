"""The basic strategy drills. Every answer comes from the chart computed for the user's rules."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from random import Random

from trainer.blackjack.counting.library import chart_for
from trainer.blackjack.evaluation.evaluate import DecisionPoint, evaluate, lesson_key
from trainer.blackjack.game.hand import ACE, UP_CARDS
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.game.situation import Action, Situation, Stage, opening_stage
from trainer.blackjack.strategy.chart import Chart, Matrix, Place
from trainer.blackjack.strategy.examples import (
    as_cards,
    dealing_order,
    hands_in_row,
    typical_weight,
)
from trainer.core.words import _, pgettext
from trainer.learning.grades import Game
from trainer.practice.drills.drill import Drill, Setup, Syllabus
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.blackjack.settlement import LESSON, settlement_question
from trainer.questions.question import ChartScene, Question

_CLOSE, _NEAR_SURRENDER, _OBVIOUS = 0.04, 0.12, 0.2
"""Gaps in EV, in bets."""


@dataclass(frozen=True)
class CellHands:
    """The hands of one cell that are asked at one stage, and are two cards or are more."""

    place: Place
    stage: Stage
    hands: tuple[tuple[int, ...], ...]
    action: Action
    gap: float
    """Between the best action and the next."""
    surrender_gap: float

    @property
    def lesson(self) -> str:
        return lesson_key(self.place, self.action)

    @property
    def is_opening(self) -> bool:
        return len(self.hands[0]) == 2


@lru_cache(maxsize=4)
def cases(rules: Rules) -> tuple[CellHands, ...]:
    chart = chart_for(rules)
    return tuple(case for place in chart.cells for case in _cases_in(chart, place))


def _cases_in(chart: Chart, place: Place) -> Iterator[CellHands]:
    if place.row == 21:  # the table stands a 21 for you
        return
    cell, rng = chart.cells[place], Random(0)
    for opening, evs in ((True, cell.two_cards.evs), (False, cell.longer.evs)):
        # A single deck has only four of each value, and the up card may be one of them.
        hands = tuple(
            hand
            for hand in hands_in_row(place.matrix, place.row)
            if (len(hand) == 2) is opening and hand.count(place.up) < 4
        )
        if not hands or not evs:
            continue
        *cards, up_card = as_cards((*hands[0], place.up), rng)
        best, second = sorted(evs.values(), reverse=True)[:2]
        for stage in dict.fromkeys([opening_stage(tuple(cards), up_card, chart.rules), Stage.PLAY]):
            situation = Situation(tuple(cards), up_card, stage)
            can_surrender = Action.SURRENDER in situation.legal_actions(chart.rules)
            surrender_gap = best - evs[Action.SURRENDER] if can_surrender else float("inf")
            gap = (
                surrender_gap if stage is Stage.EARLY_SURRENDER and surrender_gap else best - second
            )
            if chart.place(situation) == place:
                yield CellHands(place, stage, hands, chart.action(situation), gap, surrender_gap)


def ask(case: CellHands, setup: Setup, rng: Random) -> PlayQuestion:
    (hand,) = rng.choices(case.hands, [typical_weight(hand) for hand in case.hands])
    *cards, up_card = as_cards((*dealing_order(hand, rng), case.place.up), rng)
    situation = Situation(tuple(cards), up_card, case.stage)
    return PlayQuestion(evaluate(DecisionPoint(situation, setup.rules)), setup.bet)


def _syllabus(wanted: Callable[[CellHands], bool], setup: Setup) -> Syllabus:
    by_lesson: dict[str, list[CellHands]] = defaultdict(list)
    for case in filter(wanted, cases(setup.rules)):
        by_lesson[case.lesson].append(case)
    # Obvious plays come up less, and then each action gets an equal share, so that no one answer
    # scores well. An action with few cells is held to a few times their usual share.
    interest = {
        key: 0.25 if first.gap > _OBVIOUS else 1.0 for key, (first, *_others) in by_lesson.items()
    }
    by_action: dict[Action, float] = defaultdict(float)
    for key, (first, *_others) in by_lesson.items():
        by_action[first.action] += interest[key]
    least = max(by_action.values(), default=0) / 4
    weights = {
        key: interest[key] / max(by_action[of[0].action], least) for key, of in by_lesson.items()
    }

    def ask_lesson(lesson: str, rng: Random) -> PlayQuestion:
        options = by_lesson[lesson]
        (case,) = rng.choices(options, [3 if each.is_opening else 1 for each in options])
        return ask(case, setup, rng)

    def are_related(lesson: str, other: str) -> bool:
        a, b = by_lesson[lesson][0].place, by_lesson[other][0].place
        return a.matrix is b.matrix and abs(a.row - b.row) <= 1 and abs(a.column - b.column) <= 3

    return Syllabus(weights, ask_lesson, are_related=are_related)


def _everything(setup: Setup) -> Syllabus:
    plays, insurance = _syllabus(lambda case: True, setup), lesson_key(None, Action.DECLINE)

    def ask_lesson(lesson: str, rng: Random) -> Question:
        if lesson != insurance:
            return plays.ask(lesson, rng)
        *cards, ace = as_cards((min(rng.randint(1, 13), 10), min(rng.randint(2, 13), 10), ACE), rng)
        situation = Situation(tuple(cards), ace, Stage.INSURANCE)
        return PlayQuestion(evaluate(DecisionPoint(situation, setup.rules)), setup.bet)

    return Syllabus(
        {**plays.weights, insurance: sum(plays.weights.values()) / 100},
        ask_lesson,
        are_related=lambda a, b: insurance in (a, b) or plays.are_related(a, b),
    )


def _blank_chart(setup: Setup) -> Syllabus:
    """A row at a time, from left to right."""
    chart = chart_for(setup.rules)
    by_place = {
        case.place: case
        for case in cases(setup.rules)
        if case.is_opening and case.action is chart.cells[case.place].action
    }
    by_lesson = {case.lesson: case for case in by_place.values()}

    def ask_cell(lesson: str, rng: Random) -> PlayQuestion:
        case = by_lesson[lesson]
        # The cards are not shown, so they must be a hand for which the cell's play is the best.
        for hand in rng.sample(case.hands, len(case.hands)):
            question = ask(replace(case, hands=(hand,)), setup, rng)
            if question.advice.odds.best is case.action:
                break
        question.scene = ChartScene(case.place)
        question.prompt = _("{hand}, on your first two cards. What goes in the cell?").format(
            hand=case.place.title
        )
        return question

    def after(lesson: str) -> str | None:
        place = by_lesson[lesson].place
        to_the_right = UP_CARDS[place.column + 1 :]
        return by_place[place._replace(up=to_the_right[0])].lesson if to_the_right else None

    def variety(start: Place) -> float:
        actions = {by_place[start._replace(up=up)].action for up in UP_CARDS}
        return 1.0 if len(actions) > 1 else 0.2

    starts = {case.lesson: variety(place) for place, case in by_place.items() if place.column == 0}
    return Syllabus(starts, ask_cell, after)


def _settlements(setup: Setup) -> Syllabus:
    return Syllabus({LESSON.key: 1}, lambda _lesson, rng: settlement_question(setup.rules, rng))


def _drill(title: str, summary: str, wanted: Callable[[CellHands], bool]) -> Drill:
    return Drill(title, summary, Game.BLACKJACK, partial(_syllabus, wanted))


def _openings_in(matrix: Matrix) -> Callable[[CellHands], bool]:
    return lambda case: case.place.matrix is matrix and case.is_opening


HARD = _drill(_("Hard totals"), _("Two cards with no ace to spare"), _openings_in(Matrix.HARD))
SOFT = _drill(_("Soft totals"), _("An ace that counts as 11"), _openings_in(Matrix.SOFT))
PAIRS = _drill(pgettext("blackjack", "Pairs"), _("When to split"), _openings_in(Matrix.PAIR))
SURRENDER = replace(
    _drill(
        pgettext("blackjack", "Surrender"),
        _("When half is cheaper"),
        lambda case: case.surrender_gap < _NEAR_SURRENDER,
    ),
    refusal=lambda rules: (
        _("Your table has no surrender") if rules.surrender is Surrender.NONE else None
    ),
)
CLOSE_CALLS = _drill(
    _("Close calls"), _("The best play wins by a hair"), lambda case: case.gap < _CLOSE
)
LONG_HANDS = _drill(
    _("Three or more cards"), _("After you have hit"), lambda case: not case.is_opening
)
EVERYTHING = Drill(_("Everything"), _("All of basic strategy"), Game.BLACKJACK, _everything)
BLANK_CHART = Drill(_("Blank chart"), _("Fill it in from memory"), Game.BLACKJACK, _blank_chart)
DEALER_CHECK = Drill(
    _("Check the dealer"), _("Catch wrong totals and payouts"), Game.BLACKJACK, _settlements
)
