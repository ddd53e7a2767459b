"""The first minute: what the player wants, and what they know."""

from functools import partial
from importlib import import_module

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from trainer.core.words import _
from trainer.learning.grades import Game
from trainer.practice.activities import StudyLesson, TakePlacement
from trainer.practice.course.outline import Goal, goals
from trainer.practice.course.settings import WELCOMED, enrol, mark_passed
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import boxed, column, label, row
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.pages import MARGIN, Page
from trainer.ui.widgets.tiles import Tile

_WIDTH, _TILE_HEIGHT = 860, 104
_RUNS = "trainer.practice.course.runs"
_PLAY_MONEY = _(
    "Card Trainer uses play money only. Most casino games cannot be beaten: perfect play makes "
    "you lose more slowly."
)


class WelcomePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._goal = goals()[0]
        self.step, self.question = label("", "caption"), label("", "headline")
        wishes = QGridLayout()
        wishes.setSpacing(12)
        wishes.setContentsMargins(0, 0, 0, 0)
        for place, goal in enumerate(goals()):
            tile = Tile(goal.title, str(place + 1), partial(self._ask_level, goal), _TILE_HEIGHT)
            tile.describe(goal.summary)
            wishes.addWidget(tile, *divmod(place, 2))
        new = Tile(_("I am new to this"), "1", self._start_afresh)
        new.describe(_("Start from the very first card."))
        self._knows = Tile("", "2", self._start_later)
        self._knows.describe(_("Skip those lessons. You can open them at any time."))
        test = Tile(_("Test me"), "3", self._start_test)
        test.describe(_("Three minutes of questions find the lessons that you can skip."))
        self._wishes, self._levels = (
            boxed(wishes),
            boxed(column(new, self._knows, test, spacing=12)),
        )
        self._back = KeyButton(_("Back"), "Del", self._ask_goal)
        skip = KeyButton(_("Skip, and deal me a hand"), "Esc", self._skip, "quiet")
        for choices in (self._wishes, self._levels):
            choices.setFixedHeight(2 * _TILE_HEIGHT + 36)
        note = label(_PLAY_MONEY, "muted", wrap=True)
        note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        body = boxed(
            column(
                *(self.step, self.question, 8, self._wishes, self._levels, 4),
                *(row(self._back, None, skip), 24, note),
            )
        )
        body.setFixedWidth(_WIDTH)
        self.setLayout(column(None, row(None, body, None), None, margin=MARGIN))

    def open(self, route: Route) -> None:
        self._ask_goal()

    def _ask_goal(self) -> None:
        self._ask(_("Welcome · Step 1 of 2"), _("What would you like to learn?"), is_first=True)

    def _ask_level(self, goal: Goal) -> None:
        self._goal = goal
        # The lessons' code loads while the second question is read.
        self.context.runner.submit(
            "course", lambda progress: import_module(_RUNS), lambda done: None
        )
        self._knows.setText(goal.knows)
        step = _("{goal} · Step 2 of 2").format(goal=goal.title)
        self._ask(step, _("How much do you know already?"), is_first=False)

    def _ask(self, step: str, question: str, *, is_first: bool) -> None:
        self.setFocus()
        self.step.setText(step.upper())
        self.question.setText(question)
        self._wishes.setVisible(is_first)
        self._levels.setVisible(not is_first)
        self._back.setVisible(not is_first)

    def _start_afresh(self) -> None:
        enrol(self.context.settings, self._goal, is_new=True)
        first = (self._goal.groundwork or self._goal.lessons)[0]
        self.context.go(routes.activity(StudyLesson(first.id)))

    def _start_later(self) -> None:
        enrol(self.context.settings, self._goal, is_new=False)
        mark_passed(self.context.settings, self._goal.preliminaries)
        self.context.go(routes.NEXT_LESSON)

    def _start_test(self) -> None:
        enrol(self.context.settings, self._goal, is_new=False)
        self.context.go(routes.activity(TakePlacement(self._goal.id)))

    def _skip(self) -> None:
        self.context.settings[WELCOMED] = True
        game = self._goal.game if self._levels.isVisible() else Game.BLACKJACK
        self.context.go(routes.dealing(game))
