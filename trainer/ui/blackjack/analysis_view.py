"""The figures behind one piece of advice: EVs, the dealer's totals and the chart's cell."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from trainer.blackjack.evaluation.evaluate import Evaluation, Standard
from trainer.blackjack.game.situation import Action, Stage
from trainer.blackjack.strategy.odds import DEALER_TOTALS
from trainer.core.formatting import money, percent
from trainer.core.glossary import define
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.prices import ev_text
from trainer.ui.blackjack.chart_view import HEADER_HEIGHT, ChartModel, GridView
from trainer.ui.widgets.bars import Bar, BarRows, Histogram, ev_bars
from trainer.ui.widgets.basics import Stat, boxed, column, label, row, say, tip

OPTIONAL_PARTS = 3
_CHART_ROW = 20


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
            Standard.BASIC: Stat("Chart", "strong", define("Basic strategy")),
            Standard.INDICES: Stat("Index play", "strong", define("Index play")),
            Standard.EXACT: Stat(
                "Exact shoe", "strong", "The best play for the very cards unseen."
            ),
        }
        self._answers = boxed(row(*self.answers.values(), margin=8), "callout")
        self.why = label(wrap=True)
        self.worth = label("", "caption")
        self.worth.setToolTip(tip(define("Expected value")))
        self.evs = BarRows("The value of each action")
        self.note = label("", "callout", wrap=True)
        self.note.setStyleSheet("font-size: 12px")
        self.dealer = Histogram("The dealer's final totals", 76)
        self.dealer_busts = Stat("Dealer busts", "strong")
        self.own_bust = Stat(
            "You bust if you hit", "strong", "The chance that one more card busts you."
        )
        self.chart = ChartModel()
        self.grid, self.grid_caption = GridView(self.chart), label("", "caption")
        self.grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        dealer = column(label("The dealer ends on", "caption"), self.dealer, spacing=0)
        chances = row(dealer, column(self.dealer_busts, self.own_bust, spacing=4), spacing=12)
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
        odds, fresh = advice.odds, advice.standard is Standard.BASIC
        action = Action(played) if played else None
        note = advice.count_note(tells_count=self.tells_count)
        self.why.setText(f"{note} {advice.explanation(action).text}".strip())
        knows_shoe = self._at_table or advice.standard is not Standard.INDICES
        self.answers[Standard.EXACT].setVisible(knows_shoe)
        shoe = "FRESH SHOE" if fresh else f"{odds.unseen_count} CARDS UNSEEN"
        if advice.standard is Standard.INDICES:
            shoe = "TYPICAL SHOE"
        say(self.miss, question.kind_of_miss(played), "warn")
        self._show_answers(advice)
        self.worth.setText(f"WORTH ON A {money(question.stake)} BET · {shoe}")
        marks: dict[str, tuple[str, str]] = {}
        if odds.evs[odds.best] > odds.evs[advice.action]:
            marks[advice.action] = "accent", "index" if advice.index else "chart"
            marks[odds.best] = "good", "these cards"
        evs = {option.value: ev for option, ev in odds.evs.items()}
        bars = ev_bars(
            evs, question.label, partial(ev_text, question), advice.action, played, marks
        )
        self.evs.show_bars(bars)
        say(self.note, advice.shoe_note if knows_shoe else "", "accent")

        ends = [*zip(map(str, DEALER_TOTALS), odds.dealer.totals, strict=True)]
        ends += [("BJ", odds.dealer.blackjack)] * (odds.dealer.blackjack > 0)
        bars = [Bar(name, chance, percent(chance)) for name, chance in ends]
        bust = odds.dealer.bust
        self.dealer.show_bars([*bars, Bar("Bust", bust, percent(bust), "good", "bust")])
        self.dealer_busts.show_figure(percent(bust, 1))
        insuring = advice.situation.stage is Stage.INSURANCE
        self.own_bust.show_figure("–" if insuring else percent(odds.bust_chance, 1))

        self._advice, self._reach = advice, reach
        self.leave_out(0)

    def leave_out(self, parts: int) -> None:
        """To fit less room: the dealer's totals, then the chart's other rows, then the note."""
        if advice := self._advice:
            self.chances.setVisible(parts < 1)
            self.note.setVisible(parts < 3 and bool(self.note.text()))
            place = None if self._reach is None else advice.place
            self.grid.setVisible(place is not None)
            say(self.grid_caption, f"THE CHART · {place.matrix.heading.upper()}" if place else "")
            if place:
                self.chart.show_chart(advice.chart, place, (self._reach or 0) * (parts < 2))
                self.grid.setFixedHeight(HEADER_HEIGHT + _CHART_ROW * len(self.chart.rows))

    def _show_answers(self, advice: Evaluation) -> None:
        """Side by side, with the one that is graded on lit."""
        self._answers.setVisible(advice.counted is not None)
        if advice.counted:
            ruling = advice.counted.ruling
            actions = ruling.by_chart, ruling.action, advice.live.best if advice.live else None
            for (standard, stat), action in zip(self.answers.items(), actions, strict=True):
                tone = "accent" if standard is advice.standard else ""
                stat.show_figure(advice.label(action) if action else "–", tone)
