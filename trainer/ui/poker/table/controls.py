"""Under the felt: what just happened, the size of the bet, and the actions."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QSlider

from trainer.core.formatting import big_blinds, blinds_text
from trainer.core.glossary import define
from trainer.core.words import _, ngettext
from trainer.poker.game.positions import TABLE_SIZES
from trainer.poker.game.turn import Turn
from trainer.practice.holdem import betting
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.widgets.basics import ElidedLabel, column, label, row, set_tone, tip
from trainer.ui.widgets.buttons import ChoiceButtons, KeyButton, Segments, key_name
from trainer.ui.widgets.direct_entry import DirectEntry

_SLIDER_STEPS = 60


class _SizeField(DirectEntry):
    left = Signal(bool)
    """True for Enter and false for Esc. Neither key goes on to the page."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) in ("Enter", "Esc"):
            self.left.emit(key_name(event) == "Enter")
        else:
            super().keyPressEvent(event)


class BettingControls(QFrame):
    finished_typing = Signal()

    def __init__(self, model: HoldemTableModel) -> None:
        super().__init__()
        self._model, self._refusal = model, ""
        self.setProperty("role", "panel")
        self.message, self.result = ElidedLabel(""), label("", "muted")
        self.result.setToolTip(tip(define("Big blind")))
        self.seats = Segments(
            {size: _("{seats} seats").format(seats=size) for size in TABLE_SIZES},
            self._change_table,
        )
        self.seats.setToolTip(tip(_("Move to a new table, with opponents that you have not seen.")))
        self.presets = [
            KeyButton(_("Size"), str(n + 1), partial(self._choose_preset, n))
            for n in range(betting.MOST_PRESETS)
        ]
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(_SLIDER_STEPS)
        self.slider.setAccessibleName(_("Bet size"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setToolTip(tip(_("The arrow keys move it too.")))
        self.slider.valueChanged.connect(self._slide)
        self.field = _SizeField(alignment=Qt.AlignmentFlag.AlignRight)
        self.field.setAccessibleName(_("Bet size in big blinds"))
        self.field.setFixedWidth(68)
        self.field.left.connect(self._leave_field)
        self.field.textEdited.connect(lambda _value: model.keep_size())
        self.type_size = KeyButton("bb", "B", self._enter_field, "quiet")
        self.type_size.setAccessibleName(_("Type the bet size"))
        self.choices = ChoiceButtons()
        self.choices.chosen.connect(self._act)
        self.deal = KeyButton(_("Deal"), "Space", model.deal_or_skip, "primary")
        self.deal.setMinimumSize(132, 44)
        for preset in self.presets:
            preset.setFixedWidth(124)
        sizes = row(*self.presets, 6, self.slider, 6, self.field, self.type_size, spacing=4)
        top, actions = row(self.message, self.result, self.seats), row(self.choices, self.deal)
        self.setLayout(column(top, sizes, actions, spacing=6, margin=9))
        for refused in (model.refused, self.choices.refused, *(p.refused for p in self.presets)):
            refused.connect(self._refuse)
        model.changed.connect(self.refresh)
        model.size_changed.connect(self._show_size)
        self._sized_turn: Turn | None = None
        self._show_size()
        self.refresh()

    def refresh(self) -> None:
        model, turn = self._model, self._model.turn
        if turn is not self._sized_turn:
            self._sized_turn, self._refusal = turn, ""
            self._show_size()
        self._offer()
        self.deal.setText(_("Skip") if model.is_dealing else _("Deal"))
        self.deal.setEnabled(turn is None)
        self.seats.setEnabled(model.is_between_hands)
        self.seats.setVisible(not model.table.training)
        self.seats.select(model.table.seats)
        net = ngettext(
            "{net} in {count:,} hand", "{net} in {count:,} hands", model.hands_played
        ).format(net=big_blinds(model.net, signed=True), count=model.hands_played)
        self.result.setText(net if model.hands_played and not model.table.training else "")
        self.message.setText(self._refusal or self._prompt())
        set_tone(self.message, "bad" if self._refusal else "")

    def _prompt(self) -> str:
        frame, table = self._model.frame, self._model.table
        if table.waiting:
            return _(
                "The players that you chose sit down at the next deal. Finish this hand first."
            )
        if not frame.is_dealt and table.training:
            return _("{line}. The solver plays you from the flop on.").format(
                line=table.training.line.label
            )
        if not frame.is_dealt and table.guests:
            return _("Your opponents play to their measured figures. Deal when you are ready.")
        if not frame.is_dealt:
            return _("The blinds are 0.5 and 1. Deal when you are ready.")
        turn = self._model.turn
        if turn is None and self._model.is_waiting_for_solver:
            return frame.words + "  " + _("The solver is thinking…")
        return betting.prompt(turn) if turn else frame.words

    def _offer(self) -> None:
        turn, hint = self._model.turn, self._model.coach.hint
        if turn is None:
            self.choices.offer(betting.IDLE_CHOICES, enabled=False)
            return
        offered = betting.choices(turn, self._model.size)
        self.choices.offer(offered)
        for choice, each in zip(offered, self.choices.buttons, strict=True):
            play = betting.play_for(turn, choice.answer, self._model.size)
            set_tone(each, "accent" if hint and play == hint.evaluation.advised.play else "")

    def _show_size(self) -> None:
        turn, size = self._model.turn, self._model.size
        refusal = turn.raise_refusal if turn else ""
        self.type_size.allow(refusal)
        for control in (self.slider, self.field):
            control.setEnabled(refusal is None)
        self.field.setText(blinds_text(size / turn.state.big_blind) if turn and not refusal else "")
        set_tone(self.field, "")
        presets = self._model.presets
        for each, preset in zip_longest(self.presets, presets):
            each.allow(None if preset else refusal or "")
            if preset:
                each.setText(preset.label)
                each.setAccessibleName(preset.description)
                each.setToolTip(tip(preset.description))
            if presets:  # between turns they dim, and stay as they were
                each.setVisible(preset is not None)
        place = round(betting.share_at(turn, size) * _SLIDER_STEPS) if turn else 0
        if not turn or refusal or betting.size_at(turn, self._slid) != size:
            self.slider.blockSignals(True)
            self.slider.setValue(place)
            self.slider.blockSignals(False)
        self._offer()

    @property
    def _slid(self) -> float:
        return self.slider.value() / _SLIDER_STEPS

    def _slide(self) -> None:
        self._model.choose_size(lambda turn: betting.size_at(turn, self._slid))

    def _choose_preset(self, number: int) -> None:
        self._model.choose_size(lambda turn: self._model.presets[number].to)

    def _enter_field(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _take_typed_size(self) -> bool:
        text = self.field.text()
        if not self.field.isModified():
            return True
        accepted = self._model.choose_size(lambda turn: betting.typed_size(turn, text))
        set_tone(self.field, "" if accepted else "bad")
        return accepted

    def _leave_field(self, keep: bool) -> None:
        if not keep or self._take_typed_size():
            self._show_size()
            self._refuse("")
            self.finished_typing.emit()

    def _act(self, answer: str) -> None:
        if answer != betting.AGGRESSIVE or self._take_typed_size():
            self.finished_typing.emit()
            self._model.act(answer)

    def _change_table(self, seats: int) -> None:
        self._model.attempt(lambda: self._model.table.change_table(seats))

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self.refresh()
