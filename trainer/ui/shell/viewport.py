"""Lets the pages scroll on a screen that is too small for them."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

PAGE_ROOM = QSize(1200, 596)
"""Every page fits this."""


class Viewport(QScrollArea):
    def __init__(self, pages: QWidget) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(pages)
        pages.setAutoFillBackground(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Qt's own resizing would scroll to give wrapped labels their preferred height.
        if pages := self.widget():
            pages.setFixedSize(self.viewport().size().expandedTo(PAGE_ROOM))
        super().resizeEvent(event)
