"""Under the felt: the bankroll, the chips and the bet, then the actions."""

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from trainer.blackjack.counting.tactics import TableMove
from trainer.blackjack.game.situation import Stage
from trainer.core.formatting import money, sentences
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.practice.blackjack.settings import LIMITS, MISCALLS, RULES
from trainer.questions.blackjack.play import KEYS, choices_in, prompt_for
from trainer.questions.blackjack.settlement import OBJECT, OBJECT_KEY
from trainer.questions.blackjack.table_move import MOVE_KEYS
from trainer.questions.question import Choice
from trainer.store.settings import Settings
from trainer.ui.blackjack.entry import NumberEntry
from trainer.ui.blackjack.table_model import TableModel
from trainer.ui.paint.chips import DENOMINATIONS, paint_chip
from trainer.ui.paint.shapes import around, fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import ElidedLabel, Stat, column, label, row, set_tone, tip
from trainer.ui.widgets.buttons import ChoiceButtons, KeyButton

_IDLE_CHOICES = [Choice(action, action.label, KEYS[action]) for action in Stage.PLAY.actions]


class ChipButton(KeyButton):
    def __init__(self, dollars: int, key: str, model: TableModel) -> None:
        super().__init__("", key, lambda: model.add_chip(dollars))
        self._dollars = dollars
        self.setAccessibleName(_("Add {dollars} to the bet").format(dollars=money(dollars)))
        self.setToolTip(self.accessibleName())
        self.setFixedSize(QSize(40, 54))

    def paintEvent(self, event: QPaintEvent) -> None:
        centre = QPointF(20, 19 if self.underMouse() and self.isEnabled() else 20)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            paint_chip(painter, centre, 18, self._dollars)
            if self.hasFocus():
                fill_rounded(painter, around(centre, 39, 39), 20, None, colour("text"), 2)
            write(painter, QRectF(0, 42, 40, 12), self.key, font(10, bold=True), colour("muted"))


