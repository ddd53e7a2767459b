"""The counting drills, for the player's own system, indices and ramp."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from trainer.blackjack.counting.examples import near_index
from trainer.blackjack.counting.library import indexed_chart
from trainer.blackjack.evaluation.evaluate import DecisionPoint, Standard, evaluate
from trainer.blackjack.game.hand import TEN, VALUES, value_label
from trainer.blackjack.strategy.examples import as_cards
from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.learning.grades import Game
from trainer.practice.drills.drill import Drill, Setup, Syllabus
from trainer.questions.blackjack.count_bet import BetQuestion, counts_by_topic
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.blackjack.running_count import Grouping, TagQuestion, ace_question, countdown
from trainer.questions.blackjack.table_move import edges_of, move_question
from trainer.questions.blackjack.true_count import DEPTHS, SIGNS, tray_question, true_count_question


def _topic(lesson: str) -> str:
    return lesson.partition(":")[2]


def _tags(setup: Setup) -> Syllabus:
    values = {f"count-tag:{value_label(value)}": value for value in VALUES}
    system = setup.counting.method.system
    return Syllabus(
        {lesson: 2.0 if value == TEN else 1.0 for lesson, value in values.items()},
        lambda lesson, rng: TagQuestion(system, *as_cards((values[lesson],), rng)),
    )


def _countdown(grouping: Grouping, setup: Setup) -> Syllabus:
    system = setup.counting.method.system
    return Syllabus(
        {grouping.lesson: 1}, lambda _lesson, rng: countdown(system, grouping, setup.pace, rng)
    )


def _tray(setup: Setup) -> Syllabus:
    return Syllabus(
        {f"discard-tray:{depth}": 1 for depth in DEPTHS},
        lambda lesson, rng: tray_question(setup.rules.decks, _topic(lesson), rng),
    )


def _true_count(setup: Setup) -> Syllabus:
    method, decks = setup.counting.method, setup.rules.decks
    return Syllabus(
        {f"true-count:{sign}": 1 for sign in SIGNS if method.system.is_balanced},
        lambda lesson, rng: true_count_question(method, decks, _topic(lesson), rng),
    )


def _index_plays(setup: Setup) -> Syllabus:
    method = setup.counting.method
    strategy = indexed_chart(setup.rules, method)
    indices = {index.lesson: index for index in strategy.indices}

    def ask(lesson: str, rng: Random) -> PlayQuestion:
        # Few hands may reach a rare index, so the others stand behind it.
        for index in (indices[lesson], *strategy.indices):
            if situation := near_index(index, strategy, method, rng):
                advice = evaluate(DecisionPoint(situation, setup.rules, Standard.INDICES, method))
                return PlayQuestion(advice, setup.bet)
        raise ImpossibleInputError(_("No shoe reaches the indices of these tags."))

    if not indices:
        raise ImpossibleInputError(
            _("Your set has no index plays. Choose one on the Counting page.")
        )
    often = {lesson: strategy.frequency(index) ** 0.3 for lesson, index in indices.items()}
    return Syllabus(often, ask)


def _bets(setup: Setup) -> Syllabus:
    plan = setup.counting.plan()
    counts = {f"count-bet:{topic}": each for topic, each in counts_by_topic(plan.ramp).items()}
    return Syllabus(
        {lesson: len(each) for lesson, each in counts.items()},
        lambda lesson, rng: BetQuestion(plan.method.system, plan.ramp, rng.choice(counts[lesson])),
    )


def _moves(setup: Setup) -> Syllabus:
    system, tactics = setup.counting.method.system, setup.counting.tactics
    if not tactics:
        raise ImpossibleInputError(
            _("You play one hand in every round. Choose other tactics on the Betting page first.")
        )
    return Syllabus(
        {f"table-move:{topic}": 1 for topic in edges_of(tactics)},
        lambda lesson, rng: move_question(system, tactics, _topic(lesson), rng),
    )


def _aces(setup: Setup) -> Syllabus:
    return Syllabus({"ace-count:seen": 1}, lambda _lesson, rng: ace_question(setup.pace, rng))


def _drill(title: str, summary: str, syllabus: Callable[[Setup], Syllabus]) -> Drill:
    divides = syllabus is _true_count
    return Drill(
        title, summary, Game.BLACKJACK, syllabus, is_counting=True, needs_true_count=divides
    )


TAGS = _drill(_("Card tags"), _("What each card adds"), _tags)
SINGLES = _drill(_("Count a deck"), _("One card at a time"), partial(_countdown, Grouping.SINGLES))
PAIRS = _drill(_("Count in pairs"), _("Let two cards cancel"), partial(_countdown, Grouping.PAIRS))
TABLES = _drill(
    _("Count a table"), _("A whole round at a glance"), partial(_countdown, Grouping.TABLES)
)
TRAY = _drill(_("Discard tray"), _("Judge the decks left"), _tray)
TRUE_COUNT = _drill(_("True count"), _("Divide by the decks left"), _true_count)
INDEX_PLAYS = _drill(_("Index plays"), _("Either side of the threshold"), _index_plays)
BETS = _drill(_("Bet the count"), _("Know your ramp"), _bets)
MOVES = replace(_drill(_("Step in or out"), _("Know your tactics"), _moves), needs_tactics=True)
ACES = _drill(_("Count the aces"), _("Keep a side count"), _aces)
