"""The fields of a search for hands. The commonest are always in view."""

from collections.abc import Mapping
from math import inf
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from trainer.analysis.histories.search import (
    EVERYONE,
    MINE,
    FlopTexture,
    HandLine,
    HandOrder,
    HandSearch,
    HandSubset,
)
from trainer.core.words import _, pgettext
from trainer.poker.opponents.places import PLACES
from trainer.ui.poker.players.filter_bar import narrow_box, refill
from trainer.ui.widgets.basics import ElidedLabel, boxed, column, line_edit, row, tip
from trainer.ui.widgets.buttons import KeyButton

T = TypeVar("T")

_LINES = {
    _("Any line"): None,
    _("Played by choice"): HandLine.PLAYED,
    _("Faced a steal"): HandLine.FACED_STEAL,
    _("Faced a 3-bet"): HandLine.FACED_THREE_BET,
    _("Limped pot"): HandLine.LIMPED_POT,
    _("Single-raised pot"): HandLine.RAISED_POT,
    _("3-bet pot"): HandLine.THREE_BET_POT,
    _("4-bet pot"): HandLine.FOUR_BET_POT,
    _("Multiway flop"): HandLine.MULTIWAY,
    _("Made a c-bet"): HandLine.CBET,
    _("Faced a c-bet"): HandLine.FACED_CBET,
    _("Check-raised"): HandLine.CHECK_RAISED,
    _("Saw the flop"): HandLine.FLOP,
    _("Reached the turn"): HandLine.TURN,
    _("Reached the river"): HandLine.RIVER,
    _("Went to showdown"): HandLine.SHOWDOWN,
    _("All-in before the river"): HandLine.ALL_IN,
}
_TEXTURES = {
    _("Any flop"): None,
    _("Dry flop"): FlopTexture.DRY,
    _("Connected flop"): FlopTexture.CONNECTED,
    _("Paired flop"): FlopTexture.PAIRED,
    _("Rainbow flop"): FlopTexture.RAINBOW,
    _("Two-tone flop"): FlopTexture.TWO_TONE,
    _("Monotone flop"): FlopTexture.MONOTONE,
    _("Ace-high flop"): FlopTexture.ACE_HIGH,
    _("Two high cards"): FlopTexture.BROADWAY,
    _("Low flop"): FlopTexture.LOW,
}
_POTS = {_("Any pot"): 0} | {
    _("Pot of {size}+ bb").format(size=size): size for size in (5, 10, 20, 50, 100, 200)
}
_RESULTS = {
    _("Any result"): None,
    pgettext("a hand's result", "Won"): (0, inf),
    _("Won over 20 bb"): (20, inf),
    pgettext("a hand's result", "Lost"): (-inf, 0),
    _("Lost over 20 bb"): (-inf, -20),
}
_COSTS = {_("Right or wrong"): None, _("With a miss of yours"): 0} | {
    _("Misses cost {cost}+ bb").format(cost=cost): cost for cost in (1, 5, 20)
}
_ORDERS = {
    _("Latest first"): HandOrder.LATEST,
    _("Oldest first"): HandOrder.OLDEST,
    _("Biggest losses first"): HandOrder.LOSSES,
    _("Biggest wins first"): HandOrder.WINS,
    _("Biggest pots first"): HandOrder.POTS,
    _("Costliest misses first"): HandOrder.COSTS,
}
_WHOSE = {_("All hands"): EVERYONE, _("My hands"): MINE}


def _choice(box: QComboBox, options: Mapping[str, T]) -> T:
    """Qt would hand an id back as a plain string."""
    return list(options.values())[box.currentIndex()]


class SearchBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._within: HandSubset | None = None
        self.whose = narrow_box(_("Whose hands"), _WHOSE, 10)
        self.cards = line_edit(_("Cards or range"), example="AKs, TT+  ( / )")
        self.cards.setToolTip(tip(_("Two cards, such as AhKh, or a range, such as AJs+, 77-TT.")))
        places = {_("Any seat"): None} | {name: number for number, name in enumerate(PLACES)}
        self.place, self.line = (
            narrow_box(_("Position"), places, 7),
            narrow_box(pgettext("of play", "Line"), _LINES, 14),
        )
        self.texture, self.order = (
            narrow_box(pgettext("its texture", "Flop"), _TEXTURES, 12),
            narrow_box(_("Order"), _ORDERS, 15),
        )
        self.pot, self.result = (
            narrow_box(_("Pot"), _POTS, 11),
            narrow_box(_("Result"), _RESULTS, 12),
        )
        self.cost, self.tag = (
            narrow_box(_("Cost of your misses"), _COSTS, 15),
            narrow_box(pgettext("a hand", "Tag"), {}, 14),
        )
        self.opponent = line_edit(_("Opponent"), example=_("An opponent's name"))
        self.more = KeyButton(_("More"), "M", self._show_more, "quiet")
        self.clear = KeyButton(_("Clear"), "C", self._clear, "quiet")
        self.only = ElidedLabel("strong")
        self._rest = boxed(
            row(self.opponent, self.pot, self.result, self.cost, self.tag, spacing=6)
        )
        first = self.whose, self.cards, self.place, self.line, self.texture, self.order
        top = row(*first, self.more, self.clear, spacing=6)
        self.setLayout(column(top, self._rest, self.only, spacing=6))
        self._rest.hide()
        self.only.hide()
        self.offer_tags([])
        for box in self.findChildren(QComboBox):
            box.activated.connect(self.changed)
        for field in (self.cards, self.opponent):
            field.textChanged.connect(self.changed)

    @property
    def search(self) -> HandSearch:
        return HandSearch(
            self.whose.currentData(),
            self.cards.text(),
            self.place.currentData(),
            _choice(self.line, _LINES),
            _choice(self.texture, _TEXTURES),
            self.pot.currentData(),
            _choice(self.result, _RESULTS),
            self.cost.currentData(),
            self.opponent.text(),
            self.tag.currentData() or "",
            self._within,
            _choice(self.order, _ORDERS),
        )

    def offer_tags(self, tags: list[str]) -> None:
        if tags != [self.tag.itemData(n) for n in range(1, self.tag.count())] or not tags:
            refill(self.tag, _("Any tag"), {f"#{tag}": tag for tag in tags})

    def show_only(self, whose: int, name: str, within: HandSubset | None) -> None:
        """In place of the search so far. A player other than the user needs a `name`."""
        for box in self.findChildren(QComboBox):
            if box is not self.order:
                box.setCurrentIndex(0)
        for field in (self.cards, self.opponent):
            with QSignalBlocker(field):
                field.clear()
        self.whose.removeItem(len(_WHOSE))
        if name:
            self.whose.addItem(name, whose)
        self.whose.setCurrentIndex(self.whose.findData(whose))
        self._within = within
        self.only.setText(within.title if within else "")
        self.only.setVisible(within is not None)

    def _clear(self) -> None:
        self.show_only(EVERYONE, "", None)
        self.changed.emit()

    def _show_more(self) -> None:
        """Fields that go out of sight stop counting."""
        is_shown = not self._rest.isVisible()
        self._rest.setVisible(is_shown)
        self.more.setText(_("Fewer") if is_shown else _("More"))
        if not is_shown:
            for box in self._rest.findChildren(QComboBox):
                box.setCurrentIndex(0)
            self.opponent.clear()
            self.changed.emit()
