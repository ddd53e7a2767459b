"""A slider with its name and its reading."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QStyle, QWidget

from trainer.ui.widgets.basics import column, label, row, tip

_HANDLE = 16


class _Slider(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The handle jumps to the pointer, and the drag goes on from there."""
        if event.button() is Qt.MouseButton.LeftButton:
            along, span = int(event.position().x()) - _HANDLE // 2, self.width() - _HANDLE
            self.setValue(
                QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, span)
            )
        super().mousePressEvent(event)


class Dial(QWidget):
    """It moves over `steps`, and `moved` hears only what the user does."""

    def __init__(
        self,
        name: str,
        steps: range,
        start: int,
        reading: Callable[[int], str],
        moved: Callable[[], object],
        *,
        explanation: str = "",
        one_line: bool = False,
    ) -> None:
        super().__init__()
        self._reading = reading
        self.name, self.reading = label(name), label("", "strong")
        self.slider = _Slider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(name)
        self.slider.setRange(steps[0], steps[-1])
        self.slider.setPageStep(max(len(steps) // 10, 1))
        self.slider.setMinimumHeight(20)
        self.setToolTip(tip(explanation))
        self.setFocusProxy(self.slider)
        if one_line:
            self.name.setFixedWidth(58)
            self.reading.setFixedWidth(58)
            self.reading.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self.setLayout(row(self.name, self.slider, self.reading, spacing=4))
        else:
            self.setLayout(column(row(self.name, None, self.reading), self.slider, spacing=2))
        self.show_value(start)
        self.slider.valueChanged.connect(lambda value: self.reading.setText(reading(value)))
        self.slider.valueChanged.connect(lambda: moved())

    @property
    def value(self) -> int:
        return self.slider.value()

    def show_value(self, value: int, reading: str = "") -> None:
        """`reading` is for a value that lies between two steps."""
        with QSignalBlocker(self.slider):
            self.slider.setValue(value)
        self.reading.setText(reading or self._reading(value))
