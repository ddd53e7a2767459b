"""A user who tries everything once, and reads every word on the way."""

import re
from random import Random

import shiboken6
from PySide6.QtCore import QDir, QItemSelectionModel, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QMenu,
)

from tests.languages import reading
from tests.languages.pseudo import escaped_words, widened
from trainer.benchmark.driver.driving import every_route, pause, settle
from trainer.benchmark.driver.faults import Faults
from trainer.benchmark.histories.made_up import made_up_hands
from trainer.benchmark.histories.site_text import WRITERS
from trainer.benchmark.history import write_long_history
from trainer.core.disk.bundled import bundled_toml
from trainer.practice.activities import StudyLesson
from trainer.practice.course.outline import goals
from trainer.practice.drills.catalogue import DRILLS
from trainer.questions.question import ChooseOne
from trainer.ui import routes
from trainer.ui.app import start
from trainer.ui.poker.players.page import PlayersPage
from trainer.ui.quiz.host import QuizHost
from trainer.ui.routes import Route
from trainer.ui.theme import ANIMATE
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.pages import Tab

_HANDS, _DECISIONS, _QUESTIONS = 24, 60, 3
_KEYS_AT = {routes.BLACKJACK_TABLE: 40, routes.HOLDEM_TABLE: 24, routes.CASINO_EXAM: 12}
_NONSENSE = "?!"
_SPARED_ITEMS = re.compile(r"F11|Ctrl\+(Q|\d|.*Tab)")


