"""The imported hands, to choose one for the replayer."""

from functools import partial

from trainer.analysis.histories.hand_list import EVERYONE, MINE, HandFilter, HandList, HandOrder
from trainer.analysis.histories.roster import RosterEntry
from trainer.core.formatting import counted
from trainer.ui.poker.players.hand_fields import HAND_FIELDS
from trainer.ui.poker.players.library import Library
from trainer.ui.poker.players.view import View
from trainer.ui.widgets.basics import ElidedLabel, column, combo, panel, row, tip
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.paged import PagedModel, PagedView

_LANE = "list of hands"
_NONE = "No hand matches. Choose All hands and Every hand above, or widen the filters."
_NO_MISS = "No miss has been found in these hands. Find my leaks, under Leaks, looks for them."


class HandsView(View):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self.whose = combo("Whose hands", {"All hands": EVERYONE, "My hands": MINE})
        self.whose.setFixedWidth(220)
        self.kind = combo("Which hands", {kind.value: kind for kind in HandFilter})
        self.order = combo("Order", {order.value: order for order in HandOrder})
        self.count = ElidedLabel()
        self.model = PagedModel(HAND_FIELDS)
        self.table = PagedView("Hands", self.model)
        self.practise = KeyButton("Practise against these players", "P", self._practise)
        self.practise.setToolTip(tip("Seat this hand's opponents at the live table."))
        self.replay = KeyButton("Replay", "Space", self._replay, "primary")
        top = row(self.whose, self.kind, self.order, 4, self.count, self.practise, self.replay)
        self.setLayout(column(panel(top, self.table, margin=10)))
        self.first_stop = self.table
        for box in (self.whose, self.kind, self.order):
            box.activated.connect(self.reload)
        self.table.opened.connect(self.replay.click)
        library.graded.connect(self.reload)
        self._allow(False)

    def show_player(self, entry: RosterEntry) -> None:
        self.whose.removeItem(2)
        self.whose.addItem(entry.label, entry.person.id)
        self.whose.setCurrentIndex(2)
        self.kind.setCurrentIndex(0)
        self.sample = None

    def reload(self) -> None:
        choices = self.whose.currentData(), self.kind.currentData(), self.order.currentData()
        if sample := self.sample:
            self.library.submit(
                _LANE, lambda database, _: HandList(database, sample, *choices), self._show
            )

    def _show(self, hands: HandList) -> None:
        self.model.set_source(len(hands), partial(hands.rows, self.library.database))
        self.table.say_when_empty(
            _NO_MISS if self.kind.currentData() is HandFilter.MISSED else _NONE
        )
        self.table.select(0)
        self.count.setText(counted(len(hands), "hand"))
        self._allow(len(hands) > 0)

    def _allow(self, allowed: bool) -> None:
        for each in (self.replay, self.practise):
            each.setEnabled(allowed)

    def _replay(self) -> None:
        if self.table.row is not None:
            self.library.replay(self.model.item(self.table.row).id)

    def _practise(self) -> None:
        if self.table.row is not None and (sample := self.sample):
            hand = self.model.item(self.table.row).id
            self.library.submit(
                _LANE,
                lambda database, _: sample.opponents_in(database, hand),
                self.library.practise,
            )
