"""The figures behind one piece of advice: EVs, the dealer's totals and the chart's cell."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from trainer.blackjack.evaluation.evaluate import Evaluation, Standard
from trainer.blackjack.game.situation import Action, Stage
from trainer.blackjack.strategy.odds import DEALER_TOTALS
from trainer.core.formatting import money, percent, sentences
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.prices import ev_text
from trainer.ui.blackjack.chart_view import HEADER_HEIGHT, ChartModel, GridView
from trainer.ui.widgets.bars import Bar, BarRows, Histogram, ev_bars
from trainer.ui.widgets.basics import Stat, boxed, column, label, row, say, tip

_OPTIONAL_PARTS = 3
_CHART_ROW, _INDEXED_ROW = 20, 23


class AnalysisView(QWidget):
    def __init__(self, *, at_table: bool = False) -> None:
        """Away from the table, a count question has no shoe that the player saw."""
        super().__init__()
        self._at_table = at_table
        self.tells_count = True
        self._advice: Evaluation | None = None
        self._reach: int | None = None
        self.miss = label("", "strong")
        self.answers = {
            Standard.BASIC: Stat(
                pgettext("blackjack", "Chart"), "strong", define("Basic strategy")
            ),
            Standard.INDICES: Stat(_("Index play"), "strong", define("Index play")),
            Standard.EXACT: Stat(
                _("Exact shoe"), "strong", _("The best play for the very cards unseen.")
            ),
        }
        self._answers = boxed(row(*self.answers.values(), margin=8), "callout")
        self.why = label(wrap=True)
        self.worth = label("", "caption")
        self.worth.setToolTip(tip(define("Expected value")))
        self.evs = BarRows(_("The value of each action"))
        self.note = label("", "callout", wrap=True)
        self.note.setStyleSheet("font-size: 12px")
        self.dealer = Histogram(_("The dealer's final totals"), 76)
        self.own_bust = Stat(
            _("You bust if you hit"), "strong", _("The chance that one more card busts you.")
        )
        self.chart = ChartModel()
        self.grid, self.grid_caption = GridView(self.chart), label("", "caption")
        self.grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        dealer = column(label(_("The dealer ends on"), "caption"), self.dealer, spacing=0)
        chances = row(dealer, self.own_bust, spacing=12)
        chances.setStretch(0, 1)
        self.chances = boxed(chances)
        self.setLayout(
            column(
                self.miss,
                self._answers,
                self.why,
                column(self.worth, self.evs, spacing=2),
                self.note,
                self.chances,
                column(self.grid_caption, self.grid, spacing=0),
                spacing=10,
            )
        )

    def show_advice(self, question: PlayQuestion, played: str = "", reach: int | None = 1) -> None:
        """`reach` is how many rows of the chart show to either side of the lit cell, if any."""
        advice = question.advice
        odds = advice.odds
        action = Action(played) if played else None
        note = advice.count_note(tells_count=self.tells_count)
        self.why.setText(sentences(note, advice.explanation(action).text))
        knows_shoe = self._at_table or advice.standard is not Standard.INDICES
        worth = {
            Standard.BASIC: _("Worth on a {bet} bet · fresh shoe"),
            Standard.INDICES: _("Worth on a {bet} bet · typical shoe"),
            Standard.EXACT: _("Worth on a {bet} bet · {cards} cards unseen"),
        }[advice.standard].format(bet=money(question.stake), cards=odds.unseen_count)
        say(self.miss, question.kind_of_miss(played), "warn")
        self._show_answers(advice, knows_shoe)
        self.worth.setText(worth.upper())
        marks: dict[str, tuple[str, str]] = {}
        if odds.evs[odds.best] > odds.evs[advice.action]:
            marks[advice.action] = (
                "accent",
                pgettext("play", "index") if advice.index else pgettext("play", "chart"),
            )
            marks[odds.best] = "good", _("these cards")
        evs = {option.value: ev for option, ev in odds.evs.items()}
        bars = ev_bars(
            evs, question.label, partial(ev_text, question), advice.action, played, marks
        )
        self.evs.show_bars(bars)
        say(self.note, advice.shoe_note if knows_shoe else "", "accent")

        ends = [*zip(map(str, DEALER_TOTALS), odds.dealer.totals, strict=True)]
        ends += [(pgettext("short for blackjack", "BJ"), odds.dealer.blackjack)] * (
            odds.dealer.blackjack > 0
        )
        bars = [Bar(name, chance, percent(chance)) for name, chance in ends]
        bust = odds.dealer.bust
        self.dealer.show_bars([*bars, Bar(_("Bust"), bust, percent(bust), "good", _("bust"))])
        insuring = advice.situation.stage is Stage.INSURANCE
        self.own_bust.show_figure("–" if insuring else percent(odds.bust_chance, 1))

        self._advice, self._reach = advice, reach
        self._leave_out(0)

    def fit_into(self, area: QScrollArea) -> None:
        """The chart's lit cell comes last, so other things give way to keep it in sight."""
        for parts in range(_OPTIONAL_PARTS + 1 if self.isVisible() else 0):
            self._leave_out(parts)
            widget: QWidget | None = self
            while widget:
                if layout := widget.layout():
                    layout.activate()
                widget = None if widget is area.parentWidget() else widget.parentWidget()
            content = area.widget()
            if content and content.heightForWidth(area.width()) <= area.height():
                break

    def _leave_out(self, parts: int) -> None:
        """To fit less room: the dealer's totals, then the chart's other rows, then the note."""
        if advice := self._advice:
            self.chances.setVisible(parts < 1)
            self.note.setVisible(parts < 3 and bool(self.note.text()))
            place = None if self._reach is None else advice.place
            self.grid.setVisible(place is not None)
            caption = (
                _("The chart · {heading}").format(heading=place.matrix.heading) if place else ""
            )
            say(self.grid_caption, caption.upper())
            if place:
                counted = advice.graded_count
                self.chart.strategy = counted.strategy if counted else None
                self.chart.show_chart(advice.chart, place, (self._reach or 0) * (parts < 2))
                rows = sum(self.chart.row_heights()) * (_INDEXED_ROW if counted else _CHART_ROW)
                self.grid.setFixedHeight(HEADER_HEIGHT + round(rows))

    def _show_answers(self, advice: Evaluation, knows_shoe: bool) -> None:
        """Side by side where they differ, with the one that is graded on lit."""
        actions: dict[Standard, Action] = {}
        if advice.counted:
            ruling = advice.counted.ruling
            actions = {Standard.BASIC: ruling.by_chart, Standard.INDICES: ruling.action}
            if advice.live and knows_shoe:
                actions[Standard.EXACT] = advice.live.best
        self._answers.setVisible(len(set(actions.values())) > 1)
        for standard, stat in self.answers.items():
            stat.setVisible(standard in actions)
            if standard in actions:
                tone = "accent" if standard is advice.standard else ""
                stat.show_figure(advice.label(actions[standard]), tone)
