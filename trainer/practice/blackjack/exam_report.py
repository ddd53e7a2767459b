"""The report of a casino exam: its marks, whether it is a pass, and each miss with its reason."""

import json
import sqlite3
from dataclasses import astuple, dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from trainer.blackjack.game.hand import value_label
from trainer.blackjack.game.rules import Rules
from trainer.core.formatting import money, percent, sentences
from trainer.core.words import _, ngettext, pgettext
from trainer.learning.decision import QuestionRef
from trainer.learning.grades import Game
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.kinds import question_for
from trainer.questions.question import NO_ANSWER, CountScene, Question
from trainer.store.casino import CasinoTable, records, save_record
from trainer.store.database import Database


class ExamPart(StrEnum):
    """What the exam waits for, which is also what it reports on."""

    PLAY = "play"
    COUNT = "count"
    BET = "bet"

    @property
    def label(self) -> str:
        return {
            ExamPart.PLAY: pgettext("exam", "Play"),
            ExamPart.COUNT: pgettext("exam", "Count"),
            ExamPart.BET: pgettext("exam", "Bets"),
        }[self]

    @property
    def pass_mark(self) -> float:
        return 0.95 if self is ExamPart.PLAY else 0.9


class ExamMark(NamedTuple):
    right: int = 0
    asked: int = 0

    def reaches(self, pass_mark: float) -> bool:
        return self.right >= pass_mark * self.asked - 1e-9

    def __str__(self) -> str:
        return (
            _("{right} of {asked}").format(right=self.right, asked=self.asked)
            if self.asked
            else "–"
        )


class ExamMiss(NamedTuple):
    round_number: int
    ref: QuestionRef
    stake: float
    choice: str


class ExplainedMiss(NamedTuple):
    round_number: int
    situation: str
    played: str
    best: str
    cost: float | None
    """In dollars. None where there is no EV."""
    reason: str


@dataclass(frozen=True)
class ExamRecord:
    ended_at: datetime
    rules: Rules
    seconds: int
    rounds: int
    finished: bool
    net: float
    marks: dict[ExamPart, ExamMark]
    misses: list[ExamMiss]

    @property
    def passed(self) -> bool:
        return self.finished and all(m.reaches(part.pass_mark) for part, m in self.marks.items())

    @property
    def result(self) -> str:
        return (
            _("Passed") if self.passed else _("Not passed") if self.finished else _("Ended early")
        )

    @property
    def words(self) -> str:
        play, count, bet = (percent(part.pass_mark) for part in ExamPart)
        marks = _(
            "A pass is a whole exam with {play} of plays, {count} of counts and {bet} of bets "
            "right."
        ).format(play=play, count=count, bet=bet)
        luck = ngettext(
            "Your result in {count:,} round was {net}, which is mostly luck.",
            "Your result in {count:,} rounds was {net}, which is mostly luck.",
            self.rounds,
        ).format(count=self.rounds, net=money(self.net, signed=True))
        return sentences(marks, luck)

    def explained_misses(self) -> list[ExplainedMiss]:
        """Runs the engine, so keep it off the window's thread."""
        return [_explained(miss, question_for(miss.ref, miss.stake)) for miss in self.misses]


def _explained(miss: ExamMiss, question: Question) -> ExplainedMiss:
    is_late = miss.choice == NO_ANSWER
    verdict = question.judge(question.right_answer if is_late else miss.choice)
    details = []
    if isinstance(question, PlayQuestion):
        hand, count = question.advice.situation, question.advice.graded_count
        title = _("{hand} against {card}").format(hand=hand.ranks(), card=value_label(hand.up))
        details = [count.count.label] if count else []
    else:
        title = question.title
        if isinstance(question.scene, CountScene):
            details = [f"{name} {figure}" for name, figure in question.scene.facts[:1]]
    return ExplainedMiss(
        miss.round_number,
        " · ".join([title, *details]),
        _("Too late") if is_late else question.label(miss.choice),
        question.label(verdict.best),
        verdict.cost * miss.stake if verdict.evs and not is_late else None,
        verdict.explanation,
    )


def save_exam(database: Database, record: ExamRecord) -> None:
    misses = [(number, astuple(ref)[1:], *rest) for number, ref, *rest in record.misses]
    texts = {
        "ended_at": record.ended_at.isoformat(),
        "rules": record.rules.key,
        "marks": json.dumps(record.marks),
        "misses": json.dumps(misses),
    }
    save_record(database, CasinoTable.EXAMS, vars(record) | texts)


def past_exams(database: Database) -> list[ExamRecord]:
    """The newest first."""
    return [_record(row) for row in reversed(records(database, CasinoTable.EXAMS))]


def _record(row: sqlite3.Row) -> ExamRecord:
    return ExamRecord(
        datetime.fromisoformat(row["ended_at"]),
        Rules.parse(row["rules"]),
        row["seconds"],
        row["rounds"],
        bool(row["finished"]),
        row["net"],
        {ExamPart(part): ExamMark(*mark) for part, mark in json.loads(row["marks"]).items()},
        [
            ExamMiss(number, QuestionRef(Game.BLACKJACK, *ref), stake, choice)
            for number, ref, stake, choice in json.loads(row["misses"])
        ],
    )
