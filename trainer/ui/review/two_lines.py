"""A cell that shows a heading over a quieter second line."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from trainer.ui.paint.shapes import write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.models import Index

ROW_HEIGHT = 46
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class TwoLineDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = option.widget
        view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, view)
        line = QRectF(option.rect).adjusted(10, 4, -6, -ROW_HEIGHT / 2)
        looks = (font(13), "text"), (font(13), "muted")
        for text, (face, ink) in zip(index.data().splitlines(), looks, strict=True):
            fitted = QFontMetrics(face).elidedText(
                text, Qt.TextElideMode.ElideRight, int(line.width())
            )
            write(painter, line, fitted, face, colour(ink), _LEFT)
            line.translate(0, line.height())
