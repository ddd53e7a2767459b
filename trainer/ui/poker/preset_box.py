"""A drop-down list of the user's own ranges and the presets."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QStandardItem, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QStyleOptionComboBox

from trainer.analysis.poker_settings import SAVED_RANGES, saved_ranges
from trainer.analysis.study.presets import preset_groups
from trainer.core.words import _
from trainer.poker.ranges.hand_range import Range
from trainer.poker.ranges.notation import range_text
from trainer.store.settings import Settings
from trainer.ui.theme import font
from trainer.ui.widgets.basics import tip

_ARROW_AND_PADDING = 54


class PresetBox(QComboBox):
    chosen = Signal(str, str)
    """The range as text, and its name if it is one of the user's own."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(placeholderText=_("Presets"), maxVisibleItems=18)
        self._settings, self._chosen_text = settings, ""
        self._items = QStandardItemModel(self)
        self._ranges: dict[int, Range | str] = {}
        self.setModel(self._items)
        self.setAccessibleName(_("Preset and saved ranges"))
        self.setToolTip(
            tip(_("Baselines by position and by opponent type. They are not solutions."))
        )
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet
        self.setFixedWidth(124)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.view().setMinimumWidth(230)
        self.activated.connect(self._choose)
        settings.watch(self._fill, SAVED_RANGES)
        self._fill()

    def follow(self, text: str) -> None:
        """A preset's name is shown only while the range is still that preset."""
        if text != self._chosen_text:
            self.setCurrentIndex(-1)

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        room, way = self.width() - _ARROW_AND_PADDING, Qt.TextElideMode.ElideRight
        option.currentText = self.fontMetrics().elidedText(option.currentText, way, room)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalpha():
            event.ignore()  # the page's keys, and not a search that replaces the range
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past must not replace a range

    def _fill(self) -> None:
        self.clear()
        self._ranges = {}
        groups: dict[str, Mapping[str, Range | str]] = {_("Your own"): saved_ranges(self._settings)}
        for heading, ranges in {**groups, **preset_groups()}.items():
            if ranges:
                item = QStandardItem(heading.upper())
                item.setFlags(Qt.ItemFlag.NoItemFlags)
                item.setFont(font(11, bold=True))
                self._items.appendRow(item)
            for name, hands in ranges.items():
                self._ranges[self.count()] = hands
                self.addItem(name)
        self.setCurrentIndex(-1)

    def _choose(self, position: int) -> None:
        hands = self._ranges[position]
        self._chosen_text = hands if isinstance(hands, str) else range_text(hands)
        self.chosen.emit(self._chosen_text, self.itemText(position) * isinstance(hands, str))
