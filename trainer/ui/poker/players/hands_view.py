"""The stored hands: to search, replay, tag, or be asked again as a drill."""

from functools import partial

from PySide6.QtCore import Qt

from trainer.analysis.histories.hand_list import HandList, HandRow, save_tags
from trainer.analysis.histories.search import HandSubset
from trainer.core.errors import TrainerError
from trainer.core.words import _, pgettext
from trainer.store.database import Database
from trainer.store.hands import tags
from trainer.ui.poker.players.hand_fields import HAND_FIELDS
from trainer.ui.poker.players.library import Library
from trainer.ui.poker.players.search_bar import SearchBar
from trainer.ui.poker.players.view import View
from trainer.ui.widgets.basics import (
    ElidedLabel,
    column,
    label,
    line_edit,
    panel,
    row,
    say,
    set_tone,
    tip,
)
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.dialog import Dialog
from trainer.ui.widgets.paged import PagedModel, PagedView

_LANE, _OPPONENTS = "list of hands", "opponents in a hand"
_NONE = _("No hand matches. Press C to clear the search, or widen the filters.")
_NO_MISS = _("No miss matches. Leaks shows how many of your hands the coach has graded.")


class HandsView(View):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._hands: HandList | None = None
        self.bar, self.count = SearchBar(), ElidedLabel()
        self.model = PagedModel(HAND_FIELDS)
        self.table = PagedView(pgettext("played ones", "Hands"), self.model)
        paste = KeyButton(_("Paste a hand"), "Ctrl+V", library.paste, "quiet")
        self.tag = KeyButton(pgettext("a hand", "Tag"), "T", self._ask_for_tags)
        self.drill = KeyButton(_("Drill these"), "D", self._drill)
        self.drill.setToolTip(tip(_("Be asked your decisions in these hands again, misses first.")))
        self.practise = KeyButton(_("Practise against them"), "P", self._practise)
        self.practise.setToolTip(tip(_("Seat this hand's opponents at the live table.")))
        self.replay = KeyButton(_("Replay"), "Space", self._replay, "primary")
        bottom = row(self.count, paste, self.tag, self.drill, self.practise, self.replay)
        self.setLayout(column(panel(self.bar, self.table, bottom, margin=10)))
        self.first_stop, self.search = self.table, self.bar.cards
        self.bar.changed.connect(self._find)
        for field in (self.bar.cards, self.bar.opponent):
            field.returnPressed.connect(self.take_focus, Qt.ConnectionType.QueuedConnection)
        self.table.opened.connect(self.replay.click)
        self._allow()

    @property
    def _current(self) -> HandRow | None:
        return None if self.table.row is None else self.model.item(self.table.row)

    def show_only(self, whose: int, name: str, within: HandSubset | None) -> None:
        self.bar.show_only(whose, name, within)
        self.model.set_items([])
        self.sample = None

    def reload(self) -> None:
        current = self._current
        self._find(current.id if current else None)

    def regrade(self) -> None:
        """The list stays as it is under the reader, and only its verdicts change."""
        if self._hands and self.book and self.book.seat_index is self._hands.book.seat_index:
            self._hands.book = self.book
            self.model.reread()

    def _find(self, kept: int | None = None) -> None:
        sample, book, search = self.sample, self.book, self.bar.search
        if sample is None or book is None:
            return

        def work(database: Database, _: object) -> tuple[HandList, int, list[str]]:
            hands = HandList(database, sample, book, search)
            return hands, (kept and hands.row_of(kept)) or 0, tags.all_tags(database)

        self.library.submit(_LANE, work, lambda found: self._show(*found), failed=self._refuse)

    def _show(self, hands: HandList, at: int, tagged: list[str]) -> None:
        self._hands = hands
        self.model.set_source(len(hands), partial(hands.rows, self.library.database))
        self.table.say_when_empty(_NONE if hands.search.least_cost is None else _NO_MISS)
        self.table.select(at)
        self.bar.offer_tags(tagged)
        self._tell(hands.summary)
        self._allow()

    def _refuse(self, error: TrainerError) -> None:
        self._hands = None
        self.model.set_items([])
        self.table.say_when_empty(str(error))
        self._tell(str(error), "bad")
        self._allow()

    def _tell(self, words: str, tone: str = "") -> None:
        self.count.setText(words)
        set_tone(self.count, tone)

    def _allow(self) -> None:
        for each in (self.replay, self.practise, self.tag):
            each.setEnabled(bool(self._hands))
        self.drill.setEnabled(bool(self._hands and self._hands.has_own))

    def _replay(self) -> None:
        if (hand := self._current) and self._hands:
            self.library.replay(hand.id, self._hands.step_in(hand))

    def _drill(self) -> None:
        if self._hands:
            self.library.drill(self._hands.search)

    def _practise(self) -> None:
        if (hand := self._current) and (sample := self.sample):
            self.library.submit(
                _OPPONENTS,
                lambda database, _: sample.opponents_in(database, hand.id),
                self.library.practise,
            )

    def _ask_for_tags(self) -> None:
        if (hand := self._current) is None:
            return
        field = line_edit(
            pgettext("of a hand", "Tags"), ", ".join(hand.tags), _("hero call, ask about the turn")
        )
        note = label(
            _("Separate tags with commas. More, in the search, finds them."), "muted", wrap=True
        )
        dialog = Dialog(self, _("Tag this hand"), field, note)

        def save() -> None:
            try:
                save_tags(self.library.context.profile.saver, hand.id, field.text())
            except TrainerError as error:
                say(note, str(error), "bad")
            else:
                dialog.accept()
                self.reload()

        dialog.add_button(_("Cancel"), dialog.reject)
        dialog.add_button(_("Save"), save, default=True)
        field.setFocus()
        dialog.open()
