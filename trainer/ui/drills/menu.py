"""The drills of one goal by level, the recommended one first, each with its personal best."""

from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.core.words import _
from trainer.learning.grades import Game
from trainer.practice.blackjack.count_settings import METHOD, PACE, PACES
from trainer.practice.blackjack.settings import RULES
from trainer.practice.course.outline import Goal, goal_named, goals
from trainer.practice.course.record import StudentRecord
from trainer.practice.course.settings import GOAL
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.choice import drill_refusal, recommended_drill
from trainer.practice.quiz import Mode
from trainer.store.drill_runs import personal_bests
from trainer.store.settings import Setting
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.widgets.basics import ElidedLabel, boxed, column, combo, label, panel, row
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.tiles import Tile

MODE = Setting("drills.mode", Mode.PRACTICE, Mode)
_LEVELS = (_("First steps"), _("Putting it together"), _("Going further"))
_EXAM_KEY, _GOAL_KEY, _MODE_KEY = "X", "9", "0"


class DrillMenu(QWidget):
    chosen = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, settings = context, context.settings
        self.tiles: dict[str, Tile] = {}
        self._recommended = ""
        titles = {goal.id: goal.title for goal in goals()}
        self.goals = Segments(titles, lambda name: self.refresh(), key=_GOAL_KEY)
        self.goals.select(StudentRecord(context.profile).goal.id)
        modes = {mode: mode.label for mode in Mode}
        self.modes = Segments(modes, settings.setter(MODE), key=_MODE_KEY)
        self.modes.select(settings[MODE])
        self.about, self.game, self.why = ElidedLabel(), ElidedLabel(), ElidedLabel()
        paces = {_("A deck in {seconds} s").format(seconds=each): each for each in PACES}
        self.pace = combo(_("Counting pace"), paces)
        self.pace.setCurrentIndex(self.pace.findData(settings[PACE]))
        self.pace.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pace.activated.connect(lambda: settings.setter(PACE)(self.pace.currentData()))
        self.first = label("", "title")
        start = KeyButton(
            _("Start"), "Space", lambda: self.chosen.emit(self._recommended), "primary"
        )
        start.setMinimumSize(170, 44)
        advice = column(label(_("Recommended"), "caption"), row(self.first, 6, self.why), spacing=2)
        self._levels = QStackedWidget()
        for goal in goals():
            self._levels.addWidget(self._levels_of(goal))
        layout = column(
            row(self.goals, self.game, self.pace, spacing=12),
            panel(row(advice, start)),
            self._levels,
            row(self.modes, self.about, spacing=12),
            spacing=10,
        )
        layout.setStretchFactor(self._levels, 1)
        self.setLayout(layout)
        settings.watch(self.refresh, MODE)
        settings.watch(lambda: self.goals.select(settings[GOAL]), GOAL)

    def refresh(self) -> None:
        profile, settings = self._context.profile, self._context.settings
        goal, mode = goal_named(self.goals.value), settings[MODE]
        is_counting = DRILLS[goal.drills[0][0]].is_counting
        self._levels.setCurrentIndex(goals().index(goal))
        self.about.setText(mode.description)
        game = [settings[METHOD].system.name] * is_counting + [*settings[RULES].phrases()]
        self.game.setText(" · ".join(game) if goal.game is Game.BLACKJACK else "")
        self.pace.setVisible(is_counting)
        self._recommended, why = recommended_drill(profile, goal)
        self.first.setText(DRILLS[self._recommended].title)
        self.why.setText(why)
        bests = personal_bests(profile.database, mode)
        for key, tile in self.tiles.items():
            refusal, best = drill_refusal(key, settings), bests.get(key)
            tile.allow(refusal)
            result = _("Best: {result}").format(result=mode.result(best)) if best else ""
            tile.describe(refusal or DRILLS[key].summary, result)

    def _levels_of(self, goal: Goal) -> QWidget:
        letters, levels = iter(ascii_uppercase), []
        for keys in goal.drills:
            for key in keys:
                start = partial(self.chosen.emit, key)
                self.tiles[key] = Tile(DRILLS[key].title, next(letters), start)
            levels.append([self.tiles[key] for key in keys])
        if DRILLS[goal.drills[0][0]].is_counting:
            exam = Tile(_("Casino exam"), _EXAM_KEY, partial(self._context.go, routes.CASINO_EXAM))
            exam.describe(_("Whole shoes, with no help"))
            levels[-1].append(exam)
        named = zip(_LEVELS, levels, strict=True)
        panels = [panel(label(name, "caption"), *tiles, None) for name, tiles in named]
        return boxed(row(*panels, spacing=10))