class Controls(QFrame):
    finished_typing = Signal()

    def __init__(self, model: TableModel, settings: Settings) -> None:
        super().__init__()
        self._model, self._settings, self._refusal = model, settings, ""
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.bankroll = Stat(_("Bankroll"), explanation=define("Bankroll"))
        self.bankroll.setMinimumWidth(100)
        self.chips = [ChipButton(v, str(n), model) for n, v in enumerate(DENOMINATIONS[:5], 1)]
        self.bet = NumberEntry(pgettext("noun", "Bet"))
        self.bet.setFixedWidth(84)
        self.bet.entered.connect(self._confirm_bet)
        self.bet.abandoned.connect(self._abandon_bet)
        self.clear = KeyButton(_("Clear"), "C", lambda: model.type_bet("0"))
        self.rebuy = KeyButton(_("Rebuy"), "B", model.rebuy)
        self.deal = KeyButton(_("Deal"), "Space", self._deal, "primary")
        self.deal.setMinimumSize(124, 44)
        self.choices = ChoiceButtons()
        self.choices.chosen.connect(self._choose)
        self.message = ElidedLabel("")
        self.limits = label("", "caption")
        bet = column(None, self.limits, self.bet, None, spacing=2)
        chips = row(*self.chips, spacing=0)
        betting = row(self.bankroll, chips, bet, self.clear, None, self.rebuy, self.deal)
        self.setLayout(column(self.message, self.choices, betting, spacing=7, margin=10))
        for control in (*self.chips, self.clear):
            control.clicked.connect(self._show_real_bet)
        for source in (model, self.choices):
            source.refused.connect(self._refuse)
        model.changed.connect(self.refresh)
        settings.watch(self.refresh, MISCALLS)
        self.refresh()

    def refresh(self) -> None:
        model, limits = self._model, self._settings[LIMITS]
        situation, betting, hint = model.situation, model.is_betting, model.coach.hint
        self.bankroll.show_figure(money(model.frame.bankroll / 100))
        self.limits.setText(
            _("Bet {minimum}–{maximum}")
            .format(minimum=money(limits.minimum), maximum=money(limits.maximum))
            .upper()
        )
        if not self.bet.isModified():
            self.bet.setText(money(model.table.bet))
        for control in (*self.chips, self.bet, self.clear):
            control.setEnabled(betting)
        self.rebuy.setEnabled(betting and model.table.can_rebuy)
        self.rebuy.setToolTip(
            tip(_("Top your play money up to {buy_in}.").format(buy_in=money(limits.buy_in / 100)))
        )
        self.deal.setText(_("Skip") if model.is_dealing else _("Deal"))
        self.deal.setEnabled(situation is None)
        if situation:
            best = hint.right_answer if hint else ""
            self.choices.offer(choices_in(situation, model.table.rules), best=best)
        elif betting and (moves := self._moves()):
            chosen = TableMove.TWO_HANDS if model.table.hands > 1 else TableMove.ONE_HAND
            self.choices.offer(moves, best=chosen)
        else:
            self.choices.offer(_IDLE_CHOICES, enabled=False)
        self.message.setText(self._refusal or self._prompt())
        set_tone(self.message, "bad" if self._refusal else "")

    def _moves(self) -> list[Choice]:
        """Between rounds, for a player who counts or checks the dealer."""
        table, checks_dealer = self._model.table, self._settings[MISCALLS]
        if not (self._model.coach.counter.is_on or checks_dealer or table.hands > 1):
            return []
        refusals = {TableMove.TWO_HANDS: table.second_hand_refusal}
        moves = [
            Choice(move, move.label, key, refusals.get(move)) for move, key in MOVE_KEYS.items()
        ]
        refusal = None if table.watch.can_object else _("There is no settled hand to question.")
        return moves + [Choice(OBJECT, _("Call the dealer"), OBJECT_KEY, refusal)] * checks_dealer

    def _choose(self, answer: str) -> None:
        if answer == OBJECT:
            self._model.call_the_dealer()
        elif answer in MOVE_KEYS:
            self._model.move(TableMove(answer))
        else:
            self._model.act(answer)

    def _prompt(self) -> str:
        model, net = self._model, self._model.frame.net
        if model.is_dealing:
            return _("Dealing…")
        if situation := model.situation:
            rules = model.table.rules
            is_named = situation.stage is not Stage.INSURANCE and not model.frame.hides_totals
            subject = _("{hand}.").format(hand=situation.title()) * is_named
            waiting = _("The new rules start with the next round.") * (
                rules != self._settings[RULES]
            )
            return sentences(subject, prompt_for(situation, rules), waiting)
        if model.coach.counter.check:
            return _("Type your answer above, then press Enter.")
        if net is None:
            return _("Set your bet with the chips, then deal.")
        if not model.frame.hands:
            return _("You sat that round out. Sit out again, or deal to step in.")
        amount = money(abs(net) / 100)
        result = (
            _("You win {amount}.").format(amount=amount)
            if net > 0
            else _("You lose {amount}.").format(amount=amount)
        )
        return sentences(
            result if net else _("You break even."), _("Deal again, or change your bet.")
        )

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self.refresh()

    def _confirm_bet(self) -> bool:
        accepted = not self.bet.isModified() or self._model.type_bet(self.bet.text())
        set_tone(self.bet, "" if accepted else "bad")
        if accepted:
            self._abandon_bet()
        return accepted

    def _show_real_bet(self) -> None:
        self.bet.setText(money(self._model.table.bet))
        set_tone(self.bet, "")

    def _abandon_bet(self) -> None:
        self._show_real_bet()
        self._refuse("")
        self.finished_typing.emit()

    def _deal(self) -> None:
        if self._model.is_dealing:
            self._model.skip()
        elif self._confirm_bet():
            self._model.deal()
