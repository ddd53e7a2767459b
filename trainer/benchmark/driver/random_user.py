"""A user who presses, clicks and types at random, and never waits for work to finish."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from trainer.benchmark.driver.driving import every_route, pause
from trainer.practice.activities import PractiseGoal, ReviewGoal, StudyLesson, TakePlacement
from trainer.practice.course.outline import goals
from trainer.ui import routes
from trainer.ui.app import Program
from trainer.ui.widgets.buttons import KeyButton

W = TypeVar("W", bound=QWidget)

_LEFT = Qt.MouseButton.LeftButton
_PLAIN = Qt.KeyboardModifier.NoModifier
_MOVING_KEYS = ("Tab", "Shift+Tab", "Up", "Down", "Left", "Right", "PgDown", "Home", "End")
_EDITING_KEYS = ("Del", "Backspace", "Ctrl+A", "Ctrl+C", "Ctrl+V")
_KEYS = ("Return", "Space", "Esc", *_MOVING_KEYS, *_EDITING_KEYS, *"1230HSDPRFCY")
_NUMBERS = ("0", "1", "2", "5", "25", "37.5", "100", "1,000", "-1", "+3", "50%", "1e9", "nan", "")
_CARDS = ("AhKh", "Qh7h2c", "JsJd", "QQ+,AKs", "random", "T9s-54s:0.5", "AhAh", "10,6")
_WORDS = (*_CARDS, "1/0", "<b>x</b>", "'; --", "=1+1", " ", "9" * 40)
_SIZES = ((920, 460), (1280, 720), (1280, 720), (1920, 1080))
_SPARED = ("Quit", "Full screen")


class RandomUser:
    """The seed fixes the choices. What they land on also depends on how fast the work ends."""

    def __init__(self, program: Program, seed: int) -> None:
        self._program, self._rng = program, Random(seed)
        self._routes = list(every_route(program.window.pages))
        self._rng.shuffle(self._routes)
        self._visits = 0
        self._habits: dict[Callable[[], str], float] = {
            self._press_printed_key: 34,
            self._press_any_key: 16,
            self._click_button: 14,
            self._click_view: 8,
            self._click_anywhere: 4,
            self._type: 8,
            self._choose: 5,
            self._slide: 3,
            self._wait: 3,
            self._visit: 3,
            self._study: 1,
            self._change_rules: 0.7,
            self._use_menu: 0.4,
            self._resize: 0.2,
        }
        self._chooser_closer = QTimer(program, interval=20)
        self._chooser_closer.timeout.connect(self._cancel_file_chooser)
        self._chooser_closer.start()

    def act(self) -> str:
        """One action that finds something to act on. Returns where it was, and what."""
        # Like Quit, a restart in another language would end the run.
        self._program.window.leaving.restart_in = lambda language: None  # type: ignore[method-assign]
        done, front = "", self._front
        while not done:
            (habit,) = self._rng.choices(list(self._habits), list(self._habits.values()))
            done = habit()
        return f"{self._program.window.pages.route}, {type(front).__name__}: {done}"

    @property
    def _front(self) -> QWidget:
        popup, dialog = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        return popup or dialog or self._program.window

    @property
    def _scope(self) -> QWidget:
        """The row of tabs is left to `_visit`, so that a page is used for a while."""
        window = self._program.window
        return window.pages if self._front is window else self._front

    def _any(self, *kinds: type[W]) -> W | None:
        found = [each for kind in kinds for each in self._scope.findChildren(kind)]
        usable = [each for each in found if each.isVisible() and each.isEnabled()]
        return self._rng.choice(usable) if usable else None

    def _press(self, keys: Sequence[str], target: QWidget | None = None) -> str:
        key = self._rng.choice(keys)
        typed = QKeySequence(key)[0]  # type: ignore[index]
        front = self._front  # PySide drops a popup's children along with its last reference
        QTest.keyClick(
            target or front.focusWidget() or front, typed.key(), typed.keyboardModifiers()
        )
        return f"press {key}"

    def _click(self, target: QWidget) -> str:
        place = QPoint(*(self._rng.randint(0, side) for side in (target.width(), target.height())))
        click = QTest.mouseDClick if self._rng.random() < 0.15 else QTest.mouseClick
        words = f"click {type(target).__name__} at {place.x()},{place.y()}"
        click(target, _LEFT, _PLAIN, place)
        return words

    def _press_printed_key(self) -> str:
        button = self._any(KeyButton)
        return self._press([button.key]) if button and button.key else ""

    def _press_any_key(self) -> str:
        return self._press(_KEYS)

    def _click_button(self) -> str:
        if button := self._any(QAbstractButton):
            words = f"click {button.text() or button.accessibleName()}"
            QTest.mouseClick(button, _LEFT, _PLAIN, QPoint(8, button.height() // 2))
            return words
        return ""

    def _click_view(self) -> str:
        view = self._any(QAbstractItemView)
        return self._click(view.viewport()) if view else ""

    def _click_anywhere(self) -> str:
        area = self._scope
        under = area.childAt(
            self._rng.randint(0, area.width()), self._rng.randint(0, area.height())
        )
        return self._click(under or area)

    def _type(self) -> str:
        field = self._any(QLineEdit) or self._any(QPlainTextEdit)
        if not field:
            return ""
        text = self._rng.choice(_NUMBERS if self._rng.random() < 0.6 else _WORDS)
        words = f"type {text!r} in {field.accessibleName()}"
        field.setFocus()
        field.selectAll()
        self._press(["Backspace"], field)
        QTest.keyClicks(field, text)
        self._press(["Return", "Tab", "Esc"], field)
        return words

    def _choose(self) -> str:
        box = self._any(QComboBox, QAbstractSpinBox)
        return f"{box.accessibleName()}: {self._press(['Up', 'Down', 'PgUp'], box)}" if box else ""

    def _slide(self) -> str:
        slider = self._any(QAbstractSlider)
        return self._press(["Left", "Right", "PgUp", "Home", "End"], slider) if slider else ""

    def _wait(self) -> str:
        pause(self._rng.choice((20, 50, 300)))
        return "wait"

    def _visit(self) -> str:
        """The pages take turns, so that even a short run sees them all."""
        if self._front is not self._program.window:
            return self._press(["Esc"])
        self._visits += 1
        self._program.window.go(self._routes[self._visits % len(self._routes)])
        return "visit"

    def _study(self) -> str:
        """Any step of the course, since Continue alone would seldom get past the first lessons."""
        if self._front is not self._program.window:
            return ""
        goal = self._rng.choice(goals())
        lessons = [StudyLesson(lesson.id) for lesson in goal.lessons]
        runs = [run(goal.id) for run in (TakePlacement, PractiseGoal, ReviewGoal)]
        wanted = self._rng.choice([*lessons, *runs])
        self._program.window.go(routes.activity(wanted))
        return str(wanted)

    def _change_rules(self) -> str:
        """In mid-hand, unless the deal ends the hand at once."""
        if self._front is not self._program.window:
            return ""
        self._program.window.go(routes.BLACKJACK_TABLE)
        self._press(["Space"])
        self._press(["U"])
        self._choose()
        self._press(["Return"])
        return "change the rules"

    def _use_menu(self) -> str:
        item = self._rng.choice(self._program.window.menus.items)
        if self._front is not self._program.window or item.iconText() in _SPARED:
            return ""
        item.trigger()
        return f"menu {item.iconText()}"

    def _resize(self) -> str:
        self._program.window.resize(*self._rng.choice(_SIZES))
        return "resize"

    def _cancel_file_chooser(self) -> None:
        """No file outside the data folder is read or written."""
        if isinstance(chooser := QApplication.activeModalWidget(), QFileDialog):
            chooser.reject()
