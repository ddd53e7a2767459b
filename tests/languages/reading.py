"""Reads all the words that a window shows, says or paints, and finds those that do not fit."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QInputMethodQueryEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QGraphicsTextItem,
    QGraphicsView,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QTextEdit,
    QWidget,
)

from trainer.core.words import _
from trainer.ui.widgets.basics import ElidedLabel
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.direct_entry import DirectEntry

_Role = Qt.ItemDataRole
_ROLES = (_Role.DisplayRole, _Role.ToolTipRole, _Role.AccessibleTextRole)
_PROPERTIES = ("toolTip", "accessibleName", "accessibleDescription", "placeholderText")
_MOST_ROWS, _ACROSS = 14, Qt.Orientation.Horizontal
_SLACK, _ANCHOR_WIDTH = 2, 16


class Painted:
    """Listens to every painter."""

    def __init__(self):
        self.texts, self.overflowing = set(), set()
        draw_text, draw_static = QPainter.drawText, QPainter.drawStaticText

        def note_text(painter, *arguments):
            self._note(painter, arguments)
            return draw_text(painter, *arguments)

        def note_static(painter, place, text):
            self.texts.add(text.text())
            return draw_static(painter, place, text)

        QPainter.drawText, QPainter.drawStaticText = note_text, note_static

    def _note(self, painter, arguments):
        text, area = next(each for each in arguments if isinstance(each, str)), arguments[0]
        self.texts.add(text)
        has_flags = len(arguments) == 3 and isinstance(arguments[1], int)
        is_box = isinstance(area, QRect | QRectF) and area.width() > _ANCHOR_WIDTH
        if has_flags and is_box and not text.isascii():
            needed = QFontMetricsF(painter.font()).boundingRect(QRectF(area), arguments[1], text)
            wraps = arguments[1] & Qt.TextFlag.TextWordWrap
            if needed.width() > area.width() + _SLACK or (
                wraps and needed.height() > area.height() + _SLACK
            ):
                self.overflowing.add(text)


def _visible(root):
    yield root
    for child in root.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
        if child.isVisible():
            yield from _visible(child)


def words_of(root):
    for widget in _visible(root):
        yield from (widget.property(name) for name in _PROPERTIES)
        yield widget.windowTitle()
        yield from (action.text() for action in widget.actions())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QComboBox) or (
            isinstance(widget, QAbstractItemView) and not isinstance(widget, QHeaderView)
        ):
            yield from _words_in(widget.model())
        elif isinstance(widget, QTextEdit | QPlainTextEdit) and widget.isReadOnly():
            yield widget.toPlainText()
        elif isinstance(widget, QGraphicsView):
            items = widget.scene().items()
            yield from (each.toPlainText() for each in items if isinstance(each, QGraphicsTextItem))


def _words_in(model):
    columns = [n for n in range(_MOST_ROWS) if model.hasIndex(0, n)]
    in_english = _("In English").upper()  # the glossary's, on purpose
    columns = [n for n in columns if str(model.headerData(n, _ACROSS)).upper() != in_english]
    for role in _ROLES:
        for column in columns:
            yield model.headerData(column, _ACROSS, role)
        for row in range(min(model.rowCount(), _MOST_ROWS)):
            yield model.headerData(row, Qt.Orientation.Vertical, role)
            yield from (model.index(row, column).data(role) for column in columns)


def cut_off(root):
    """The words of each label and button that has less room than it needs."""
    for widget in _visible(root):
        if isinstance(widget, QLabel) and widget.text() and not isinstance(widget, ElidedLabel):
            if widget.wordWrap():
                lacking = widget.heightForWidth(widget.width()) - widget.height()
            else:
                lacking = widget.sizeHint().width() - widget.width()
        elif isinstance(widget, QAbstractButton) and widget.text():
            needed = (
                widget.minimumSizeHint() if isinstance(widget, KeyButton) else widget.sizeHint()
            )
            lacking = needed.width() - widget.width()
        else:
            if isinstance(widget, QScrollArea) and widget.widget().width() > widget.width():
                yield "(a panel is cut off at the side)"
            continue
        if lacking > _SLACK:
            yield widget.text()


def complaints(root):
    return [
        each.text()
        for each in _visible(root)
        if isinstance(each, QLabel)
        and (each.property("role") == "error" or each.property("tone") == "bad")
    ]


def takes_input_method(widget):
    """What the system asks of the widget in focus. If not, keys reach the program as they are."""
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(widget, query)
    return bool(query.value(Qt.InputMethodQuery.ImEnabled))


def swallows_keys(widget):
    is_for_text = isinstance(widget, QLineEdit | QPlainTextEdit | QAbstractSpinBox)
    if isinstance(widget, QAbstractItemView):
        is_for_text = bool(widget.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable)
    return takes_input_method(widget) and (isinstance(widget, DirectEntry) or not is_for_text)
