"""How well each part of hold'em is known."""

from collections.abc import Mapping

from PySide6.QtWidgets import QFrame

from trainer.core.formatting import percent
from trainer.core.words import _, pgettext
from trainer.practice.progress import KNOWN, SHAKY, LessonsRecord, topic_title
from trainer.ui.widgets.basics import column, label, say
from trainer.ui.widgets.models import Field, RowsModel, RowsView


def _tone(topic: tuple[str, LessonsRecord]) -> str:
    accuracy = topic[1].recent_accuracy
    return "good" if accuracy >= KNOWN else "warn" if accuracy >= SHAKY else "bad"


class PokerTopics(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.model = RowsModel[tuple[str, LessonsRecord]](
            [
                Field(_("Topic"), lambda topic: topic_title(topic[0])),
                Field(_("Answers"), lambda topic: f"{topic[1].answered:,}", 84, numeric=True),
                Field(
                    pgettext("share of answers", "Right"),
                    lambda topic: percent(topic[1].recent_accuracy),
                    68,
                    True,
                    _tone,
                ),
            ]
        )
        self.table, self.key = (
            RowsView(_("Hold'em mastery"), self.model),
            label("", "muted", wrap=True),
        )
        self.setLayout(
            column(label(_("Hold'em mastery"), "strong"), self.table, self.key, margin=14)
        )

    def show_topics(self, topics: Mapping[str, LessonsRecord]) -> None:
        self.model.set_items(sorted(topics.items(), key=lambda topic: topic[1].recent_accuracy))
        known = _("Your weakest topic is first. Recent answers count most.")
        say(
            self.key,
            known if topics else _("Take a poker drill, or play without hints, to fill this."),
        )
