"""The score of a session, and its misses."""

from PySide6.QtWidgets import QWidget

from trainer.core.formatting import percent
from trainer.core.glossary import define
from trainer.core.words import _
from trainer.practice.session import Session
from trainer.questions.prices import lost_text
from trainer.questions.question import Answered
from trainer.ui.theme import GRADE_TONES
from trainer.ui.widgets.basics import Stat, row
from trainer.ui.widgets.models import Field

MISS_FIELDS: list[Field[Answered]] = [
    Field(_("Situation"), lambda miss: miss.question.title),
    Field(
        _("You"), lambda miss: miss.played_label, 130, tone=lambda m: GRADE_TONES[m.verdict.grade]
    ),
    Field(_("Best"), lambda miss: miss.best_label, 130),
    Field(_("Cost"), lambda miss: lost_text([miss]) if miss.verdict.evs else "–", 90, numeric=True),
]


class ScoreRow(QWidget):
    def __init__(self, role: str = "strong") -> None:
        super().__init__()
        self.right = Stat(_("Right"), role, define("Assisted"))
        self.lost = Stat(_("EV lost"), role, define("EV lost"))
        self.streak = Stat(_("Streak"), role, define("Streak"))
        self.stats = row(self.right, self.lost, self.streak, spacing=16)
        self.setLayout(self.stats)

    def show_session(self, session: Session) -> None:
        score = session.score
        share = f"{score.right}/{score.answered} · {percent(score.accuracy)}"
        self.right.show_figure(share if score.answered else "–")
        self.lost.show_figure(lost_text(session.misses) if score.answered else "–")
        self.streak.show_figure(str(score.streak) if score.answered else "–")
