"""How the selected range meets the board: what it holds, and what each next card does."""

from PySide6.QtWidgets import QFrame

from trainer.analysis.study.equity_work import EquityWork
from trainer.analysis.study.matchup import Matchup, method_note
from trainer.core.formatting import sentences
from trainer.core.words import _
from trainer.ui.poker.ranges.contents import ContentsView
from trainer.ui.poker.ranges.next_cards import NextCardGrid
from trainer.ui.widgets.basics import column, label, say


class BoardPanel(QFrame):
    def __init__(self, work: EquityWork) -> None:
        super().__init__()
        self._work = work
        self.setProperty("role", "panel")
        self.holds, self.holds_note = label("", "strong"), label("", "muted", wrap=True)
        self.contents, self.next_cards = ContentsView(), NextCardGrid()
        self.next_note = label("", "muted", wrap=True)
        layout = column(
            self.holds,
            self.holds_note,
            self.contents,
            4,
            label(_("Equity after the next card, in %"), "strong"),
            self.next_cards,
            self.next_note,
            spacing=6,
            margin=14,
        )
        layout.setStretchFactor(self.contents, 1)
        self.setLayout(layout)

    def refresh(self, matchup: Matchup, seat: int) -> None:
        work = self._work
        self.holds.setText(_("What player {seat} holds").format(seat=seat + 1))
        self.contents.show_contents(work.contents)
        missing = ""
        if len(matchup.board) < 3:
            missing = _("Pick or type a flop to see the sets, pairs, draws and air in this range.")
        elif not matchup.ranges[seat]:
            missing = _("Paint, type or choose a range to see what it holds.")
        say(self.holds_note, missing)
        shares = {card: equity.shares[seat] for card, equity in work.next_cards.items()}
        self.next_cards.cards.show_shares(shares, work.equity.shares[seat] if work.equity else 0)
        self.next_note.setText(self._next_note(matchup))

    def _next_note(self, matchup: Matchup) -> str:
        work = self._work
        if work.next_cards:
            return sentences(method_note(work.next_cards.values()), _("Pick a card to deal it."))
        if len(matchup.board) == 5:
            return _("The river is out, so no card is to come. Take one back to see these figures.")
        if len(matchup.board) < 3:
            return _("With a flop or a turn on the board, this shows what each next card does.")
        if work.progress is not None:
            return _("Working out each next card…")
        if work.stopped:
            return _("The calculation was stopped. Press E to run it again.")
        return matchup.next_step or work.problem
