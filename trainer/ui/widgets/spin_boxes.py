"""Spin boxes that take full-width digits, as every other field does."""

from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox

from trainer.core.typed import normalised


class WholeSpinBox(QSpinBox):
    def validate(self, text: str, position: int) -> object:
        return super().validate(normalised(text), position)


class DecimalSpinBox(QDoubleSpinBox):
    def validate(self, text: str, position: int) -> object:
        return super().validate(normalised(text), position)
