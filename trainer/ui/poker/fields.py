"""Text fields that feed a `Form`, with each complaint under the field that caused it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QScrollArea, QSlider, QVBoxLayout, QWidget

from trainer.analysis.study.form import Form
from trainer.core.words import _
from trainer.ui.widgets.basics import Item, column, label, panel, row, say, scrolling, set_tone, tip
from trainer.ui.widgets.pages import Page

RANGE_HELP = _(
    "One hand, such as AhKh, or a list such as QQ+, ATs+, JJ-77, KQo:0.5, 15% or random. A "
    "number after a colon is a weight."
)
_PAUSE_MS = 600


class TextField(QLineEdit):
    """Reports its text on Enter, on leaving it, or after a pause: half a word is not an error."""

    entered = Signal(str)
    escaped = Signal()

    def __init__(self, name: str, example: str = "", explanation: str = "") -> None:
        super().__init__(placeholderText=example)
        self.setAccessibleName(name)
        self.setToolTip(tip(explanation))
        self.complaint = label("", "error", wrap=True)
        self.complaint.setParent(self)  # until a layout takes it
        self.complaint.hide()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(lambda: self.entered.emit(self.text()))
        self.textEdited.connect(lambda: self._pause.start())
        self.editingFinished.connect(self.finish)

    def finish(self) -> None:
        """Report now whatever has been typed and not yet reported."""
        if self._pause.isActive():
            self._pause.stop()
            self.entered.emit(self.text())

    def show_text(self, text: str, complaint: str) -> None:
        if text != self.text() and not self._pause.isActive():
            self.setText(text)
            self.setCursorPosition(0)
        say(self.complaint, complaint)
        self.setAccessibleDescription(complaint)
        set_tone(self, "bad" if complaint else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
            return
        self.finish()
        self.escaped.emit()
        owner = self.parentWidget()
        while owner and not isinstance(owner, Page):
            owner = owner.parentWidget()
        if owner:
            owner.setFocus()  # so that the page's keys work again


class FormFields(QObject):
    """Keeps the fields in step with the form. `changed` is called after every attempt."""

    def __init__(
        self, form: Form[Any], fields: Mapping[str, TextField], changed: Callable[[], None]
    ) -> None:
        super().__init__()
        self._form, self._fields, self._changed = form, fields, changed
        for name, field in fields.items():
            field.entered.connect(partial(self._type, name))
            field.escaped.connect(partial(self._revert, name))
        self._show()

    def __getitem__(self, name: str) -> TextField:
        return self._fields[name]

    def apply(self, change: Callable[[], object]) -> None:
        """Make a change to the form, after any typing that it has not heard of yet."""
        self.finish()
        change()
        self._show()
        self._changed()

    def finish(self) -> None:
        for field in self._fields.values():
            field.finish()

    def put(self, **texts: str) -> None:
        self.apply(lambda: self._form.put(**texts))

    def _type(self, name: str, text: str) -> None:
        self.apply(lambda: self._form.type(name, text))

    def _revert(self, name: str) -> None:
        self.apply(lambda: self._form.revert(name))

    def _show(self) -> None:
        for name, field in self._fields.items():
            field.show_text(self._form.text(name), self._form.errors.get(name, ""))


def field_row(*fields: tuple[TextField, int], beside: Item = 0) -> QVBoxLayout:
    """Fields under their names, each with its share of the width. Complaints take all of it."""
    line = row()
    for field, share in fields:
        caption = label(field.accessibleName(), "caption")
        caption.setToolTip(field.toolTip())
        entry = row(field, beside) if beside else field
        line.addLayout(column(caption, entry, spacing=3), share)
    return column(line, *(field.complaint for field, _share in fields), spacing=3)


def side_panel(width: int, *items: Item) -> QFrame:
    """Scrolls only when the window is short, or complaints make it long."""
    made = panel(scrolling(column(*items)))
    made.setFixedWidth(width)
    return made


def reading_area(name: str, content: QWidget) -> QScrollArea:
    """For text with few controls in it: Tab reaches it, so that the arrow keys can scroll it."""
    area = scrolling(column(content))
    area.setAccessibleName(name)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return area


class PercentSlider(QWidget):
    """A slider after its reading, which `wording` makes of the percentage."""

    moved = Signal(float)

    def __init__(self, name: str, wording: str, share: float, lowest: int = 0) -> None:
        super().__init__()
        self._wording = wording
        self.reading = label("", "muted")
        self.reading.setMinimumWidth(
            self.fontMetrics().horizontalAdvance(wording.format(percent=100))
        )
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(lowest, 100)
        self.slider.setPageStep(5)
        self.slider.setAccessibleName(name)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setMinimumHeight(18)
        self.slider.valueChanged.connect(self._report)
        self.setToolTip(tip(name))
        self.setLayout(row(self.reading, self.slider, spacing=4))
        self.show_share(share)

    @property
    def share(self) -> float:
        return self.slider.value() / 100

    def show_share(self, share: float) -> None:
        self.slider.blockSignals(True)
        self.slider.setValue(round(share * 100))
        self.slider.blockSignals(False)
        self.reading.setText(self._wording.format(percent=self.slider.value()))

    def _report(self) -> None:
        self.show_share(self.share)
        self.moved.emit(self.share)
