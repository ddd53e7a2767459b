"""The answer to "Am I ready?": five measures against a goal's bar, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from trainer.core.formatting import day_text, number, percent
from trainer.core.words import _
from trainer.learning.grades import Game
from trainer.learning.readiness import DAYS_NEEDED, FRESH_DAYS, RecentForm
from trainer.practice.course.outline import CourseLesson, Goal


class Criterion(NamedTuple):
    title: str
    figure: str
    detail: str
    share: float
    """How far along it is, from 0 to 1."""
    is_met: bool


@dataclass(frozen=True)
class Readiness:
    goal: Goal
    lessons_done: int
    lessons: int
    awaits_exam: bool
    """Whether an exam is all that is left of them."""
    form: RecentForm
    days: int
    has_today: bool
    last_day: date | None
    weak: Sequence[CourseLesson]
    """Those with too few answers, or too many recent misses. The worst is first."""

    @property
    def is_started(self) -> bool:
        return bool(self.form.answers or self.lessons_done)

    @property
    def has_enough(self) -> bool:
        return self.form.answers >= self.goal.bar.answers

    @property
    def is_accurate(self) -> bool:
        return self.has_enough and self.goal.bar.accepts(self.form.accuracy)

    @property
    def is_quick(self) -> bool:
        return self.form.answers > 0 and self.form.seconds <= self.goal.bar.seconds

    @property
    def is_cheap(self) -> bool:
        return self.has_enough and self.form.loss <= self.goal.bar.loss

    @property
    def is_skilled(self) -> bool:
        """Whether all is met but the days of practice."""
        is_covered = self.lessons_done == self.lessons and not self.weak
        return is_covered and self.is_accurate and self.is_quick and self.is_cheap

    @property
    def is_ready(self) -> bool:
        return self.is_skilled and self.days >= DAYS_NEEDED

    @property
    def verdict(self) -> str:
        if self.is_ready:
            return _("Ready")
        if self.is_skilled:
            return _("Almost ready") if self.days else _("Out of practice")
        return _("Not yet") if self.is_started else _("Not started")

    @property
    def reason(self) -> str:
        """The first thing that stands in the way."""
        form, bar = self.form, self.goal.bar
        if self.is_ready:
            return self.goal.meaning
        if self.lessons_done < self.lessons and not self.awaits_exam:
            return _("Take the lessons first. Only answers given with no help are measured.")
        if not self.has_enough:
            return _("It takes {needed} answers to tell skill from luck. You have {count}.").format(
                needed=bar.answers, count=form.answers
            )
        if not self.is_accurate:
            return _("You still miss too often. Old misses drop out as you practise.")
        if self.awaits_exam:
            return _("Each skill is sound. Now pass the casino exam, which asks them all at once.")
        if self.weak:
            return _("One lesson has yet to be shown: {lesson}.").format(lesson=self.weak[0].title)
        if not self.is_cheap:
            return _("Your misses are few, but they are costly ones.")
        if not self.is_quick:
            return _("You are accurate, but a real table will not wait so long.")
        if self.days or not self.last_day:
            return _("You meet the bar. Show on one more day that it has stuck.")
        return _(
            "You met the bar on {day}. Two short sittings will show that you still do."
        ).format(day=day_text(self.last_day))

    def criteria(self) -> list[Criterion]:
        form, bar, has_any = self.form, self.goal.bar, self.form.answers > 0
        evidence = min(form.answers / bar.answers, 1)
        low, high = map(number, form.loss_interval)
        loss = _("{loss} bets") if self.goal.game is Game.BLACKJACK else _("{loss} bb")
        return [
            Criterion(
                _("Lessons"),
                _("{done} of {all}").format(done=self.lessons_done, all=self.lessons),
                _("Needs all of them"),
                self.lessons_done / self.lessons,
                self.lessons_done == self.lessons,
            ),
            Criterion(
                _("Accuracy"),
                percent(form.accuracy, 1) if has_any else "–",
                _("Needs {share} of your last {needed}. You have given {count}.").format(
                    share=percent(bar.accuracy), needed=bar.answers, count=form.answers
                ),
                evidence * min(form.accuracy / bar.accuracy, 1),
                self.is_accurate,
            ),
            Criterion(
                _("Speed"),
                _("{seconds} s").format(seconds=number(form.seconds, 1)) if has_any else "–",
                _("Needs {seconds:g} s or less for a usual answer").format(seconds=bar.seconds),
                has_any * bar.seconds / max(form.seconds, bar.seconds),
                self.is_quick,
            ),
            Criterion(
                _("Lost in 100 hands"),
                loss.format(loss=number(form.loss)) if has_any else "–",
                (
                    _("Needs {most} or less. Likely {low} to {high}.")
                    if has_any
                    else _("What misses cost you. Needs {most} or less.")
                ).format(most=loss.format(loss=f"{bar.loss:g}"), low=low, high=high),
                evidence * bar.loss / max(form.loss, bar.loss),
                self.is_cheap,
            ),
            Criterion(
                _("Days"),
                _("{done} of {all}").format(done=min(self.days, DAYS_NEEDED), all=DAYS_NEEDED),
                _("Needs practice on {needed} of the last {span} days").format(
                    needed=DAYS_NEEDED, span=FRESH_DAYS
                ),
                min(self.days / DAYS_NEEDED, 1),
                self.days >= DAYS_NEEDED,
            ),
        ]