class Tourist:
    def __init__(self, folder, pictures, *, glancing):
        self._folder, self._pictures, self._rng = folder, pictures, Random(1)
        self._painted, self._place, self._stops = reading.Painted(), "start", 0
        self._words, self._cut_off, self._swallowing, self._narrow = {}, {}, {}, {}
        self._glancing, self._pictured = glancing, set()
        (folder / "data").mkdir(parents=True)
        write_long_history(folder / "data", _DECISIONS)
        self._answer_file_choosers()
        self.program = start(folder / "data", seed=1)[1]
        self._faults = Faults(self.program)
        self.window = self.program.window
        self.window.show_at_usual_size()
        self.window.context.settings[ANIMATE] = False
        self._look()
        self.window.banner.hide()

    def visit(self, parts):
        pages = [each for each in every_route(self.window.pages) if str(each).startswith(parts)]
        if routes.PLAYERS in pages:
            self._import_hands()
            views = self.window.findChild(PlayersPage).choice.buttons
            pages += [Route.to(*routes.PLAYERS.pages, view) for view in views]
        if "questions".startswith(parts):
            for key in DRILLS:
                self._take_drill(key)
        if "lessons".startswith(parts):
            for lesson in (lesson for goal in goals() for lesson in goal.lessons):
                self._study(lesson)
        for route in pages:
            self._use_page(route)
        if "menus".startswith(parts):
            self._use_menus()

    def findings(self):
        names = {row[0] for row in self._rows("SELECT name FROM players")}
        names |= set(bundled_toml("opponent_profiles.toml")["names"])
        names |= {name.partition(" (")[0] for name in names}
        return {
            "stops": self._stops,
            "texts": self._words,
            "faults": self._faults.count,
            "escaped": {
                text: f"{place}: {' '.join(words)}"
                for text, place in self._words.items()
                if (words := escaped_words(text, names))
            },
            "cut off": self._cut_off,
            "swallows keys": self._swallowing,
            "refuses full width": self._narrow,
        }

    def _rows(self, query):
        return self.window.context.profile.database.rows(query)

    @property
    def _front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def _look(self):
        settle(self.window)
        pause(0)
        QApplication.processEvents()  # the layouts ask for a repaint in turn
        front, painted = self._front, self._painted
        if cramped := set(reading.cut_off(front)):
            pause(100)  # words that a timer has just changed are still waiting for their room
            cramped &= set(reading.cut_off(front))
        cut_off = {*cramped, *painted.overflowing} - set(self._cut_off)
        name = self._picture_name(front) + f"-cut-off-{self._stops}" * bool(cut_off)
        if self._pictures and name not in self._pictured:
            self._pictured.add(name)
            front.grab().save(str(self._pictures / f"{name}.png"))
        self._stops += 1
        self._hear(*reading.words_of(front), *painted.texts)
        self._cut_off |= dict.fromkeys(cut_off, self._place)
        if (focused := QApplication.focusWidget()) and reading.swallows_keys(focused):
            self._swallowing.setdefault(type(focused).__name__, self._place)
        painted.texts.clear()
        painted.overflowing.clear()

    def _picture_name(self, front):
        dialog = "" if front is self.window else f"-{type(front).__name__}-{front.height()}"
        return self._place.replace("/", "-") + dialog

    def _hear(self, *texts):
        for text in texts:
            if isinstance(text, str):
                self._words.setdefault(text, self._place)

    def _answer_file_choosers(self):
        """Whatever is offered for saving is saved, and nothing is opened."""

        def chooser(answer):
            def choose(parent, title, place, kinds=""):
                self._hear(title, kinds)
                return answer(str(self._folder / QDir(place).dirName()))

            return staticmethod(choose)

        QFileDialog.getSaveFileName = chooser(lambda name: (name, ""))
        QFileDialog.getOpenFileName = chooser(lambda name: ("", ""))
        QFileDialog.getOpenFileNames = chooser(lambda name: ([], ""))
        QFileDialog.getExistingDirectory = chooser(lambda name: "")

    def _import_hands(self):
        self._place, file = "import", self._folder / "hands.txt"
        file.write_text(WRITERS["PokerStars"](made_up_hands(_HANDS)), encoding="utf-8")
        self.window.go(routes.importing([file]))
        self._look_and_close()

    def _look_and_close(self):
        self._look()
        while (front := self._front) is not self.window:
            front.close()
            self._look()
        self.window.activateWindow()

    def _usable(self, kind):
        """Not in a tab's own row, which is the same on all of its pages."""
        page = self.window.pages.currentWidget()
        if isinstance(page, Tab):
            page = page.pages.currentWidget()
        return list(filter(_is_usable, page.findChildren(kind)))

    def _use_page(self, route):
        self._place = str(route)
        self.window.go(route)
        self._look()
        self._place += "+"
        if route == routes.BLACKJACK_TABLE:
            QTest.keyClick(self.window.focusWidget(), Qt.Key.Key_U)  # the rules
            self._look_and_close()
        for press in range(_KEYS_AT.get(route, 0)):
            self.window.go(route)
            self._rng.choice([each for each in self._usable(KeyButton) if each.key]).click()
            self._look_and_close()
            self._place = f"{route}+{press % 8}"
        for kind, use in (
            ()
            if self._glancing
            else (
                (QAbstractItemView, self._pick_a_row),
                (QLineEdit, self._mistype),
                (QAbstractButton, self._click),
            )
        ):
            self.window.go(route)
            for control in self._usable(kind):
                self.window.go(route)
                if _is_usable(control):
                    use(control)
                    self._look_and_close()
        for host in self.window.findChildren(QuizHost):
            host.go_home()

    def _pick_a_row(self, view):
        view.setFocus()
        if not isinstance(view, QHeaderView) and view.model().hasIndex(0, 0):
            choose = QItemSelectionModel.SelectionFlag.ClearAndSelect
            view.selectionModel().setCurrentIndex(view.model().index(0, 0), choose)

    def _mistype(self, field):
        """Its own text in full-width characters must be no mistake."""
        before, complaints = field.text(), []
        for text in (_NONSENSE, widened(before), before):
            if _is_usable(field):
                _type(field, text)
                self._look_and_close()
                complaints.append(reading.complaints(self.window))
        # An answer moves on to another question, so there is nothing to compare it with.
        if before and len(complaints) == 3 and complaints[1] != complaints[2]:
            self._narrow[field.accessibleName()] = self._place

    def _click(self, button):
        if menu := getattr(button, "menu", lambda: None)():
            self._hear(*reading.words_of(menu))
        else:
            button.click()

    def _take_drill(self, key):
        self._place = f"question-{key}"
        self.window.go(routes.drill(key))
        self._answer_questions()

    def _study(self, lesson):
        self._place = f"lesson-{lesson.id}"
        self.window.go(routes.activity(StudyLesson(lesson.id)))
        self._look()
        sheet = self._quiz_host().sheet
        while _is_usable(sheet.forward) and not lesson.is_exam:
            sheet.forward.click()
            self._place = f"lesson-{lesson.id}" + "-question" * bool(self._quiz_host().quiz)
            self._look()
        self._answer_questions()

    def _quiz_host(self):
        (host,) = [each for each in self.window.findChildren(QuizHost) if each.isVisible()]
        return host

    def _answer_questions(self):
        host, place = self._quiz_host(), self._place
        for number in range(_QUESTIONS):
            self._look()
            if not (host.quiz and host.quiz.is_asking):
                break
            question = host.quiz.question
            answers = [question.right_answer]
            if isinstance(question.form, ChooseOne):
                answers = [each.answer for each in question.form.choices if each.refusal is None]
            host.quiz.answer(self._rng.choice(answers))
            self._place = f"{place}+"
            self._look()
            host.quiz.advance() if number < _QUESTIONS - 1 else host.quiz.finish()
        self._place = place.partition("-")[0] + "-results"
        self._look()
        host.go_home()

    def _use_menus(self):
        self._place = "menus"
        for menu in self.window.menus.findChildren(QMenu):
            self._hear(*reading.words_of(menu))
        for item in self.window.menus.items:
            if not _SPARED_ITEMS.fullmatch(item.shortcut().toString()):
                item.trigger()
                self._look_and_close()


def _is_usable(control):
    return shiboken6.isValid(control) and control.isVisible() and control.isEnabled()


def _type(field, text):
    field.setFocus()
    field.selectAll()
    field.insert(text)
    QTest.keyClick(field, Qt.Key.Key_Return)
