"""The house rules that the casino lessons let you change."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.blackjack.game.rules import Payout
from trainer.core.words import _, pgettext
from trainer.theory.casino import Casino
from trainer.ui.widgets.basics import column, label, row
from trainer.ui.widgets.buttons import Segments


class CasinoControls(QWidget):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__()
        self._soft_17 = Segments(
            {False: pgettext("rule", "Stands"), True: pgettext("rule", "Hits")},
            lambda _choice: changed(),
        )
        self._payout = Segments(
            {payout: payout.value for payout in Payout}, lambda _choice: changed()
        )
        lines: dict[str, QWidget] = {
            _("Dealer on soft 17"): self._soft_17,
            _("Blackjack pays"): self._payout,
        }
        for name, choices in lines.items():
            choices.setAccessibleName(name)
        self.setLayout(column(*(row(label(name), None, each) for name, each in lines.items())))

    @property
    def casino(self) -> Casino:
        return Casino(self._soft_17.value, self._payout.value)
