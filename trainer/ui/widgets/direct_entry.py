"""A field for the numbers that are typed in the middle of play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit


class DirectEntry(QLineEdit):
    """It declines the input method, which would take its digits, its Space and the page's keys."""

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *argument: object) -> object:
        if query is Qt.InputMethodQuery.ImEnabled:
            return False
        return super().inputMethodQuery(query, *argument)
