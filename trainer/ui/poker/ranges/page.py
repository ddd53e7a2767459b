"""Players and the board on the left, a range in the middle, and what it holds on the right."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from trainer.analysis.study.equity_work import EquityWork
from trainer.analysis.study.matchup_editor import MatchupEditor
from trainer.core.cards import Card
from trainer.core.errors import TrainerError
from trainer.core.words import _, pgettext
from trainer.poker.hands.table_cards import MAX_PLAYERS
from trainer.ui.context import Context
from trainer.ui.poker.fields import RANGE_HELP, FormFields, TextField, field_row, side_panel
from trainer.ui.poker.ranges.board_panel import BoardPanel
from trainer.ui.poker.ranges.editor import RangeEditor
from trainer.ui.poker.ranges.players import PlayersView
from trainer.ui.widgets.basics import label, row, say
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.cards import DeckPicker
from trainer.ui.widgets.pages import Page


class RangesPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.controller = MatchupEditor()
        samples = context.profile.random("range equity samples")
        self.work = EquityWork(context.runner, samples, self._show_results)
        fields = {
            "player": TextField(_("Hand or range"), _("such as Ah Kh, or QQ+, AKs"), RANGE_HELP),
            "board": TextField(_("Board"), _("none: before the flop")),
            "dead": TextField(
                _("Dead cards"), pgettext("dead cards", "none"), _("Cards known to be out of play.")
            ),
        }
        self.fields = FormFields(self.controller.form, fields, self._refresh)
        self.players, self.board_panel = PlayersView(self.work), BoardPanel(self.work)
        self.editor = RangeEditor(self.controller, self.fields, context.settings)
        self.add = KeyButton(
            _("Add a player"), "A", lambda: self._reseat(self.controller.add_player)
        )
        self.remove = KeyButton(
            _("Remove"), "R", lambda: self._reseat(self.controller.remove_player)
        )
        self.refusal = label("", "error", wrap=True)
        self.deck = DeckPicker(31)
        self.filling = Segments({"board": _("Board"), "dead": _("Dead cards")}, lambda _value: None)
        layout = row(self._table_panel(), spacing=10)
        layout.addWidget(self.editor, 6)
        layout.addWidget(self.board_panel, 5)
        self.setLayout(layout)

        self.players.selected.connect(
            lambda seat: self._reseat(lambda: self.controller.select(seat))
        )
        self.deck.picked.connect(lambda card: self._pick(card, self.filling.value))
        self.board_panel.next_cards.dealt.connect(lambda card: self._pick(card, "board"))
        self.board_panel.contents.pointed.connect(self.editor.grid.hands.light)
        for each in (self.add, self.remove):
            each.refused.connect(lambda reason: say(self.refusal, reason))
        self._refresh()

    def _table_panel(self) -> QFrame:
        return side_panel(
            370,
            self.players,
            row(self.add, self.remove),
            self.refusal,
            field_row((self.fields["board"], 3), (self.fields["dead"], 2)),
            row(label(_("Pick for"), "caption"), None, self.filling),
            self.deck,
        )

    def _reseat(self, change: Callable[[], None]) -> None:
        try:
            self.fields.apply(change)
        except TrainerError as error:
            say(self.refusal, str(error))

    def _pick(self, card: Card, place: str) -> None:
        self.fields.apply(lambda: self.controller.pick(card, place))

    def _refresh(self) -> None:
        self.controller.remember()
        matchup = self.controller.matchup
        count = len(matchup.players)
        self.add.allow(
            None
            if count < MAX_PLAYERS
            else _("A table seats {most} at most.").format(most=MAX_PLAYERS)
        )
        self.remove.allow(None if count > 2 else _("Equity needs at least two players."))
        self.refusal.hide()
        gone = [*matchup.dead, *matchup.known_cards()]
        self.deck.deck.set_state(gone, dict.fromkeys(matchup.board, "felt_gold"))
        self.editor.refresh()
        self.work.follow(matchup, self.controller.seat)
        self._show_results()

    def _show_results(self) -> None:
        self.players.refresh(self.controller.matchup, self.controller.seat)
        self.board_panel.refresh(self.controller.matchup, self.controller.seat)
