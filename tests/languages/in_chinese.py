"""Opens the window, and prints as JSON what Qt itself makes of the language.

python -m tests.languages.in_chinese FOLDER
"""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from trainer.benchmark.driver.driving import open_table, pause
from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.indices import IndexedChart
from trainer.ui.app import finish, start
from trainer.ui.blackjack.chart_pdf import write_chart_pdf
from trainer.ui.widgets.dialog import file_to_open


def words_on(root):
    shown = root.findChildren(QLabel) + root.findChildren(QAbstractButton)
    return [each.text() for each in shown if each.isVisible() and each.text()]


def file_chooser_words(window):
    words = []

    def read_and_cancel():
        pause(50)
        chooser = QApplication.activeModalWidget()
        words.extend(words_on(chooser))
        chooser.reject()

    QTimer.singleShot(0, read_and_cancel)
    file_to_open(window, "", "*")
    return words


def main(folder):
    program = start(folder, seed=1)[1]
    window = program.window
    chart = open_table(window).coach.chart
    write_chart_pdf(IndexedChart(chart, ()), folder / "chart.pdf", Method().system)
    print(json.dumps({"banner": words_on(window.banner), "chooser": file_chooser_words(window)}))
    return finish(program, 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
