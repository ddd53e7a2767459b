"""The solved chart of any line before the flop."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame, QHBoxLayout

from trainer.analysis.preflop import line
from trainer.analysis.preflop.chart import HandPlay, PreflopChart
from trainer.analysis.study.grid_cells import CellFigure
from trainer.core.errors import TrainerError
from trainer.core.formatting import blinds_text, number, percent
from trainer.core.glossary import define
from trainer.core.grades import Grade
from trainer.core.words import _, pgettext
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.action_text import MAX_SEATS
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE
from trainer.poker.game.situations import situation_of
from trainer.poker.game.turn import Play, Turn
from trainer.poker.ranges.hand_range import Cell, cell_of
from trainer.practice.drills.preflop import drill_of
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.poker.solver.action_row import ActionRow
from trainer.ui.poker.solver.trail import Trail
from trainer.ui.poker.strategy_grid import StrategyGrid
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import column, combo, label, line_edit, panel, row, say, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.models import Field, RowsModel, RowsView
from trainer.ui.widgets.pages import Page

_LANE = "preflop chart"
_SEATS, _STACK, _EXAMPLE = 6, 100.0, Cell(14, 11, False)
_RAKES = {NO_RAKE: _("No rake"), ONLINE_RAKE: _("Online rake")}


def _tone(play: HandPlay) -> str:
    return "bad" if play.cost else "good"


_FIELDS: list[Field[HandPlay]] = [
    Field(pgettext("an option", "Play"), lambda play: play.label),
    Field(_("How often"), lambda play: percent(play.frequency), 110, True),
    Field(_("EV, in bb"), lambda play: number(play.ev, signed=True), 110, True),
    Field(
        _("Cost"),
        lambda play: number(play.cost) if play.cost else Grade.RIGHT.label,
        110,
        True,
        _tone,
    ),
]


class PreflopPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.turn = line.first_turn(_SEATS, _STACK)
        self.chart: PreflopChart | None = None
        self._depth, self._hand = _STACK, _EXAMPLE
        tables = {
            _("{seats} seats").format(seats=n) if n > 2 else _("Heads-up"): n
            for n in range(2, MAX_SEATS + 1)
        }
        self.seats = combo(_("Seats"), tables)
        self.stack, self.other_size = (
            line_edit(_("Stack")),
            line_edit(_("Another size"), "", _("such as 4")),
        )
        self.rakes = Segments(_RAKES, lambda _value: self._go(self.turn), key="K")
        self.back = KeyButton(_("Back"), "Del", lambda: self._go_back(-2))
        self.trail, self.plays = Trail(), ActionRow()
        self.grid = StrategyGrid(_("The chart, hand by hand"))
        figures = {each: each.label for each in CellFigure}
        self.figures = Segments(figures, self.grid.hands.show_figure, key="V")
        self.heading, self.summary = label(_("Solving…"), "title"), label("", wrap=True)
        self.complaint, self.basis = label("", "error", wrap=True), label("", "muted", wrap=True)
        self.hand_name, self.hand_note = label("", "title"), label("", wrap=True)
        self.hand_plays = RowsModel(_FIELDS)
        self.drill = KeyButton(_("Drill it"), "D", self._drill, "primary")
        self._lay_out()
        self.seats.activated.connect(lambda: self._attempt(self._at_chosen_table))
        self.stack.editingFinished.connect(self._take_stack)
        self.other_size.returnPressed.connect(self._take_size)
        self.trail.chosen.connect(self._go_back)
        self.plays.chosen.connect(self._take)
        self.grid.chosen.connect(self._choose)
        self._go(self.turn)

    def open(self, route: Route) -> None:
        if isinstance(point := route.payload, DecisionPoint):
            turn, state = point.turn, point.turn.state
            self._hand = cell_of(turn.cards)
            self._depth = turn.most_raise / state.big_blind
            self.rakes.select(ONLINE_RAKE if point.rake.share else NO_RAKE)
            self._go(turn)
        self.setFocus()

    def _lay_out(self) -> None:
        self.stack.setToolTip(tip(define("Effective stack")))
        self.rakes.setToolTip(tip(_("Online rake is 5% of a pot that sees a flop, up to 3 bb.")))
        for field in (self.stack, self.other_size):
            field.setFixedWidth(90)
        table = row(self.seats, label(_("Stack, in bb"), "muted"), self.stack, self.rakes, None)
        left = panel(row(None, self.figures), self.grid, spacing=6, margin=10)
        panels = QHBoxLayout()
        panels.setSpacing(10)
        panels.addWidget(left, 1)
        panels.addWidget(self._right_panel(table), 1)
        self.setLayout(column(row(self.back, self.trail), panels, spacing=6))

    def _right_panel(self, table: QHBoxLayout) -> QFrame:
        prices = RowsView(_("This hand's plays"), self.hand_plays)
        prices.setMinimumHeight(120)
        footer = row(self.basis, self.drill)
        footer.setStretch(0, 1)
        return panel(
            table,
            self.heading,
            self.summary,
            self.plays,
            row(label(_("Or raise to another size, in bb"), "muted"), self.other_size, None),
            self.complaint,
            row(self.hand_name, None),
            self.hand_note,
            prices,
            footer,
            margin=12,
        )

    def _attempt(self, make: Callable[[], Turn]) -> None:
        try:
            self._go(make())
        except TrainerError as error:
            say(self.complaint, str(error))

    def _at_chosen_table(self) -> Turn:
        self._depth = line.parse_depth(self.stack.text())
        return line.at_other_table(self.turn, self.seats.currentData(), self._depth)

    def _take_stack(self) -> None:
        if self.stack.isModified():
            self.stack.setModified(False)
            self._attempt(self._at_chosen_table)
            self.setFocus()  # so that the page's keys work again

    def _take_size(self) -> None:
        typed = self.other_size.text()
        self._attempt(lambda: line.turn_after(self.turn, line.typed_raise(self.turn, typed)))

    def _take(self, play: Play) -> None:
        if self.chart and self.chart.turn is self.turn:  # else the buttons are the last turn's
            self._attempt(lambda: line.turn_after(self.turn, play))

    def _go_back(self, step: int) -> None:
        self._go(line.turns_to(self.turn)[step])

    def _drill(self) -> None:
        self.context.go(routes.drill(drill_of(situation_of(self.turn))))

    def _go(self, turn: Turn) -> None:
        self.turn, rake, steps = turn, self.rakes.value, line.trail_words(turn)
        self.seats.setCurrentIndex(self.seats.findData(len(turn.state.stacks)))
        self.stack.setText(blinds_text(self._depth))
        if self.other_size.hasFocus():
            self.setFocus()
        self.other_size.clear()
        self.other_size.setEnabled(not turn.raise_refusal)
        self.trail.show_steps(steps)
        self.back.allow(None if len(steps) > 1 else _("This is the first turn of the hand."))
        say(self.complaint, "")
        self.context.runner.submit(_LANE, lambda _progress: PreflopChart(turn, rake), self._show)

    def _show(self, chart: PreflopChart) -> None:
        self.chart = chart
        self.heading.setText(chart.heading)
        self.summary.setText(chart.summary)
        self.basis.setText(chart.basis)
        self.plays.offer([(play, play.share) for play in chart.plays])
        self.grid.hands.show_cells(chart.cells)
        self._choose(self._hand)

    def _choose(self, hand: Cell) -> None:
        self._hand = hand
        with QSignalBlocker(self.grid):
            self.grid.choose(hand)
        if self.chart:
            self.hand_name.setText(str(hand))
            self.hand_note.setText(self.chart.hand_note(hand))
            self.hand_plays.set_items(self.chart.hand_plays(hand))
