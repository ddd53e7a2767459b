"""Buttons that print their key, and rows of exclusive choices."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QGridLayout,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from trainer.core.typed import normalised
from trainer.core.words import _
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import button, row, set_tone, tip

if TYPE_CHECKING:  # it is slow to import, and this module is on the way to first paint
    from trainer.questions.question import Choice

T = TypeVar("T")

_GAP = 8
_ROW_WIDTH, _ROUND_A_LABEL = 620, 56
_KEY_NAMES = {"Return": "Enter", "Backspace": "Del"}


def key_name(event: QKeyEvent) -> str:
    """`H`, `Space`, `Enter`, `Esc` or `Del`. Empty when Ctrl, Alt or Meta is held."""
    held = Qt.KeyboardModifier
    if event.modifiers() & (held.ControlModifier | held.AltModifier | held.MetaModifier):
        return ""
    name = QKeySequence(event.key()).toString()
    name = normalised(name) if len(name) == 1 else name  # an input method may widen a letter
    return _KEY_NAMES.get(name, name)


class KeyButton(QPushButton):
    """The `Page` that it is on presses it when its key is typed."""

    refused = Signal(str)

    def __init__(self, text: str, key: str, pressed: Callable[[], object], role: str = "") -> None:
        super().__init__(text)
        self.key, self._refusal = key, ""
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: pressed())

    @property
    def cap(self) -> str:
        """The key as a keyboard prints it."""
        return {"Left": "←", "Right": "→"}.get(self.key, self.key)

    def allow(self, refusal: str | None) -> None:
        """None enables it. A reason dims it, and is given when its key is typed."""
        self._refusal = refusal or ""
        self.setEnabled(refusal is None)
        self.setToolTip(tip(self._refusal))

    def press(self) -> None:
        if self.isEnabled():
            self.click()
        elif self._refusal:
            self.refused.emit(self._refusal)

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        return QSize(hint.width() + self._cap_width() + _GAP, max(hint.height(), 34))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(14, 0)

    def _cap_width(self) -> int:
        return max(QFontMetrics(font(10, bold=True)).horizontalAdvance(self.cap) + 9, 18)

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.text = ""
        primary = self.property("role") == "primary"
        ink = "faint" if not self.isEnabled() else "on_accent" if primary else "text"
        text_width = self.fontMetrics().horizontalAdvance(self.text()) or -_GAP
        cap_width = self._cap_width()
        left = (self.width() - text_width - _GAP - cap_width) / 2
        cap = QRectF(left + text_width + _GAP, self.height() / 2 - 9, cap_width, 18)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour(ink))
            words = QRectF(left, 0, text_width + 2, self.height())
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.text())
            self.paint_key(painter, cap, ink)

    def paint_key(self, painter: QPainter, cap: QRectF, ink: str) -> None:
        fill_rounded(painter, cap, 4, None, colour(ink, 0.4))
        write(painter, cap, self.cap, font(10, bold=True), colour(ink, 0.85))


class ChoiceButtons(QWidget):
    """One button for each choice. Those not allowed dim, and stay in place."""

    chosen = Signal(str)
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[KeyButton] = []
        self._choices: Sequence[Choice] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)

    def offer(self, choices: "Sequence[Choice]", *, enabled: bool = True, best: str = "") -> None:
        self._choices = choices
        while len(self.buttons) < len(choices):
            self._add_button(len(self.buttons))
        for each, choice in zip(self.buttons, choices, strict=False):
            each.key = choice.key
            each.setText(choice.label)
            each.allow(choice.refusal if enabled else "")
            set_tone(each, "accent" if choice.answer == best else "")
        for position, each in enumerate(self.buttons):
            each.setVisible(position < len(choices))
        self._arrange(choices)

    def _arrange(self, choices: "Sequence[Choice]") -> None:
        """In one row if the words are short, and otherwise in two."""
        measure = self.fontMetrics().horizontalAdvance
        fits = sum(measure(choice.label) + _ROUND_A_LABEL for choice in choices) <= _ROW_WIDTH
        across = max(len(choices) if fits else -(-len(choices) // 2), 1)
        for position, each in enumerate(self.buttons):
            self._grid.addWidget(each, *divmod(position, across))
            self._grid.setColumnStretch(position, int(position < across))

    def _add_button(self, position: int) -> None:
        made = KeyButton("", "", lambda: self.chosen.emit(str(self._choices[position].answer)))
        made.setMinimumHeight(44)
        made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        made.refused.connect(self.refused)
        self.buttons.append(made)
        made.setParent(self)


class Segments(QFrame, Generic[T]):
    """A few exclusive choices, side by side. `chosen` hears only what the user picks."""

    def __init__(
        self,
        options: Mapping[T, str],
        chosen: Callable[[T], object],
        role: str = "segment",
        key: str = "",
    ) -> None:
        """With a `key`, typing it moves to the next choice."""
        super().__init__()
        self.setProperty("role", role + "s")
        self.buttons: dict[T, QPushButton] = {}
        self._group, self._chosen = QButtonGroup(self), chosen
        for value, text in options.items():
            self._add(value, text, role)
        layout = row(*self.buttons.values(), spacing=2, margin=2 * (role == "segment"))
        if key:
            step = KeyButton("", key, self._choose_next, "quiet")
            step.setAccessibleName(_("Switch to the next mode"))
            step.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            step.setFixedSize(36, 26)
            layout.addWidget(step)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.select(next(iter(options)))

    @property
    def value(self) -> T:
        return next(value for value, each in self.buttons.items() if each.isChecked())

    def select(self, value: T) -> None:
        self.buttons[value].setChecked(True)
        self.buttons[value].setHidden(False)

    def _choose_next(self) -> None:
        values = list(self.buttons)
        self.buttons[values[(values.index(self.value) + 1) % len(values)]].click()

    def _add(self, value: T, text: str, role: str) -> None:
        self.buttons[value] = button(text, lambda: self._chosen(value), role)
        self.buttons[value].setCheckable(True)
        self._group.addButton(self.buttons[value])
