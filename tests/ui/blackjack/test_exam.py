from datetime import datetime

import pytest

from trainer.blackjack.counting.count import Method, PublishedIndices
from trainer.blackjack.counting.tactics import Tactics
from trainer.blackjack.game.rules import Rules
from trainer.practice.blackjack.betting import choose_tactics
from trainer.practice.blackjack.count_settings import METHOD
from trainer.practice.blackjack.exam_report import ExamPart
from trainer.practice.blackjack.settings import RULES
from trainer.questions.blackjack.play import KEYS
from trainer.questions.blackjack.table_move import MOVE_KEYS
from trainer.ui import routes

FIRST_PAGE = "blackjack/chart"


@pytest.fixture
def page(app):
    app.settings[RULES] = Rules(penetration=0.25)
    app.settings[METHOD] = Method(indices=PublishedIndices.ILLUSTRIOUS_18)
    return app.go("blackjack/exam")


def test_the_report_explains_each_miss_and_survives_a_stray_enter_and_a_restart(app, page, launch):
    app.press("B")
    exam = page.table.exam
    while exam.waiting:
        assert "Right" not in app.words()
        if exam.situation:
            app.press("S" if exam.situation.stage == "play" else "N")
        else:
            app.type(page.table.entry, "5" if exam.waiting is ExamPart.BET else "99")
            app.press("Return")
    app.press("Return", "Space")
    misses = page.report.misses.items
    assert page.report.isVisible() and page.report.result.figure.text() == "Not passed"
    assert page.report.marks[ExamPart.COUNT].figure.text().startswith("0 of")
    assert len({each[:2] for each in misses}) == sum(each.grade.is_miss for each in app.decisions())
    app.press("Down")
    assert misses[1].reason in app.words()
    assert launch().go("blackjack/exam").report.misses.items == misses


@pytest.mark.slow
def test_a_counter_who_follows_their_tactics_passes(app, page):
    choose_tactics(app.settings, Tactics(1, 0, -1, 1))
    app.settle()
    app.press("B")
    exam, moves = page.table.exam, set()
    while exam.waiting:
        unseen, plan = page.table.felt.frame.unseen, exam.plan
        if hand := exam.situation:
            app.press(KEYS[plan.strategy.rule(hand, plan.method.count(unseen).value).action])
        elif exam.check:
            app.type(page.table.entry, f"{plan.method.count(unseen).running:g}")
            app.press("Return")
        else:
            move = plan.move_question(unseen, bool(page.table.felt.frame.hands)).move
            moves.add(move)
            app.press(MOVE_KEYS[move])
            if move.hands:
                app.type(page.table.entry, str(plan.bet_question(unseen, move.hands).bet))
                app.press("Space")
    assert page.report.result.figure.text() == "Passed" and len(moves) > 1
    assert "Not one miss." in app.words()


def test_the_exam_waits_behind_a_dialog_and_lists_what_was_late(app, page):
    table = page.table
    app.press("B")
    while not table.exam.situation:
        app.type(table.entry, "10")
        app.press("Space")
    hand = table.exam.situation
    app.press("F1")
    table.clock.setValue(1)
    app.qtbot.wait(250)
    assert table.exam.situation is hand
    app.press("Esc")
    app.qtbot.waitUntil(lambda: table.exam.situation is not hand)
    app.click("End")
    assert page.report.misses.items[-1].played == "Too late"
    assert {each.ref.kind for each in app.decisions()} <= {"count-bet", "count-tables"}
    app.press("V")
    assert [each.result for each in page.history.exams.items] == ["Ended early"]


def test_counting_speed_and_accuracy_are_charted(app, page):
    drill = app.go(routes.drill("count-tables"))
    for error in (0, 1):
        app.type(drill.asking.forms.number, str(float(drill.quiz.question.right_answer) + error))
        app.press("Return", "Space")
    app.go("blackjack/exam")
    app.press("V")
    speed, accuracy = (plot.series[0] for plot in page.history.plots)
    assert (speed.x, speed.y, accuracy.y) == ([datetime.now().toordinal()], [60], [0.5])
