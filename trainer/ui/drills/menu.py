"""The drills to choose from, each with its personal best."""

from itertools import chain, repeat
from string import ascii_uppercase

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from trainer.learning.grades import Game
from trainer.practice.blackjack.betting import BetChoices
from trainer.practice.blackjack.count_settings import METHOD, PACE, PACES
from trainer.practice.blackjack.settings import RULES
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.quiz import Mode
from trainer.store.drill_runs import personal_bests
from trainer.store.settings import Setting
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import (
    ElidedLabel,
    boxed,
    column,
    combo,
    label,
    panel,
    row,
    scrolling,
)
from trainer.ui.widgets.buttons import KeyButton, Segments

MODE = Setting("drills.mode", Mode.PRACTICE, Mode)
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_DRILL_KEYS, _EXAM_KEY, _MODE_KEY = ascii_uppercase + "12345678", "9", "0"


class DrillTile(KeyButton):
    summary = best = ""

    def sizeHint(self) -> QSize:
        return QSize(300, 38)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, on = QRectF(self.rect()).adjusted(1, 1, -1, -1), self.isEnabled()
        pointed, ink = on and (self.underMouse() or self.hasFocus()), "text" if on else "faint"
        with QPainter(self) as painter:
            fill = colour("hover" if pointed else "raised" if on else "panel")
            fill_rounded(painter, area, 8, fill, colour("accent" if pointed else "line"))
            self.paint_key(painter, QRectF(area.left() + 10, area.center().y() - 9, 18, 18), ink)
            line = QRectF(area.left() + 38, area.center().y() - 17, area.width() - 50, 18)
            write(painter, line, self.text(), font(14, bold=True), colour(ink), _LEFT)
            write(painter, line, self.best, font(11, bold=True), colour("accent"), _RIGHT)
            write(painter, line.translated(0, 17), self.summary, font(12), colour("muted"), _LEFT)


class DrillMenu(QWidget):
    chosen = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, settings = context, context.settings
        modes = {mode: mode.label for mode in Mode}
        self.modes = Segments(modes, settings.setter(MODE), key=_MODE_KEY)
        self.modes.select(settings[MODE])
        self.about, self.rules, self.system, holdem = (ElidedLabel() for _ in range(4))
        holdem.setText("Exact counts, and solved charts")
        self.pace = combo("Counting pace", {f"A deck in {each} s": each for each in PACES})
        self.pace.setCurrentIndex(self.pace.findData(settings[PACE]))
        self.pace.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pace.activated.connect(lambda: settings.setter(PACE)(self.pace.currentData()))
        keys = zip(DRILLS, chain(_DRILL_KEYS, repeat("")), strict=False)  # the rest have no key
        self.tiles = {key: self._tile(key, letter) for key, letter in keys}
        self.exam = DrillTile("Casino exam", _EXAM_KEY, lambda: context.go(routes.CASINO_EXAM))
        self.exam.summary = "Whole shoes, with no help"
        groups = [
            self._tiles_of(Game.BLACKJACK),
            [*self._tiles_of(Game.BLACKJACK, counting=True), self.exam],
            self._tiles_of(Game.POKER),
        ]
        lines = max(map(len, groups))
        games = row(
            _group("Blackjack", [self.rules], groups[0], lines),
            _group("Counting", [self.system, self.pace], groups[1], lines),
            _group("Hold'em", [holdem], groups[2], lines),
            spacing=10,
        )
        for side in range(len(groups)):
            games.setStretch(side, 1)
        top = row(self.modes, self.about, spacing=12)
        self.setLayout(column(top, scrolling(games), spacing=10))
        settings.watch(self.refresh, MODE)

    def refresh(self) -> None:
        settings = self._context.settings
        mode, rules, system = settings[MODE], settings[RULES], settings[METHOD].system
        bests = personal_bests(self._context.profile.database, mode)
        self.about.setText(mode.description)
        self.rules.setText(" · ".join(rules.phrases()))
        self.system.setText(system.name)
        for key, tile in self.tiles.items():
            refusal = DRILLS[key].refusal(rules)
            if DRILLS[key].needs_true_count and not system.is_balanced:
                refusal = "An unbalanced count needs no division"
            if DRILLS[key].needs_tactics and not BetChoices.of(settings).tactics:
                refusal = "Choose tactics on the Betting page first"
            tile.allow(refusal)
            tile.summary = refusal or DRILLS[key].summary
            tile.best = f"Best: {mode.result(bests[key])}" if bests.get(key) else ""
            tile.setAccessibleDescription(f"{tile.summary}. {tile.best}")
            tile.update()

    def _tile(self, key: str, letter: str) -> DrillTile:
        return DrillTile(DRILLS[key].title, letter, lambda: self.chosen.emit(key))

    def _tiles_of(self, game: Game, *, counting: bool = False) -> list[DrillTile]:
        return [
            self.tiles[key]
            for key, drill in DRILLS.items()
            if drill.game is game and drill.is_counting is counting
        ]


def _group(title: str, beside: list[QWidget], tiles: list[DrillTile], lines: int) -> QFrame:
    """Every group has the same number of lines, so that the tiles line up across them."""
    heading, grid = boxed(row(label(title, "title"), 4, *beside)), QGridLayout()
    heading.setFixedHeight(30)
    grid.setSpacing(1)
    for line in range(lines):
        grid.setRowStretch(line, 1)
        if line < len(tiles):
            tiles[line].setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
            grid.addWidget(tiles[line], line, 0)
        else:
            grid.addWidget(QWidget(), line, 0)
    return panel(heading, grid, margin=10, spacing=6)
