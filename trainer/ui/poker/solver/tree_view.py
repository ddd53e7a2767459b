"""One node of a solution: the way to it, the grid, the ways on, and the hands in tables."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy, QStackedWidget, QWidget

from trainer.analysis.solver.controller import SolveController
from trainer.analysis.solver.scenario import NO_NAMES
from trainer.analysis.solver.sheets import combo_sheet, own_words
from trainer.analysis.solver.tree_browser import Stop, TreeBrowser
from trainer.analysis.study.grid_cells import CellFigure
from trainer.core.cards import DECK
from trainer.core.formatting import sentences
from trainer.core.words import _, pgettext
from trainer.poker.ranges.hand_range import Cell
from trainer.poker.solver.spot import Side
from trainer.ui.poker.solver.action_row import ActionRow
from trainer.ui.poker.solver.sheet_view import SheetView
from trainer.ui.poker.solver.trail import Trail
from trainer.ui.poker.strategy_grid import StrategyGrid
from trainer.ui.widgets.basics import ElidedLabel, boxed, column, label, panel, row, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.cards import CardRow, DeckPicker

CLASSES, COMBOS = "classes", "combos"
_CARD_WIDTH = 24
_SOLVING = _("Solving. The strategy shows here as soon as it has taken shape.")
_PREPARING = _(
    "Preparing the solver. The very first time it is compiled, which takes some seconds."
)
_NOTHING = _("Nothing is solved yet. Choose a ready spot under Spot, or open a file.")


class TreeView(QStackedWidget):
    def __init__(
        self,
        controller: SolveController,
        walk: TreeBrowser,
        lock: Callable[[], None],
        more: Mapping[str, tuple[str, QWidget]],
    ) -> None:
        """`more` has further panes, with their titles, to go beside the two tables."""
        super().__init__()
        self._controller, self._walk = controller, walk
        self.back = KeyButton(pgettext("one step", "Back"), "Del", walk.go_back)
        self.trail, self.money, self.board = Trail(), label("", "muted"), CardRow(_CARD_WIDTH)
        self.players = Segments({each: NO_NAMES[each] for each in Side}, walk.show_player, key="P")
        self.grid, self.standing = StrategyGrid(_("The range, hand by hand")), ElidedLabel()
        self.figures = Segments(
            {f: f.label for f in CellFigure}, self.grid.hands.show_figure, key="V"
        )
        self.story = ElidedLabel("")
        self.heading, self.actions_row, self.deck = label("", "title"), ActionRow(), DeckPicker(30)
        self.lock = KeyButton(_("Lock"), "L", lock)
        self.random = KeyButton(_("Any card"), "R", walk.deal)
        self.summary, self.hand_words = label("", wrap=True), label("", "muted", wrap=True)
        self.classes, self.combos = SheetView(_("Hand classes")), SheetView(_("Combos"))
        combos = boxed(column(self.hand_words, self.combos, spacing=4))
        panes = {CLASSES: (_("Hand classes"), self.classes), COMBOS: (_("Combos"), combos), **more}
        self._panes = {name: pane for name, (_title, pane) in panes.items()}
        self.tabs = Segments({name: panes[name][0] for name in panes}, self.show_pane, key="H")
        self._stack, self.waiting = QStackedWidget(), label("", "muted", wrap=True)
        self._lay_out()
        self.trail.chosen.connect(walk.go_back)
        self.actions_row.chosen.connect(walk.take)
        self.deck.picked.connect(walk.take)
        self.grid.chosen.connect(self._choose_hand)
        self.classes.pointed.connect(self.grid.hands.light)
        walk.on_change = self._show_stop
        self._show_stop()

    def show_pane(self, name: str) -> None:
        self.tabs.select(name)
        self._stack.setCurrentWidget(self._panes[name])

    def follow_controller(self) -> None:
        self._walk.refresh()
        controller = self._controller
        self.waiting.setText(
            _SOLVING if controller.solve else _PREPARING if controller.errand else _NOTHING
        )

    def _lay_out(self) -> None:
        for pane in self._panes.values():
            self._stack.addWidget(pane)
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.board.setFixedHeight(38)
        self.lock.setToolTip(tip(_("Fix how this player acts here, and see the best response.")))
        left = panel(row(self.players, None, self.figures), self.grid, spacing=6, margin=10)
        panels = row(spacing=10)
        panels.addWidget(left, 10)
        panels.addWidget(self._right_panel(), 11)
        top = row(self.back, self.story, self.trail, self.money, self.board)
        self.addWidget(panel(self.waiting))
        self.addWidget(boxed(column(top, panels, spacing=5)))

    def _right_panel(self) -> QFrame:
        self.standing.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        layout = column(
            row(self.heading, None, self.lock, self.random),
            self.actions_row,
            self.deck,
            self.summary,
            row(self.tabs, self.standing),
            self._stack,
            spacing=7,
            margin=10,
        )
        layout.setStretchFactor(self._stack, 1)
        return boxed(layout, "panel")

    def _show_stop(self) -> None:
        stop = self._walk.stop
        focused, page = QApplication.focusWidget(), self.parentWidget()
        if stop is None and page and focused and self.isAncestorOf(focused):
            page.setFocus()  # or the page's keys would leave with the hidden control
        self.setCurrentIndex(stop is not None)
        if stop is None:
            return
        self._show_place(stop)
        for player, each in self.players.buttons.items():
            each.setText(stop.case.names[player])
        self.players.select(stop.player)
        self.standing.setText(stop.standing)
        self.summary.setText(stop.summary)
        self.grid.hands.show_cells(stop.cells)
        self.classes.show_sheet(stop.classes)
        self._show_hand(stop, self._controller.hand or stop.likeliest)

    def _show_place(self, stop: Stop) -> None:
        node = stop.node
        self.back.setEnabled(bool(node.line))
        self.story.setText(stop.case.story or _("Choose an action to walk the tree."))
        self.story.setVisible(not node.line)
        self.trail.setVisible(bool(node.line))
        self.trail.show_steps(stop.trail)
        self.money.setText(stop.money)
        self.board.setFixedWidth(len(node.board) * (_CARD_WIDTH + 4) + 2)
        self.board.show_cards(node.board)
        self.heading.setText(stop.heading)
        self.actions_row.offer(stop.options)
        self.deck.deck.set_state(set(DECK).difference(node.cards), {})
        for each in (self.actions_row, self.lock):
            each.setVisible(bool(stop.options))
        for dealing in (self.deck, self.random):
            dealing.setVisible(bool(node.cards))

    def _choose_hand(self, hand: Cell) -> None:
        if stop := self._walk.stop:
            self._controller.hand = hand
            self._show_hand(stop, hand)
            self.show_pane(COMBOS)

    def _show_hand(self, stop: Stop, hand: Cell) -> None:
        with QSignalBlocker(self.grid):
            self.grid.choose(hand)
        seat, own = self._controller.held or (None, None)
        if own is not None and seat is stop.player and own in hand.combos and stop.hands.live[own]:
            words = own_words(stop.hands, own)
        else:
            words, own = self.grid.hands.cell(self.grid.currentIndex()).words, None
        sheet = combo_sheet(stop.hands, hand, own)
        self.hand_words.setText(sentences(words, sheet.key))
        self.combos.show_sheet(sheet)
