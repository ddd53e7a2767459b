"""Chooses a drill's next question, leaning toward what this player gets wrong or is slow at."""

from collections import deque
from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random

from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.learning.mastery import Mastery, need
from trainer.practice.drills.drill import Drill, Setup, Syllabus
from trainer.questions.question import Answered, Question

_FOCUS_SHARE, _ROW_SHARE, _WHOLE_ROW = 0.4, 0.75, 10
_RECENT = 3
_MANY_LESSONS = 20


class DrillSupply:
    def __init__(
        self,
        drill: Drill,
        setup: Setup,
        known: Mapping[str, Mastery],
        rng: Random,
        focus: str = "",
    ) -> None:
        """`focus` is a key, or the start of several. They are mixed with those most like them."""
        self._drill, self._setup, self._rng, self._focus = drill, setup, rng, focus
        self._needs = {lesson: need(mastery) for lesson, mastery in known.items()}
        self._known = dict(known)
        self._recent: deque[str] = deque(maxlen=_RECENT)

    @cached_property
    def _syllabus(self) -> Syllabus:
        return self._drill.syllabus(self._setup)

    @cached_property
    def _members(self) -> dict[str, list[str]]:
        """Each lesson that can be chosen, with those that must follow it."""
        members = {lesson: [lesson] for lesson in self._syllabus.weights}
        for run in members.values():
            while following := self._syllabus.after(run[-1]):
                run.append(following)
        return members

    @cached_property
    def _focused(self) -> list[str]:
        if self._focus in self._members:
            return [self._focus]
        return [each for each in self._members if self._focus and each.startswith(self._focus)]

    def order(self) -> Callable[[], Question]:
        # The needs are copied, so that a seed replays the same however the threads are timed.
        needs = dict(self._needs)
        return lambda: self._syllabus.ask(self.next_lesson(needs), self._rng)

    def note(self, answered: Answered) -> None:
        decision = answered.decision
        lesson, ref = decision.lesson, decision.ref
        before = self._known.get(lesson.key) or Mastery(ref.game, ref.kind, lesson)
        self._known[lesson.key] = before.after(decision)
        self._needs[lesson.key] = need(self._known[lesson.key])

    def next_lesson(self, needs: Mapping[str, float] | None = None) -> str:
        needs = self._needs if needs is None else needs
        following = self._syllabus.after(self._recent[-1]) if self._recent else None
        self._recent.append(following or self._choose(needs))
        return self._recent[-1]

    def _choose(self, needs: Mapping[str, float]) -> str:
        syllabus, unseen = self._syllabus, need(None)
        lessons = list(syllabus.weights)
        if not lessons:
            raise ImpossibleInputError(_("Your settings leave this drill nothing to ask."))
        if focused := self._focused:
            if not self._recent:
                return focused[0]
            focus = self._rng.choice(focused)
            related = [each for each in lessons if syllabus.are_related(focus, each)]
            share = _FOCUS_SHARE if len(focused) < _WHOLE_ROW else _ROW_SHARE
            is_its_turn = self._rng.random() < share
            others = [each for each in related if each not in focused]
            lessons = others if others and not is_its_turn else focused
        elif len(lessons) >= _MANY_LESSONS:
            # Among a few lessons, knowing that none repeats would give answers away.
            lessons = [each for each in lessons if self._members[each][-1] not in self._recent]
        weights = [
            syllabus.weights[each] * max(needs.get(key, unseen) for key in self._members[each])
            for each in lessons
        ]
        return self._rng.choices(lessons, weights)[0]
