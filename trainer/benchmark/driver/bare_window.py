"""The least that a Qt program can do. It prints the time of its first paint, as a yardstick."""

import time

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QLabel


class BareWindow(QLabel):
    def paintEvent(self, event: QPaintEvent) -> None:  # noqa: N802
        super().paintEvent(event)
        QTimer.singleShot(0, QApplication.quit)


if __name__ == "__main__":
    application = QApplication([])
    window = BareWindow("Card Trainer")
    window.resize(1280, 720)
    window.show()
    application.exec()
    print(time.time())
