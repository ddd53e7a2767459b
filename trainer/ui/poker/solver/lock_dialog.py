"""Asks which hands to lock at a node, and to what mix of actions."""

from PySide6.QtWidgets import QGridLayout

from trainer.analysis.solver.opponent_leak import lockable_hands, with_share
from trainer.analysis.solver.range_at import EVERY_COMBO, RangeAt
from trainer.analysis.solver.tree_browser import Stop
from trainer.core.errors import TrainerError
from trainer.core.formatting import percent, sentences
from trainer.core.words import _
from trainer.ui import routes
from trainer.ui.poker.fields import PercentSlider
from trainer.ui.poker.solver.shared import SolveFollowingPage
from trainer.ui.widgets.basics import combo, label, say
from trainer.ui.widgets.dialog import Dialog


def ask_for_lock(page: SolveFollowingPage, stop: Stop | None) -> None:
    if stop and stop.node.player is not None:
        LockDialog(page, stop).open()


class LockDialog(Dialog):
    def __init__(self, page: SolveFollowingPage, stop: Stop) -> None:
        self._page, self._stop = page, stop
        self._hands: RangeAt = stop.actor
        choices = lockable_hands(self._hands, page.controller.hand)
        self._choices, self.hands = list(choices.items()), combo(_("Hands to lock"), choices)
        self.sliders = [
            PercentSlider(option.label, "{percent}%", 0) for option, _share in stop.options
        ]
        self.about, self.error = label("", "muted", wrap=True), label("", "error", wrap=True)
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for place, ((option, _share), slider) in enumerate(
            zip(stop.options, self.sliders, strict=True)
        ):
            grid.addWidget(label(option.label, "strong"), place, 0)
            grid.addWidget(slider, place, 1)
            slider.moved.connect(lambda share, place=place: self._move(place, share))
        title = _("Lock how {name} plays here").format(name=self._hands.name)
        super().__init__(page, title, self.hands, grid, self.about, self.error)
        self.add_button(_("Cancel"), self.reject)
        self.add_button(_("Lock and exploit"), self._lock, default=True)
        self.hands.currentIndexChanged.connect(self._choose_hands)
        self.sliders[0].slider.setFocus()
        self.error.hide()
        self._choose_hands()

    def _choose_hands(self) -> None:
        combos = self._choices[self.hands.currentIndex()][1]
        share = percent(self._hands.share(combos))
        self._mix = self._hands.mix(combos or EVERY_COMBO)
        method = (
            _("Every one of these hands, {share} of the range, will play this mix.").format(
                share=share
            )
            if combos
            else _("The solved play is bent until the whole range has this mix.")
        )
        self.about.setText(
            sentences(method, _("The other player then responds as well as possible."))
        )
        self._show_mix()

    def _move(self, place: int, share: float) -> None:
        self._mix = with_share(self._mix, place, share)
        self._show_mix()

    def _show_mix(self) -> None:
        for slider, share in zip(self.sliders, self._mix, strict=True):
            slider.show_share(share)

    def _lock(self) -> None:
        name, combos = self._choices[self.hands.currentIndex()]
        try:
            self._page.shared.exploiter.lock(self._stop.node, self._mix, name, combos)
        except TrainerError as error:
            say(self.error, str(error))
        else:
            self.accept()
            self._page.context.go(routes.SOLVER_EXPLOIT)
