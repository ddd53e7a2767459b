"""A simulated learner with planted weaknesses, to show whether the learning loop teaches.

The learner's assumptions are the constants here, and docs/learning.md states them. Choosing the
questions, grading them, the leak list and the review schedule are the program's own.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import Enum
from functools import cache
from random import Random

from trainer.blackjack.game.rules import Rules
from trainer.learning.decision import Timing
from trainer.learning.mastery import costliest_leaks
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.drill import Setup
from trainer.practice.drills.supply import DrillSupply
from trainer.practice.review.queue import BATCH, Mistakes
from trainer.practice.session import Session
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.question import Answered, Question
from trainer.store import totals
from trainer.store.database import Database
from trainer.store.profile import Clock, Profile
from trainer.store.review_items import Selection

WEAKNESSES = 20
WEAK_ERROR, SLIP = 0.9, 0.01
LEARNED_SHARE = 0.35
"""Each explained answer removes this share of a weakness."""
FORGOTTEN_SHARE = 0.1
"""Overnight, this share of what was learned returns, divided by the times it has been seen."""
QUESTIONS_A_DAY, SECONDS_A_QUESTION = 60, 3.0
GOAL = 0.25
"""The run ends when the weaknesses lose this share of what they lost at first."""
_MOST_DAYS = 400

_SETUP = Setup(Rules(), 10, default_thresholds(6))
_DRILL = DRILLS["everything"]


class Teaching(Enum):
    UNIFORM = "uniform random questions"
    ADAPTIVE = "adaptive drills with review"


class _SteppedClock(Clock):
    moment = datetime(2030, 1, 1, 18, tzinfo=UTC)

    def now(self) -> datetime:
        return self.moment


@dataclass
class _Weakness:
    loss: float
    """Per round, in bets, if it is always played wrong."""
    error: float = WEAK_ERROR
    seen: int = 0


def _second_best(question: Question) -> str:
    assert isinstance(question, PlayQuestion)
    evs = question.advice.odds.evs
    return max((action for action in evs if action != question.right_answer), key=evs.__getitem__)


@cache
def _questions() -> dict[str, Question]:
    """One for each lesson will do, since this learner knows lessons and not pictures."""
    syllabus = _DRILL.syllabus(_SETUP)
    return {lesson: syllabus.ask(lesson, Random(0)) for lesson in syllabus.weights}


def _loss(question: Question) -> float:
    return question.lesson.frequency * question.judge(_second_best(question)).cost


class Learner:
    def __init__(self, seed: int) -> None:
        self._rng, self._clock = Random(seed), _SteppedClock()
        self.profile = Profile(Database(None), seed, self._clock)
        losses = {lesson: _loss(question) for lesson, question in _questions().items()}
        planted = self._rng.sample([key for key, loss in losses.items() if loss > 0], WEAKNESSES)
        self.weaknesses = {lesson: _Weakness(losses[lesson]) for lesson in planted}
        self.questions = 0

    @property
    def loss(self) -> float:
        return sum(each.loss * each.error for each in self.weaknesses.values())

    def answer(self, lesson: str, source: str = "drill", *, learns: bool = True) -> Answered:
        question, weakness = _questions()[lesson], self.weaknesses.get(lesson)
        errs = self._rng.random() < (max(weakness.error, SLIP) if weakness else SLIP)
        choice = _second_best(question) if errs else question.right_answer
        self._clock.moment += timedelta(seconds=10)
        timing = Timing(self._clock.now(), SECONDS_A_QUESTION)
        answered = Session(self.profile, source).answer(question, choice, timing)
        self.questions += 1
        if weakness and learns:
            weakness.error *= 1 - LEARNED_SHARE
            weakness.seen += 1
        return answered

    def sleep(self) -> None:
        self._clock.moment += timedelta(days=1)
        for each in self.weaknesses.values():
            each.error += (WEAK_ERROR - each.error) * FORGOTTEN_SHARE / max(each.seen, 1)


def questions_to_goal(teaching: Teaching, seed: int) -> int:
    learner, rng = Learner(seed), Random(-seed)
    goal, mistakes = learner.loss * GOAL, Mistakes(learner.profile)
    supply, lessons = DrillSupply(_DRILL, _SETUP, {}, rng), list(_questions())
    for _ in range(_MOST_DAYS):
        reviews = BATCH if teaching is Teaching.ADAPTIVE else 0
        due = mistakes.items(Selection(due_only=True), limit=reviews)
        for number in range(QUESTIONS_A_DAY):
            if number < len(due):
                supply.note(learner.answer(due[number].lesson.key, "review"))
            elif teaching is Teaching.ADAPTIVE:
                supply.note(learner.answer(supply.next_lesson()))
            else:
                learner.answer(rng.choice(lessons))
            if learner.loss <= goal:
                break
        if learner.loss <= goal:
            break
        learner.sleep()
    learner.profile.database.close()
    return learner.questions


def leaks_found(seed: int, questions: int) -> tuple[int, int]:
    """How many of the leaks listed were planted, and how many are the costliest planted.

    The learner does not learn here, so that there is something to find.
    """
    learner = Learner(seed)
    supply, profile = DrillSupply(_DRILL, _SETUP, {}, Random(-seed)), learner.profile
    for _ in range(questions):
        supply.note(learner.answer(supply.next_lesson(), learns=False))
    leaks = costliest_leaks(totals.masteries(profile.database), profile.stakes)
    profile.database.close()
    listed, planted = {leak.mastery.lesson.key for leak in leaks}, learner.weaknesses
    costliest = sorted(planted, key=lambda lesson: -planted[lesson].loss)[: len(listed)]
    return len(listed & set(planted)), len(listed & set(costliest))
