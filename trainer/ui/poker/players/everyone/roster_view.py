"""Everyone in the hands: a table to search and sort, and the chosen player beside it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from trainer.analysis.histories.player_report import player_report
from trainer.analysis.histories.roster import (
    MOST_SEATED,
    Listing,
    Roster,
    RosterEntry,
    RosterOrder,
    fill_a_table,
)
from trainer.core.formatting import listed, mid_sentence
from trainer.core.words import _, ngettext, pgettext
from trainer.poker.opponents.opponent_types import minimum_hands
from trainer.ui.poker.players.everyone.crowd_map import CrowdMap
from trainer.ui.poker.players.everyone.report_view import PlayerReportView
from trainer.ui.poker.players.everyone.roster_model import HEADINGS, ORDERS, RosterModel
from trainer.ui.poker.players.library import Library
from trainer.ui.poker.players.view import View
from trainer.ui.theme import font
from trainer.ui.widgets.basics import ElidedLabel, combo, label, line_edit, panel, row, tip
from trainer.ui.widgets.buttons import KeyButton, key_name
from trainer.ui.widgets.paged import PagedView

_LISTING, _REPORT = "list of players", "one player"


class RosterView(View):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._roster: Roster | None = None
        self._chosen: int | None = None
        self.search: QLineEdit = line_edit(
            _("Search names and notes"), example=_("Name or note  ( / )")
        )
        least = {
            _("{count:,}+ hands").format(count=count): count
            for count in (minimum_hands(), 100, 1000)
        }
        self.least = combo(_("Fewest hands"), {_("Any sample"): 1} | least)
        orders = {_("By {column}").format(column=mid_sentence(HEADINGS[o])): o for o in ORDERS}
        self.order = combo(_("Sort by"), orders)
        self.order.setCurrentIndex(ORDERS.index(Listing().order))
        self.reverse = KeyButton(_("Reverse"), "R", self._reverse, "quiet")
        self.count = label("", "muted")
        self.model = RosterModel()
        self.table = PagedView(_("Players"), self.model)
        self.table.setFont(font(12))
        self.large_map = CrowdMap(shows_all=True)
        self.large_map.hide()
        self.enlarge = KeyButton(_("Map"), "M", self._swap_table_and_map, "quiet")
        self.player_report = PlayerReportView(library, self.large_map)
        self.hands = KeyButton(pgettext("played ones", "Hands"), "H", self._show_hands)
        self.pick = KeyButton(_("Pick"), "Space", self._pick)
        self.pick.setToolTip(tip(_("Pick this player to practise against, or unpick them.")))
        self.line_up = ElidedLabel()
        self.practise = KeyButton(
            _("Practise against these players"), "P", self._practise, "primary"
        )
        top = row(
            self.search, self.count, self.least, self.order, self.reverse, self.enlarge, spacing=6
        )
        bottom = row(self.hands, self.pick, self.line_up, self.practise)
        everyone = panel(top, self.table, self.large_map, bottom, margin=10)
        self.setLayout(row(everyone, self.player_report, spacing=10))
        self.first_stop = self.table
        self.search.textChanged.connect(self._take_choices)
        self.search.returnPressed.connect(self.take_focus, Qt.ConnectionType.QueuedConnection)
        self.least.activated.connect(self._take_choices)
        self.order.activated.connect(lambda column: self._sort_by(ORDERS[column]))
        self.table.horizontalHeader().sectionClicked.connect(self._take_heading)
        self.table.selectionModel().currentRowChanged.connect(self._show_current)
        self.table.opened.connect(self.hands.click)
        self.player_report.noted.connect(self.model.reread)
        for each in self.player_report.maps:
            each.picked.connect(self._choose_near)

    @property
    def current(self) -> RosterEntry | None:
        return None if self.table.row is None else self.model.item(self.table.row)

    def reload(self) -> None:
        self._list(self.model.listing, keep_player=True)

    def regrade(self) -> None:
        """Nothing here rests on a grade."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows walk the list from the search field, and while the map hides it."""
        if key_name(event) in ("Up", "Down"):
            self.table.keyPressEvent(event)
            event.accept()
        else:
            super().keyPressEvent(event)

    def _swap_table_and_map(self) -> None:
        to_map = self.table.isVisible()
        self.enlarge.setText(_("List") if to_map else _("Map"))
        self.table.setVisible(not to_map)
        self.large_map.setVisible(to_map)
        self.first_stop = self.large_map if to_map else self.table
        self.take_focus()

    def _take_choices(self) -> None:
        choices = self.search.text(), self.least.currentData()
        self._list(replace(self.model.listing, search=choices[0], least_hands=choices[1]))

    def _take_heading(self, column: int) -> None:
        if ORDERS[column] is self.model.listing.order:
            self._reverse()
        else:
            self.order.setCurrentIndex(column)
            self._sort_by(ORDERS[column])

    def _sort_by(self, order: RosterOrder) -> None:
        self._list(replace(self.model.listing, order=order, descending=order.is_figure))

    def _reverse(self) -> None:
        self._list(replace(self.model.listing, descending=not self.model.listing.descending))

    def _list(self, listing: Listing, *, keep_player: bool = False) -> None:
        sample, self.model.listing = self.sample, listing
        if sample is not None:
            self.library.submit(
                _LISTING,
                lambda database, _: Roster(database, sample.totals, listing),
                partial(self._show_roster, self._chosen if keep_player else None),
            )

    def _show_roster(self, player: int | None, roster: Roster) -> None:
        self._roster = roster
        self.player_report.map.crowd = self.large_map.crowd = roster.crowd
        self.model.set_source(len(roster), partial(roster.entries, self.library.database))
        self.table.say_when_empty(_("No player matches. Clear the search, or allow fewer hands."))
        count = len(roster)
        self.count.setText(
            ngettext("{count:,} player", "{count:,} players", count).format(count=count)
        )
        if len(roster):
            self.table.select((player and roster.row_of(player)) or 0)
        else:
            self._show_current()

    def _choose_near(self, vpip: float, pfr: float) -> None:
        if self._roster and (nearest := self._roster.crowd.row_near(vpip, pfr)) is not None:
            self.table.select(nearest)

    def _show_current(self) -> None:
        entry, sample = self.current, self.sample
        self._show_line_up()
        self.hands.setEnabled(entry is not None)
        if entry is None or sample is None:
            self.library.context.runner.cancel(_REPORT)
            self.player_report.show_nobody()
            return
        self._chosen = entry.person.id
        self.library.context.runner.submit(
            _REPORT, lambda _: player_report(sample, entry), self.player_report.show_player_report
        )

    def _show_hands(self) -> None:
        if entry := self.current:
            self.library.hands_wanted.emit(entry.person.id, entry.label, None)

    def _pick(self) -> None:
        entry, seated = self.current, self.model.seated
        if entry and not seated.pop(entry.person.id, None):
            seated[entry.person.id] = entry
        self.model.reread()
        self._show_line_up()

    def _opponents(self) -> list[RosterEntry]:
        """Those picked, or else enough to fill a table, from the chosen row down."""
        if self.model.seated or self.table.row is None:
            return list(self.model.seated.values())
        rows = range(self.table.row, min(self.table.row + 2 * MOST_SEATED, self.model.rowCount()))
        return fill_a_table([self.model.item(row) for row in rows])

    def _show_line_up(self) -> None:
        entry, seated, opponents = self.current, self.model.seated, self._opponents()
        is_picked = entry is not None and entry.person.id in seated
        has_room = entry is not None and not entry.is_hero and len(seated) < MOST_SEATED
        self.pick.setText(_("Unpick") if is_picked else _("Pick"))
        self.pick.setEnabled(is_picked or has_room)
        self.practise.setEnabled(bool(opponents))
        names = listed([each.label for each in opponents])
        self.line_up.setText(
            _("{count} picked: {names}").format(count=len(seated), names=names) if seated else names
        )

    def _practise(self) -> None:
        self.library.practise(self._opponents())
