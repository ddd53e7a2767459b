"""One run of questions, from a drill or from the review queue."""

from collections import deque
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial
from typing import Protocol

from trainer.core.errors import IllegalActionError, TrainerError
from trainer.core.tasks import Runner
from trainer.core.words import _, pgettext
from trainer.learning.grades import Game
from trainer.practice.session import Session, Stopwatch
from trainer.questions.question import Answered, ChooseOne, Question
from trainer.store import drill_runs
from trainer.store.profile import Profile

SPRINT_SECONDS, SPRINT_PENALTY_SECONDS = 180, 10
POINTS, MOST_BONUS = 10, 10
_WORTH_PRAISE = 0.5  # of the answers right
_MISSED = _("You missed this before. Answer, and the reason appears here.")


class Mode(StrEnum):
    PRACTICE = "practice"
    EXAM_20 = "exam-20"
    EXAM_50 = "exam-50"
    EXAM_100 = "exam-100"
    SPRINT = "sprint"

    @property
    def length(self) -> int | None:
        return int(self.partition("-")[2]) if self.is_silent else None

    @property
    def is_silent(self) -> bool:
        return self.startswith("exam")

    @property
    def label(self) -> str:
        if self.length:
            return _("Exam of {length}").format(length=self.length)
        return _("Sprint") if self is Mode.SPRINT else _("Practice")

    @property
    def description(self) -> str:
        if self is Mode.SPRINT:
            return _(
                "Three minutes. A right answer scores {points}, and up to {most_bonus} more on a "
                "streak. A miss costs {sprint_penalty_seconds} seconds."
            ).format(
                points=POINTS, most_bonus=MOST_BONUS, sprint_penalty_seconds=SPRINT_PENALTY_SECONDS
            )
        if self.length:
            return _("{length} questions, with no feedback until the end.").format(
                length=self.length
            )
        return _("Every answer is explained. Stop when you like.")

    def result(self, points: int) -> str:
        """What a personal best is measured in."""
        if self is Mode.PRACTICE:
            return _("{points} in a row").format(points=points)
        return (
            _("{points} of {length}").format(points=points, length=self.length)
            if self.length
            else pgettext("score", "{points:,} points").format(points=points)
        )


class Supply(Protocol):
    def order(self) -> Callable[[], Question] | None:
        """Work that makes the next question, for the background. None when there are no more."""

    def note(self, answered: Answered) -> None: ...


class ListSupply:
    def __init__(self, makers: Iterable[Callable[[], Question]], about: str = _MISSED) -> None:
        self._makers, self.about = deque(makers), about
        self.length = len(self._makers)

    def order(self) -> Callable[[], Question] | None:
        return self._makers.popleft() if self._makers else None

    def note(self, answered: Answered) -> None:
        """The list is fixed."""


