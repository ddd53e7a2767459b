"""One player's mix, as a slider for each move."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.core.formatting import percent
from trainer.core.glossary import define
from trainer.core.words import _
from trainer.theory.matrix_game import MAX_MOVES
from trainer.theory.mixes import Floats
from trainer.ui.lab.dial import Dial
from trainer.ui.widgets.basics import column, label, tip

_STEPS = 200


class MixSliders(QWidget):
    """`moved` hears the move and its new share."""

    def __init__(self, player: str, moved: Callable[[int, float], object]) -> None:
        super().__init__()
        self._player, self._moved = player, moved
        self.dials = [
            Dial("", range(_STEPS + 1), 0, str, partial(self._report, move), one_line=True)
            for move in range(MAX_MOVES)
        ]
        heading = label(_("{player}'s mix").format(player=player), "caption")
        heading.setToolTip(tip(define("Mixed strategy")))
        self.setLayout(column(heading, *self.dials, None, spacing=2))

    def show_mix(self, moves: Sequence[str], mix: Floats) -> None:
        for place, dial in enumerate(self.dials):
            dial.setVisible(place < len(moves))
        for dial, move, share in zip(self.dials, moves, mix.tolist(), strict=False):
            dial.name.setText(move)
            dial.slider.setAccessibleName(
                _("{player} plays {move}").format(player=self._player, move=move)
            )
            dial.slider.setEnabled(len(moves) > 1)
            dial.show_value(round(share * _STEPS), percent(share, 1))

    def _report(self, move: int) -> None:
        self._moved(move, self.dials[move].value / _STEPS)
