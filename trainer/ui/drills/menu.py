"""The drills to choose from, each with its personal best."""

from string import ascii_uppercase

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from trainer.learning.grades import Game
from trainer.practice.blackjack.settings import RULES
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.quiz import Mode
from trainer.store.drill_runs import personal_bests
from trainer.store.settings import Setting
from trainer.ui.context import Context
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import ElidedLabel, column, label, panel, row
from trainer.ui.widgets.buttons import KeyButton, Segments

MODE = Setting("drill mode", Mode.PRACTICE, Mode)
_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


class DrillTile(KeyButton):
    summary = best = ""

    def sizeHint(self) -> QSize:
        return QSize(240, 84)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 70)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, on = QRectF(self.rect()).adjusted(1, 1, -1, -1), self.isEnabled()
        pointed = on and (self.underMouse() or self.hasFocus())
        with QPainter(self) as painter:
            fill = colour("hover" if pointed else "raised" if on else "panel")
            fill_rounded(painter, area, 8, fill, colour("accent" if pointed else "line"))
            words = area.adjusted(14, area.height() / 2 - 28, 0, 0)
            write(
                painter,
                words,
                self.text(),
                font(15, bold=True),
                colour("text" if on else "faint"),
                _TOP_LEFT,
            )
            write(
                painter, words.translated(0, 22), self.summary, font(12), colour("muted"), _TOP_LEFT
            )
            ink = colour("accent" if self.best else "faint")
            best = self.best or "No score yet" * on
            write(
                painter,
                words.translated(0, 41),
                best,
                font(11, bold=bool(self.best)),
                ink,
                _TOP_LEFT,
            )
            cap = QRectF(area.right() - 30, words.top(), 18, 18)
            self.paint_key(painter, cap, "text" if on else "faint")


class DrillMenu(QWidget):
    chosen = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, settings = context, context.settings
        self.modes = Segments({mode: mode.label for mode in Mode}, settings.setter(MODE))
        self.modes.select(settings[MODE])
        self.about, self.rules = ElidedLabel(), ElidedLabel()
        self.tiles = {
            key: self._tile(key, letter)
            for key, letter in zip(DRILLS, ascii_uppercase, strict=False)
        }
        holdem = label("Answers come from exact counts, or from a stated baseline.", "muted")
        games = row(
            panel(row(label("Blackjack", "title"), 8, self.rules), self._grid(Game.BLACKJACK)),
            panel(row(label("Hold'em", "title"), 8, holdem, None), self._grid(Game.POKER)),
            spacing=10,
        )
        for side in range(2):
            games.setStretch(side, 1)
        self.setLayout(column(row(self.modes, self.about, spacing=12), games, spacing=10))
        settings.watch(self.refresh, MODE)

    def refresh(self) -> None:
        settings = self._context.settings
        mode, rules = settings[MODE], settings[RULES]
        bests = personal_bests(self._context.profile.database, mode)
        self.about.setText(mode.description)
        self.rules.setText(" · ".join(rules.phrases()))
        for key, tile in self.tiles.items():
            refusal = DRILLS[key].refusal(rules)
            tile.allow(refusal)
            tile.summary = refusal or DRILLS[key].summary
            tile.best = f"Best: {mode.result(bests[key])}" if bests.get(key) else ""
            tile.setAccessibleDescription(f"{tile.summary}. {tile.best}")
            tile.update()

    def _tile(self, key: str, letter: str) -> DrillTile:
        tile = DrillTile(DRILLS[key].title, letter, lambda: self.chosen.emit(key))
        tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        return tile

    def _grid(self, game: Game) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(10)
        for place, key in enumerate(key for key, drill in DRILLS.items() if drill.game is game):
            grid.addWidget(self.tiles[key], *divmod(place, 2))
        return grid
