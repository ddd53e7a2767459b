"""Each lesson's questions: from the drills, the beginners' topics, or the lesson's own deals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.learning.mastery import Mastery, need
from trainer.practice.course.outline import CourseLesson, measured_by
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.drill import Setup
from trainer.questions.blackjack.basics import BlackjackBasicQuestion
from trainer.questions.poker.basics import HoldemBasicQuestion
from trainer.questions.question import Question

_HANDS_ON_A_BOARD = 3
_ASKED_BEFORE = 0.1


class _Source(NamedTuple):
    key: str
    """It ends in the right answer, where that is known beforehand."""
    weight: float
    ask: Callable[[Random], Question]


class LessonQuestions:
    """For one run. Asking may run an engine, so it belongs in the background."""

    def __init__(self, setup: Setup, known: Mapping[str, Mastery], rng: Random) -> None:
        self._setup, self._known, self._rng = setup, known, rng
        self._by_answer: dict[CourseLesson, dict[str, list[_Source]]] = {}
        self._answers: dict[CourseLesson, list[str]] = defaultdict(list)
        self._asked: Counter[str] = Counter()
        self._boards = rng.getrandbits(32)

    def ask(self, lesson: CourseLesson) -> Question:
        """Each right answer comes up equally often, so that no one answer passes a check."""
        if lesson not in self._by_answer:
            self._by_answer[lesson] = defaultdict(list)
            for source in self._sources(lesson):
                self._by_answer[lesson][source.key.rpartition(":")[2]].append(source)
        by_answer, answers = self._by_answer[lesson], self._answers[lesson]
        if not by_answer:
            raise ImpossibleInputError(_("Your settings leave this lesson nothing to ask."))
        if not answers:
            deck = [*by_answer] * (2 if len(by_answer) < 4 else 1)
            answers += self._rng.sample(deck, len(deck))
        sources = by_answer[answers.pop()]
        weights = [
            each.weight
            * need(self._known.get(each.key))
            * _ASKED_BEFORE ** bool(self._asked[each.key])
            for each in sources
        ]
        (source,) = self._rng.choices(sources, weights)
        self._asked[source.key] += 1
        return self.made(source.key, source.ask)

    def made(self, key: str, ask: Callable[[Random], Question]) -> Question:
        """The simulated learner overrides this, to keep one question for each key."""
        return ask(self._rng)

    def _sources(self, lesson: CourseLesson) -> list[_Source]:
        if lesson.deals:
            places = range(len(lesson.deals))
            return [source for place in places for source in self._dealt(*lesson.deal(place))]
        if not lesson.drills:
            return [_Source(key, 1, self._basic(key)) for key in lesson.covers]
        every = [
            _Source(key, weight, partial(syllabus.ask, key))
            for syllabus in (DRILLS[name].syllabus(self._setup) for name in lesson.drills)
            for key, weight in syllabus.weights.items()
        ]
        return [source for source in every if measured_by(source.key) is lesson] or every

    def _basic(self, key: str) -> Callable[[Random], Question]:
        kind, topic = key.split(":")
        if kind == HoldemBasicQuestion.kind:
            return partial(HoldemBasicQuestion.deal, topic)
        settings = {
            "dealer": self._setup.rules.strategy_key,
            "count": str(self._setup.counting.method.system),
        }
        return partial(BlackjackBasicQuestion.deal, topic, setting=settings.get(topic, ""))

    def _dealt(self, line: str, holding: str, move: str) -> list[_Source]:
        from trainer.questions.poker import plain_deals

        if not holding:
            return [
                _Source(f"{line}:{each}", 1, partial(plain_deals.chart_question, line, each))
                for each in plain_deals.plain_hands(line)
            ]

        def ask(rng: Random) -> Question:
            boards = self._boards + self._asked[line] // _HANDS_ON_A_BOARD
            self._asked[line] += 1
            return plain_deals.board_question(line, holding, move, boards, rng)

        return [_Source(f"{line}:{holding}:{move}", 1, ask)]