class Quiz:
    """Saves each answer as it is given, and makes each question one step ahead."""

    def __init__(
        self,
        profile: Profile,
        runner: Runner,
        title: str,
        source: str,
        supply: Supply,
        mode: Mode = Mode.PRACTICE,
        best_under: str = "",
    ) -> None:
        """`best_under` is the drill whose personal best this run can set."""
        self._profile, self._runner, self._supply = profile, runner, supply
        self._title, self.mode, self._best_under = title, mode, best_under
        self.length = supply.length if isinstance(supply, ListSupply) else mode.length
        self.on_change: Callable[[], None] = lambda: None
        self.session = Session(profile, source, silent=mode.is_silent)
        self.answers: list[Answered] = []
        self.is_retry, self.shows_score = False, True
        self.reminder = ""
        """What stays in view to help, which keeps the answers out of the scores."""
        self.question: Question | None = None
        self.is_answered = self.is_over = self.is_new_best = False
        self.problem = ""
        self.best: int | None = None
        self._sprint_points, self._spent, self._stopwatch = 0, 0.0, Stopwatch(profile.clock)
        self._lane = f"quiz-{source.partition(':')[0]}"
        self._upcoming: Question | None = None
        self._is_fetching = False

    @property
    def title(self) -> str:
        return _("{title}, again").format(title=self._title) if self.is_retry else self._title

    @property
    def is_asking(self) -> bool:
        return self.question is not None and not self.is_answered and not self.is_over

    @property
    def feedback(self) -> Answered | None:
        """The last answer. It stays for reading, unless it is this hand's answer too."""
        if self.mode.is_silent or not self.answers:
            return None
        last, asked = self.answers[-1], self.question if self.is_asking else None
        is_again = asked is not None and asked.lesson == last.question.lesson
        is_one_answer = isinstance(last.question.form, ChooseOne)
        is_blackjack = last.question.ref.game is Game.BLACKJACK
        return None if is_again and is_one_answer and is_blackjack else last

    @property
    def about(self) -> str:
        if isinstance(self._supply, ListSupply):
            return self._supply.about
        return self.mode.description

    @property
    def headline(self) -> str:
        score = self.session.score
        if self.mode is Mode.SPRINT:
            return self.mode.result(self.points)
        return _("{right} of {answered} right").format(right=score.right, answered=score.answered)

    @property
    def seconds_left(self) -> float:
        """A sprint's clock runs only while a question waits for its answer."""
        thinking = self._stopwatch.read().seconds if self.is_asking else 0
        return max(SPRINT_SECONDS - self._spent - thinking, 0)

    @property
    def points(self) -> int:
        score = self.session.score
        if self.mode is Mode.SPRINT:
            return self._sprint_points
        return score.right if self.mode.length else score.best_streak

    def start(self) -> None:
        self._fetch()

    def answer(self, text: str) -> None:
        """An answer that cannot be read raises, and is not scored."""
        self.check_time()
        if self.question is None or not self.is_asking:
            raise IllegalActionError(_("There is no question to answer now."))
        timing, helped = self._stopwatch.read(), bool(self.reminder)
        answered = self.session.answer(self.question, text, timing, assisted=helped)
        verdict, seconds = answered.verdict, answered.decision.seconds
        self.answers.append(answered)
        self.is_answered = True
        self._spent += seconds + SPRINT_PENALTY_SECONDS * verdict.grade.is_miss
        if not verdict.grade.is_miss:
            self._sprint_points += POINTS + min(max(self.session.score.streak - 1, 0), MOST_BONUS)
        if self.mode.is_silent:  # and unadapted, since a lesson that came back would mark a miss
            self.advance()
        else:
            self._supply.note(answered)
            self.on_change()

    def advance(self) -> None:
        if self.is_over or not self.is_answered:
            return
        self.question, self.is_answered = None, False
        if len(self.answers) == self.length or self._is_out_of_time():
            self.finish()
        else:
            self._ask_upcoming()

    def check_time(self) -> None:
        if self.is_asking and self._is_out_of_time():
            self.finish()

    def finish(self) -> None:
        if self.is_over:
            return
        complete = len(self.answers) == self.length or self._is_out_of_time()
        self.is_over = True
        self._runner.cancel(self._lane)
        if self._best_under and self.answers and (complete or self.mode is Mode.PRACTICE):
            self._save_run()
        self._profile.on_recorded()
        self.on_change()

    def retry(self) -> "Quiz":
        """The misses again, with the answers hidden."""
        supply = ListSupply(partial(lambda q: q, miss.question) for miss in self.session.misses)
        again = Quiz(self._profile, self._runner, self._title, self.session.source, supply)
        again.is_retry = True
        return again

    def _is_out_of_time(self) -> bool:
        return self.mode is Mode.SPRINT and self.seconds_left == 0

    def _save_run(self) -> None:
        drill, score, now = self._best_under, self.session.score, self._profile.clock.now()
        run = partial(drill_runs.add_run, ended_at=now, drill=drill, mode=self.mode)
        with self._profile.reading():
            self.best = drill_runs.personal_bests(self._profile.database, self.mode).get(drill)
        self.is_new_best = self.points > (self.best or 0) and score.accuracy >= _WORTH_PRAISE
        self._profile.saver.add(partial(run, points=self.points, score=score))

    def _fetch(self) -> None:
        make = self._supply.order()
        self._is_fetching = make is not None
        if make:
            self._runner.submit(self._lane, lambda _: make(), self._take, failed=self._fail)

    def _take(self, question: Question) -> None:
        self._upcoming, self._is_fetching = question, False
        if self.question is None:
            self._ask_upcoming()

    def _fail(self, error: TrainerError) -> None:
        self.problem, self._is_fetching = str(error), False
        if self.question is None:
            self.finish()

    def _ask_upcoming(self) -> None:
        self.question, self._upcoming = self._upcoming, None
        if self.question:
            self._stopwatch.start()
            self._fetch()
        elif not self._is_fetching:
            self.finish()
            return
        self.on_change()
