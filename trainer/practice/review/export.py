"""The mistakes as a CSV file."""

from datetime import datetime
from pathlib import Path

from trainer.blackjack.game.rules import Rules
from trainer.core.disk.spreadsheets import write_csv
from trainer.core.formatting import series
from trainer.core.words import _
from trainer.learning.grades import Game
from trainer.practice.review.queue import Mistakes, cost_text
from trainer.questions.kinds import KINDS, lesson_title, situation_summary
from trainer.store.review_items import ReviewItem, Selection

_HEADINGS = (
    _("Game"), _("Kind"), _("Lesson"), _("Situation"), _("Rules"), _("You"), _("Best"), _("Grade"),
    _("Cost at usual stake"), _("Misses"), _("Last missed"), _("Due"), _("Suspended"), _("Note"),
    _("Cost at real stake"),
)  # fmt: skip


def export_csv(mistakes: Mistakes, selection: Selection, path: Path) -> int:
    """Returns how many were written."""
    rows = [_row(mistakes, item) for item in mistakes.items(selection)]
    write_csv(path, [_HEADINGS, *rows])
    return len(rows)


def _row(mistakes: Mistakes, item: ReviewItem) -> list[object]:
    miss = mistakes.last_miss(item)
    ref = miss.ref
    is_table_game = ref.game is Game.BLACKJACK and ref.rules
    rules = series(Rules.parse(ref.rules).phrases()) if is_table_game else ""
    words = [
        item.ref.game,
        KINDS[item.ref.kind].label,
        lesson_title(item.ref.kind, item.lesson),
        situation_summary(ref) or ref.situation,
        rules,
    ]
    words += [miss.choice, miss.best, miss.grade]
    dates = [datetime.fromtimestamp(int(at)) for at in (item.missed_at, item.due)]
    figures = [
        round(mistakes.usual_cost(item), 4),
        item.misses,
        *dates,
        "yes" if item.suspended else "no",
    ]
    real = cost_text(item) if item.is_real else ""
    return [*words, *figures, item.note, real]
