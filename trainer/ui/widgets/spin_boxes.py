"""Spin boxes that take full-width digits, as every other field does."""

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDateEdit, QDoubleSpinBox, QSpinBox

from trainer.core.typed import normalised


class WholeSpinBox(QSpinBox):
    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return super().validate(normalised(text), position)


class DecimalSpinBox(QDoubleSpinBox):
    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return super().validate(normalised(text), position)


class DateSpinBox(QDateEdit):
    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return super().validate(normalised(text), position)
