"""Small builders for labels, panels and layouts. `role` and `tone` are in style.qss."""

import re
from collections.abc import Callable, Mapping
from html import escape
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

Item: TypeAlias = QWidget | QLayout | int | None
"""In a layout: an int is a gap in pixels, and None takes up the spare room."""
L = TypeVar("L", bound=QBoxLayout)
W = TypeVar("W", bound=QWidget)

_SIGN_OF_MONEY, _WORD_JOINER = re.compile("[−+](?=[$€£¥₹])"), "\u2060"


class _WrappingLabel(QLabel):
    """Unicode lets a line end between a sign and a currency's, so a loss could read as a gain."""

    def setText(self, text: str) -> None:
        super().setText(_SIGN_OF_MONEY.sub(rf"\g<0>{_WORD_JOINER}", text))

    def text(self) -> str:
        return super().text().replace(_WORD_JOINER, "")


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Always plain text, so that nothing the user typed is read as markup."""
    made = _WrappingLabel() if wrap else QLabel()
    made.setText(text.upper() if role == "caption" else text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


def tip(text: str) -> str:
    """A tooltip that wraps, and that shows its text as it is."""
    return f"<p>{escape(text)}</p>".replace("\n", "<br>") if text else ""


def set_tone(widget: QWidget, tone: str) -> None:
    """`good`, `warn`, `bad`, `accent`, or empty for none."""
    if (widget.property("tone") or "") != tone:
        widget.setProperty("tone", tone)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def say(target: QLabel, text: str, tone: str | None = None) -> None:
    """Show the text, or hide the label when there is none."""
    target.setText(text)
    target.setVisible(bool(text))
    if tone is not None:
        set_tone(target, tone)


def button(text: str, pressed: Callable[[], object], role: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    # A click must leave the keyboard with the page, whose keys go on working.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: pressed())
    return made


def line_edit(name: str, text: str = "", example: str = "") -> QLineEdit:
    """`name` is for screen readers."""
    made = QLineEdit(text, placeholderText=example)
    made.setAccessibleName(name)
    return made


def combo(name: str, options: Mapping[str, object]) -> QComboBox:
    """`name` is for screen readers. Each option's value is its item data."""
    made = QComboBox()
    made.setAccessibleName(name)
    made.setItemDelegate(QStyledItemDelegate(made))  # the default one ignores the style sheet
    made.setMaxVisibleItems(16)
    for text, value in options.items():
        made.addItem(text, value)
    return made


def _filled(layout: L, items: tuple[Item, ...], spacing: int, margin: int) -> L:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def boxed(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def panel(*items: Item, spacing: int = 8, margin: int = 14) -> QFrame:
    return boxed(column(*items, spacing=spacing, margin=margin), "panel")


def added(stack: QStackedWidget, view: W) -> W:
    stack.addWidget(view)
    return view


def scrolling(layout: QLayout) -> QScrollArea:
    """Scrolls only when the window is too short for the content."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(boxed(layout))
    return area


class Stat(QWidget):
    """A caption over a figure."""

    def __init__(self, caption: str, role: str = "title", explanation: str = "") -> None:
        super().__init__()
        self.caption, self.figure = label(caption, "caption"), label("–", role)
        layout = column(self.caption, self.figure, spacing=1)
        layout.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
        self.setToolTip(tip(explanation))

    def show_figure(self, text: str, tone: str = "") -> None:
        self.figure.setText(text)
        set_tone(self.figure, tone)


class ElidedLabel(QLabel):
    """One line that gives way to its neighbours. The tooltip has all of it."""

    def __init__(self, role: str = "muted") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)
