"""The type of an opponent, how sure that is, and how to exploit it."""

from PySide6.QtWidgets import QWidget

from trainer.analysis.study.opponent_study import (
    TypedFigures,
    band_note,
    certainty_note,
    chance_text,
    observed_figures,
)
from trainer.core.words import _
from trainer.poker.opponents.opponent_read import OpponentRead
from trainer.ui.poker.figure_grid import FigureGrid
from trainer.ui.widgets.bars import Bar, BarRows
from trainer.ui.widgets.basics import column, label, say, set_tone

_TYPES_SHOWN = 4


class ReadView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.description = label("…", "headline"), label(wrap=True)
        set_tone(self.name, "accent")
        self.figures, self.band = FigureGrid(3), label("", "muted", wrap=True)
        self.chances, self.certainty = (
            BarRows(_("Chance of each type")),
            label("", "muted", wrap=True),
        )
        self._advice = column(spacing=5)
        self._points = [label("", "callout", wrap=True)]
        self._advice.addWidget(self._points[0])
        self.setLayout(
            column(
                column(self.name, self.description, spacing=2),
                column(self.figures, self.band, spacing=5),
                column(label(_("How sure"), "caption"), self.chances, self.certainty, spacing=3),
                column(label(_("How to exploit it"), "caption"), self._advice, spacing=5),
                None,
                spacing=18,
            )
        )

    def show_read(self, seen: TypedFigures, seats: int, read: OpponentRead) -> None:
        self.name.setText(read.type.label)
        self.description.setText(read.type.description)
        self.figures.show_figures(observed_figures(seen, read))
        self.band.setText(band_note(seen, seats))
        self.chances.show_bars(
            [
                Bar(
                    kind.label,
                    share,
                    chance_text(share),
                    "accent" if kind is read.type else "faint",
                )
                for kind, share in read.chances[:_TYPES_SHOWN]
            ]
        )
        self.certainty.setText(certainty_note(seen, read))
        advice = read.type.advice
        while len(self._points) < len(advice):
            self._points.append(label("", "callout", wrap=True))
            self._advice.addWidget(self._points[-1])
        for position, point in enumerate(self._points):
            say(point, advice[position] if position < len(advice) else "")
