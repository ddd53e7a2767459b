"""Everyone's observed figures, the map of types, and committing to a read."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QWidget

from trainer.core.formatting import capitalised
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.poker.bots.styles import table_types
from trainer.poker.game.narration import shown_name
from trainer.poker.opponents.figure_words import aggression_text, rate_text
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.practice.holdem.players import Observed
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.poker.player_map import MapPoint, PlayerMap
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.widgets.basics import (
    Stat,
    boxed,
    button,
    column,
    combo,
    label,
    row,
    say,
    scrolling,
    tip,
)
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.models import Field, RowsModel, RowsView

_ROW_HEIGHT = 26
_FIELDS: list[Field[Observed]] = [
    Field(_("Player"), lambda each: shown_name(each.name), 76),
    Field("VPIP", lambda each: rate_text(each.counts.vpip), numeric=True),
    Field("PFR", lambda each: rate_text(each.counts.pfr), numeric=True),
    Field("AF", lambda each: aggression_text(each.counts), 46, numeric=True),
]


class PlayersPane(QWidget):
    def __init__(self, model: HoldemTableModel, context: Context) -> None:
        super().__init__()
        self._model, self._seat = model, 1
        self.rows = RowsModel(_FIELDS)
        self.list = RowsView(_("Players"), self.rows)
        self.list.setStyleSheet("font-size: 12px")
        self.list.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.selectionModel().currentRowChanged.connect(self._take_row)
        self.name, self.chances = label("", "title"), label(wrap=True)
        self.next = KeyButton(_("Next"), "N", self._select_next, "quiet")
        self.figures = [
            Stat(caption, "", define(term) + "\n" + _("The brackets are 95% intervals."))
            for caption, term in (("VPIP", "VPIP"), ("PFR", "PFR"), ("AF", "Aggression factor"))
        ]
        self.hands = Stat(pgettext("how many", "Hands"), "")
        self.guess = combo(_("Your read"), {kind.label: kind for kind in table_types()})
        self.guess.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.commit = KeyButton(_("Commit"), "K", self._commit)
        self.commit.setToolTip(tip(_("Commit to this read, and see the truth.")))
        self._guessing = boxed(row(label(_("Your read")), self.guess, self.commit))
        self.truth, self.advice = label("", "callout", wrap=True), label("", "muted", wrap=True)
        self.map = PlayerMap()
        self.map.setFixedHeight(250)
        edit = button(_("Edit the thresholds"), lambda: context.go(routes.OPPONENT_TYPES), "quiet")
        heading = column(row(self.name, None, self.next), self.chances, spacing=0)
        figures = row(*self.figures, self.hands)
        parts = heading, figures, self._guessing, self.truth, self.map, self.advice, self.list, edit
        self.setLayout(column(scrolling(column(*parts, None))))
        model.changed.connect(self._refresh)
        self._refresh()

    def select(self, seat: int) -> None:
        self.list.setCurrentIndex(self.rows.index(seat, 0))

    def _select_next(self) -> None:
        self.select((self._seat + 1) % len(self.rows.items))

    def _refresh(self) -> None:
        players = self._model.players
        if players != self.rows.items:
            self.rows.set_items(players)
            header = self.list.horizontalHeader().sizeHint().height()
            self.list.setFixedHeight(header + _ROW_HEIGHT * len(players) + 2)
            self.select(min(self._seat, len(players) - 1))

    def _take_row(self, current: QModelIndex) -> None:
        if not current.isValid():
            return
        self._seat, table = current.row(), self._model.table
        player = self.rows.items[self._seat]
        counts, reveal = player.counts, player.reveal
        self.name.setText(shown_name(player.name))
        self.chances.setText(capitalised(player.read.summary))
        texts = (
            rate_text(counts.vpip),
            rate_text(counts.pfr),
            aggression_text(counts, interval=True),
        )
        for stat, text in zip(self.figures, texts, strict=True):
            stat.show_figure(text)
        self.hands.show_figure(f"{counts.hands:,}")
        self._guessing.setVisible(not player.is_hero and reveal is None)
        tone = "good" if reveal and reveal.is_right else "bad"
        say(self.truth, reveal.words if reveal else "", tone)
        self.advice.setText(player.advice(table.seats))
        seen = [each for each in self.rows.items if each.counts.opportunities]
        self.map.show_players(
            [_point(each, each is player) for each in seen], table.thresholds, table.seats
        )

    def _commit(self) -> None:
        guess = OpponentType(self.guess.currentData())
        self._model.attempt(lambda: self._model.table.commit_read(self._seat, guess))
        self.setFocus()  # the keys go on to the page


def _point(player: Observed, is_chosen: bool) -> MapPoint:
    """Only the chosen player's intervals are drawn: nine crosses would hide the map."""
    vpip, pfr = player.counts.vpip, player.counts.pfr
    across, up = (vpip.interval, pfr.interval) if is_chosen else (None, None)
    token = "accent" if is_chosen else "info" if player.is_hero else "text"
    return MapPoint(shown_name(player.name), vpip.share, pfr.share, across, up, token)
