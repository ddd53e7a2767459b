"""The mistakes as a table that loads as it is scrolled."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import Qt

from trainer.core.formatting import day_text
from trainer.core.words import _
from trainer.practice.review.queue import Mistakes, cost_text, due_text, list_title
from trainer.questions.kinds import KINDS, situation_summary
from trainer.store.review_items import Order, ReviewItem, Selection
from trainer.ui.widgets.models import ROOT, Field, Index, Role, RowsModel

PAGE = 100
ORDERS = (Order.LESSON, Order.COST, Order.MISSES, Order.DATE, Order.DUE)
_LARGEST_FIRST = (Order.COST, Order.MISSES, Order.DATE)


class MistakesModel(RowsModel[ReviewItem]):
    def __init__(self, mistakes: Mistakes) -> None:
        def described(item: ReviewItem) -> str:
            """Two lines: the lesson, and the situation that was missed."""
            title = f"✎ {list_title(item)}" if item.note else list_title(item)
            summary = situation_summary(item.ref) or KINDS[item.ref.kind].label
            if mistakes.rules_warning(item):
                summary = _("{situation} · other rules").format(situation=summary)
            return f"{title}\n{summary}"

        super().__init__(
            [
                Field(_("Situation"), described),
                Field(_("Cost"), cost_text, 84, numeric=True),
                Field(_("Misses"), lambda item: f"{item.misses:,}", 84, numeric=True),
                Field(
                    _("Last missed"), lambda item: day_text(date.fromtimestamp(item.missed_at)), 136
                ),
                Field(
                    _("Due"),
                    lambda item: due_text(item, mistakes.now),
                    104,
                    tone=lambda item: "accent" * item.is_due,
                ),
            ]
        )
        self._mistakes, self.selection, self._has_more = mistakes, Selection(), False

    def reload(self, at_least: int = 0) -> None:
        wanted = max(at_least, PAGE)
        items = self._mistakes.items(self.selection, limit=wanted)
        self._has_more = len(items) == wanted
        self.set_items(items)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """With no column, those that cost most in real play come first."""
        descending = column < 0 or order is Qt.SortOrder.DescendingOrder
        by = Order.PRIORITY if column < 0 else ORDERS[column]
        if (by, descending) != (self.selection.order, self.selection.descending):
            self.selection = replace(self.selection, order=by, descending=descending)
            self.reload()

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        heading = super().headerData(section, orientation, role)
        if role == Role.InitialSortOrderRole and ORDERS[section] in _LARGEST_FIRST:
            return Qt.SortOrder.DescendingOrder.value
        if role == Role.DisplayRole and heading and ORDERS[section] is self.selection.order:
            return f"{heading} {'▼' if self.selection.descending else '▲'}"
        return heading

    def canFetchMore(self, parent: Index = ROOT) -> bool:
        return self._has_more and not parent.isValid()

    def fetchMore(self, parent: Index = ROOT) -> None:
        if not self.canFetchMore(parent):
            return
        more = self._mistakes.items(self.selection, len(self.items), PAGE)
        self._has_more = len(more) == PAGE
        if more:
            self.beginInsertRows(ROOT, len(self.items), len(self.items) + len(more) - 1)
            self.items += more
            self.endInsertRows()
