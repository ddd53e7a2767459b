"""The choice of site, stakes, table size, kind of game and dates."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QComboBox, QWidget

from trainer.analysis.histories.filters import (
    RECENT_DAYS,
    TABLE_SIZES,
    Filters,
    recent_days,
    site_text,
    stakes_text,
)
from trainer.core.words import _, pgettext
from trainer.poker.game.hand_record import OWN_SITE
from trainer.ui.poker.players.library import Library
from trainer.ui.widgets.basics import combo, label, row, tip
from trainer.ui.widgets.dialog import Dialog
from trainer.ui.widgets.spin_boxes import DateSpinBox

_BETWEEN, _CHOOSE = "between", "choose"


def refill(box: QComboBox, everything: str, options: Mapping[str, object]) -> None:
    chosen = box.currentData()
    box.clear()
    box.addItem(everything, None)
    for text, option in options.items():
        box.addItem(text, option)
        if option == chosen:
            box.setCurrentIndex(box.count() - 1)


def narrow_box(name: str, options: Mapping[str, object], letters: int) -> QComboBox:
    box = combo(name, options)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(letters)
    box.setMinimumWidth(110)
    box.view().setMinimumWidth(190)
    return box


class FilterBar(QWidget):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._between: tuple[date, date] | None = None
        self.site, self.stakes = (
            narrow_box(_("Site"), {}, 8),
            narrow_box(pgettext("of a game", "Stakes"), {}, 11),
        )
        sizes = {_("Any table"): None} | {text: seats for seats, text in TABLE_SIZES.items()}
        self.seats = narrow_box(_("Table size"), sizes, 9)
        kinds = {_("Any game"): None, _("Cash"): False, _("Tournaments"): True}
        self.kind = narrow_box(_("Cash or tournament"), kinds, 9)
        self.dates = narrow_box(
            _("Dates"), {_("Any date"): None, **RECENT_DAYS, _("Choose dates…"): _CHOOSE}, 9
        )
        self.boxes = self.site, self.stakes, self.seats, self.kind, self.dates
        self.setLayout(row(*self.boxes, spacing=6))
        for box in self.boxes:
            box.activated.connect(self._apply)
        self._dates_before = 0
        library.changed.connect(self._offer)

    def clear(self) -> None:
        for box in self.boxes:
            box.setCurrentIndex(0)
        self._apply()

    def show_own_table(self) -> None:
        self.site.setCurrentIndex(self.site.findData(OWN_SITE))
        self._apply()

    def _offer(self) -> None:
        if sample := self._library.sample:
            stored = sample.seat_index
            sites = {site_text(site): site for site in stored.sites}
            refill(self.site, _("All sites"), sites)
            refill(
                self.stakes, _("All stakes"), {stakes_text(each): each for each in stored.stakes}
            )
            filters = self._library.filters
            if (filters.site, filters.stakes) != (
                self.site.currentData(),
                self.stakes.currentData(),
            ):
                self._apply()  # the hands that were chosen have been removed

    def _apply(self) -> None:
        span, library = self.dates.currentData(), self._library
        if span == _CHOOSE:
            self.dates.setCurrentIndex(self._dates_before)
            self._ask_for_dates()
            return
        self._dates_before, days = self.dates.currentIndex(), None
        if span:
            today = library.context.profile.clock.now().date()
            days = self._between if span == _BETWEEN else recent_days(today, span)
        self.dates.setToolTip(tip(self.dates.currentText()))
        site, stakes, seats, kind = (box.currentData() for box in self.boxes[:-1])
        library.set_filters(Filters(site, stakes, seats, kind, days))

    def _ask_for_dates(self) -> None:
        sample, today = self._library.sample, self._library.context.profile.clock.now().date()
        days = self._between or (sample and sample.seat_index.days) or (today, today)
        fields = [DateSpinBox(QDate(day.year, day.month, day.day)) for day in days]
        for field, name in zip(fields, (_("First day"), _("Last day")), strict=True):
            field.setDisplayFormat("yyyy-MM-dd")
            field.setAccessibleName(name)
        entry = row(label(_("First day")), fields[0], label(_("Last day")), fields[1], None)
        about = label(_("Year, month and day, by the site's clock. Both days count."), "muted")
        dialog = Dialog(self, _("Choose dates"), entry, about, width=360)
        dialog.add_button(_("Cancel"), dialog.reject)
        dialog.add_button(_("Show these days"), dialog.accept, default=True)
        dialog.accepted.connect(lambda: self._take_dates([field.date() for field in fields]))
        fields[0].setFocus()
        dialog.open()

    def _take_dates(self, chosen: list[QDate]) -> None:
        first, last = sorted(date(day.year(), day.month(), day.day()) for day in chosen)
        self._between, at = (first, last), self.dates.findData(_CHOOSE)
        if (old := self.dates.findData(_BETWEEN)) >= 0:
            self.dates.removeItem(at := old)
        self.dates.insertItem(at, f"{first} – {last}", _BETWEEN)
        self.dates.setCurrentIndex(at)
        self._apply()
