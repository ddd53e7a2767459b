"""Enter what you have seen of a player, and read their type off the map."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from trainer.analysis.poker_settings import set_thresholds, thresholds_for
from trainer.analysis.study.opponent_study import (
    TypedFigures,
    observed_form,
    threshold_texts,
    thresholds_form,
)
from trainer.analysis.study.presets import TABLE_NAMES
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.poker.opponents.opponent_read import OpponentRead, read_opponent
from trainer.poker.opponents.opponent_types import THRESHOLD_LABELS, Thresholds, default_thresholds
from trainer.ui.context import Context
from trainer.ui.poker.fields import FormFields, TextField, field_row, reading_area, side_panel
from trainer.ui.poker.opponents.read_view import ReadView
from trainer.ui.poker.player_map import MapPoint, PlayerMap
from trainer.ui.widgets.basics import column, label, panel, row
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.pages import Page

_LANE = "opponents page"
_THRESHOLD_NAMES = {
    "tight_vpip": _("Tight from VPIP"),
    "loose_vpip": _("Loose from VPIP"),
    "aggressive_raise_share": _("Aggressive: % raised from"),
    "tight_gap": _("or tight, with a gap up to"),
    "loose_gap": _("or loose, with a gap up to"),
    "station_vpip": _("Station from VPIP"),
    "station_raise_share": _("Station: % raised under"),
    "maniac_vpip": _("Maniac from VPIP"),
    "maniac_pfr": _("Maniac from PFR"),
}


class OpponentsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.table_size = Segments(dict(sorted(TABLE_NAMES.items())), self._load_thresholds)
        self._seats = 6
        self.table_size.select(self._seats)
        self._observed = observed_form()
        self._thresholds = thresholds_form(thresholds_for(context.settings, self._seats))
        fields = {
            "vpip": TextField("VPIP %", "", define("VPIP")),
            "pfr": TextField("PFR %", "", define("PFR")),
            "hands": TextField(
                pgettext("how many", "Hands"), "", _("How many hands you have seen them dealt.")
            ),
        }
        self.fields = FormFields(self._observed, fields, self._refresh)
        limits = {name: TextField(words, "", words) for name, words in THRESHOLD_LABELS.items()}
        self.limits = FormFields(self._thresholds, limits, self._keep_thresholds)
        self.reset = KeyButton(_("Reset thresholds"), "R", self._reset)
        self.map, self.read = PlayerMap(pickable=True), ReadView()
        self.map.picked.connect(
            lambda vpip, pfr: self.fields.put(vpip=f"{100 * vpip:.0f}", pfr=f"{100 * pfr:.0f}")
        )
        hint = _("Click the map, or use the arrow keys on it. The whiskers are 95% intervals.")
        middle = panel(self.map, label(hint, "muted", wrap=True))
        right = panel(reading_area(_("The type, and how to exploit it"), self.read))
        right.setFixedWidth(350)
        self.setLayout(row(self._entry_panel(), middle, right, spacing=10))
        self._refresh()

    def _entry_panel(self) -> QFrame:
        about = _(
            "VPIP is how often they play a hand before the flop, and PFR how often they raise."
        )
        no_standard = _("No standard exists. Your edits are kept, and the live table uses them.")
        return side_panel(
            300,
            label(_("What you have seen"), "strong"),
            label(about, "muted", wrap=True),
            field_row(*((self.fields[name], 1) for name in ("vpip", "pfr", "hands"))),
            self.table_size,
            6,
            label(_("Where each type starts"), "strong"),
            label(no_standard, "muted", wrap=True),
            column(*map(self._threshold_row, _THRESHOLD_NAMES), spacing=1),
            self.reset,
            None,
        )

    def _threshold_row(self, name: str) -> QVBoxLayout:
        field = self.limits[name]
        field.setFixedWidth(54)
        field.setAlignment(Qt.AlignmentFlag.AlignRight)
        return column(row(label(_THRESHOLD_NAMES[name]), field), field.complaint, spacing=2)

    def _load_thresholds(self, seats: int) -> None:
        self.limits.finish()  # what is being typed belongs to the table size that is being left
        self._seats = seats
        self.limits.put(**threshold_texts(thresholds_for(self.context.settings, seats)))

    def _reset(self) -> None:
        self.limits.put(**threshold_texts(default_thresholds(self._seats)))

    def _keep_thresholds(self) -> None:
        set_thresholds(self.context.settings, self._seats, self._thresholds.value)
        self._refresh()

    def _refresh(self) -> None:
        seen, thresholds, seats = self._observed.value, self._thresholds.value, self._seats
        edited = thresholds != default_thresholds(seats) or self._thresholds.errors
        self.reset.allow(None if edited else _("These are the default thresholds."))
        self.context.runner.submit(
            _LANE,
            lambda _progress: read_opponent(seen.vpip, seen.pfr, seen.hands, thresholds),
            lambda read: self._show_read(seen, seats, thresholds, read),
        )

    def _show_read(
        self, seen: TypedFigures, seats: int, thresholds: Thresholds, read: OpponentRead
    ) -> None:
        point = MapPoint(_("Opponent"), seen.vpip, seen.pfr, read.vpip_interval, read.pfr_interval)
        self.map.show_players([point], thresholds, seats)
        self.read.show_read(seen, seats, read)
