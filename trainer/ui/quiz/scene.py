"""Shows any question's scene."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QStackedWidget

from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import LETTERS, Matrix, Place
from trainer.questions.diagrams import DiagramScene
from trainer.questions.question import (
    Answered,
    BlackjackScene,
    ChartScene,
    CountScene,
    PokerScene,
    Scene,
)
from trainer.ui.blackjack.chart_view import GridModel, GridView
from trainer.ui.blackjack.felt_view import FeltView
from trainer.ui.quiz.count_scene import CountSceneView
from trainer.ui.quiz.poker_scene import PokerSceneView
from trainer.ui.widgets.basics import added, label, panel

if TYPE_CHECKING:
    from trainer.ui.quiz.diagram_view import DiagramView


class BlankChartModel(GridModel):
    """The cells filled in so far, as the player filled them."""

    def __init__(self) -> None:
        super().__init__(Matrix.HARD)
        self._filled: dict[Place, Answered] = {}
        self._marks_misses = False

    def show_place(self, place: Place, answers: Sequence[Answered], marks_misses: bool) -> None:
        self.beginResetModel()
        self.matrix, self.lit, self._marks_misses = place.matrix, place, marks_misses
        self.rows = place.matrix.rows
        self._filled = {
            scene.place: answered
            for answered in answers
            if isinstance(scene := answered.question.scene, ChartScene)
        }
        self.endResetModel()

    def forget(self, place: Place) -> None:
        """A row that is asked again starts blank from this cell on."""
        self._filled = {
            other: answered
            for other, answered in self._filled.items()
            if other[:2] != place[:2] or other.column < place.column
        }

    def text(self, place: Place) -> str:
        if answered := self._filled.get(place):
            missed = self._marks_misses and answered.verdict.grade.is_miss
            return LETTERS.get(Action(answered.decision.choice), "–") + " ✗" * missed
        return "?" if place == self.lit else ""

    def token(self, place: Place) -> str:
        answered = self._filled.get(place)
        if answered is None or answered.decision.choice not in LETTERS:
            return "raised"
        missed = self._marks_misses and answered.verdict.grade.is_miss
        return "unknown" if missed else answered.decision.choice

    def details(self, place: Place) -> str:
        return place.title


class SceneView(QStackedWidget):
    """Each kind of scene is built when first shown, so that a page opens without them."""

    def __init__(self, *, thumbnail: bool = False) -> None:
        super().__init__()
        self._is_thumbnail = thumbnail
        self.poker, self.chart = added(self, PokerSceneView()), BlankChartModel()

    @cached_property
    def blackjack(self) -> FeltView:
        return added(self, FeltView(thumbnail=self._is_thumbnail))

    @cached_property
    def counting(self) -> CountSceneView:
        return added(self, CountSceneView())

    @cached_property
    def diagram(self) -> "DiagramView":
        from trainer.ui.quiz.diagram_view import DiagramView

        return added(self, DiagramView())

    @cached_property
    def _matrix(self) -> QLabel:
        return label("", "strong")

    @cached_property
    def _chart_panel(self) -> QFrame:
        grid = GridView(self.chart)
        grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return added(self, panel(self._matrix, grid))

    def clear(self) -> None:
        self.show_scene(PokerScene())

    def show_scene(
        self,
        scene: Scene,
        answers: Sequence[Answered] = (),
        *,
        asking: bool = False,
        silent: bool = False,
    ) -> None:
        if self._is_thumbnail:
            self.setFixedHeight(160 if isinstance(scene, BlackjackScene) else 260)
        if isinstance(scene, BlackjackScene):
            self.blackjack.print_rules(scene.rules)
            self.blackjack.show_frame(scene.frame)
            self.setCurrentWidget(self.blackjack)
        elif isinstance(scene, CountScene):
            self.counting.show_scene(scene, asking=asking)
            self.setCurrentWidget(self.counting)
        elif isinstance(scene, DiagramScene):
            self.diagram.show_scene(scene)
            self.setCurrentWidget(self.diagram)
        elif isinstance(scene, ChartScene):
            self._matrix.setText(scene.place.matrix.heading)
            self.chart.show_place(scene.place, answers, not silent)
            if asking:
                self.chart.forget(scene.place)
            self.setCurrentWidget(self._chart_panel)
        else:
            self.poker.show_scene(scene)
            self.setCurrentWidget(self.poker)
