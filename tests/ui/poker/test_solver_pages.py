"""The solver, by keys and clicks."""

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.ui.test_every_page import faults
from trainer.analysis.solver import controller as controller_module
from trainer.core.cards import parse_cards
from trainer.core.grades import Grade
from trainer.poker.ranges.hand_range import Cell
from trainer.ui import routes
from trainer.ui.poker.solver.page import SolverPage
from trainer.ui.warm_up import WarmUp


@pytest.fixture
def app(launch, monkeypatch):
    monkeypatch.setattr(WarmUp, "start", lambda self: None)
    return launch()


def controller_of(app):
    return app.window.findChild(SolverPage).controller


def test_the_first_visit_shows_a_solution_that_can_be_walked_to_a_single_combo(app):
    tree = app.go("poker/solver").tree
    assert "Solved: 0." in app.words() and "BB to act" in app.words()
    assert len(app.page.convergence.series[0].x) > 3
    app.press("C", "1", "C")
    app.click_cell(tree.deck, tree.deck.deck.index_of(parse_cards("Ah")[0]))
    assert tree.trail.steps.stringList()[1:] == ["BB checks", "BTN bets 6", "BB calls", "River A♥"]
    app.click_cell(tree.grid, tree.grid.hands.index_of(Cell(13, 12, False)))
    assert tree.combos.isVisible() and tree.combos.rows.rowCount() == 9
    app.press("Right", "V", "P")
    assert "KJo" not in app.words() and "QQ" in app.words() and tree.players.value == 1
    app.click_cell(tree.trail, tree.trail.steps.index(1))
    assert "BTN to act" in app.words()
    app.press("H", "H")
    app.click_cell(tree.classes, tree.classes.rows.index(0, 0))
    assert set(map(str, tree.grid.hands.lit)) == {"KK", "99", "77", "22"}
    assert not app.window.grab().isNull()
    app.press("Backspace")
    assert controller_of(app).line == ()


def test_a_spot_is_chosen_edited_refused_and_solved(app):
    app.go(routes.ready_spot("bluffing"))
    page = app.go("poker/solver/spot")
    app.click_cell(page.list, page.rows.index(7, 0))
    assert app.page is not page and "Push the river?" in app.words()
    app.click("Spot")
    solve, board = controller_of(app).solve, page.editor.fields["board"]
    app.type(board, "Qs Qs 2c")
    app.click("Solve")
    assert "used twice" in app.words() and controller_of(app).solve is solve and board.hasFocus()
    app.type(board, "qs 8d 3c 5d 2h")
    app.click("Paint the IP range")
    assert list(faults(app)) == []
    app.click_cell(app.front.grid, app.front.grid.hands.index(0, 0))
    app.click("Use this range")
    assert "It needs" in app.words()
    app.click("Solve")
    spot = controller_of(app).case.spot
    assert spot.board[-1].label == "2♥" and spot.ranges[1].grid()[0][0] == 1
    assert "Your own spot" in app.words() and "SB to act" not in app.words()


def test_a_solve_is_stopped_saved_opened_and_continued(app, tmp_path, monkeypatch):
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(tmp_path / "a.solve"), ""))
    app.go(routes.ready_spot("bluffing"))
    controller, page = controller_of(app), app.page
    app.window.go(routes.ready_spot("button-turn"))
    app.qtbot.waitUntil(lambda: controller.is_solving and len(controller.case.spot.board) == 4)
    app.qtbot.keyClick(page, "x")
    app.settle()
    assert "Stopped" in app.words()
    app.press("S")
    stopped = controller.solve
    app.press("O")
    assert controller.solve is not stopped and "Stopped" in app.words()
    app.press("X")
    assert "Solved: 0." in app.words()
    (tmp_path / "a.solve").write_bytes((tmp_path / "a.solve").read_bytes()[:5000])
    app.press("O")
    assert "damaged" in app.words() and "BB to act" in app.words()
    app.press("Esc")
    assert "damaged" not in app.words()


def test_a_long_solve_is_not_replaced_without_asking(app, monkeypatch):
    app.go(routes.ready_spot("bluffing"))
    monkeypatch.setattr(controller_module, "_SECONDS_WORTH_SAVING", 0)
    solve = controller_of(app).solve
    app.go(routes.ready_spot("3bet-river"))
    app.click("Cancel")
    assert controller_of(app).solve is solve


def test_the_labs_river_is_locked_and_exploited(app):
    app.go("lab/equilibrium/river")
    app.press("G", "A", "L")
    assert list(faults(app)) == []
    app.front.sliders[0].slider.setFocus()
    app.press("End")
    app.click("Lock and exploit")
    assert "Fold: 100%" in app.words() and app.page.gain.figure.text() == "11.0 bb"
    app.press("Backspace")
    assert "BB now bets 100%" in app.words()
    app.press("U")
    app.choose(app.page.leak, "Calls too much")
    assert "BB now checks" in app.words()


def test_a_miss_in_training_is_reviewed_after_a_restart_with_no_solve(app, launch):
    app.go(routes.ready_spot("bluffing"))
    page = app.go("poker/solver/train")
    app.click("BB")
    while page.scene.scene.hand[0].rank != 14:
        app.press("C", "Space", "Space")
    app.press("C")
    assert "Blunder" in app.words() and "Cost 10.0" in app.words()
    app.press("Space")
    assert "They had pocket kings" in app.words()
    app = launch()
    app.go("review")
    app.press("P", "A")
    assert (app.decisions()[-1].source, app.decisions()[-1].grade) == ("review", Grade.RIGHT)
    assert app.window.findChild(SolverPage) is None


def test_a_live_hand_is_solved_and_the_rest_of_it_is_not_scored(app):
    table = app.go("poker/table")
    app.click("2 seats")
    app.click("Correct me")
    assert not table.study.solve.isEnabled()
    while not ((turn := table.model.turn) and len(turn.state.board) == 5):
        app.press("C" if turn else "Space")
    app.press("S")
    assert controller_of(app).node.board == turn.state.board and "the coach's" in app.words()
    assert app.page.tree.combos.isVisible() and app.page.tree.combos.rows.rowCount()
    app.go("poker/table")
    while table.model.turn:
        app.press("C")
    assert app.decisions()[-1].assisted and not app.decisions()[0].assisted
    solve = controller_of(app).solve
    app.press("V", "End", "S")
    assert (
        controller_of(app).solve is not solve and controller_of(app).node.board == turn.state.board
    )


def test_push_or_fold_follows_the_stack_and_leads_to_its_drill(app):
    page = app.go("poker/push-fold")
    assert "pushes 58.3%" in app.words() and "calls 37.4%" in app.words()
    app.type(page.fields["stack"], "20 BB")
    app.press("Return")
    assert "pushes 40.2%" in app.words() and page.slider.value() == 40
    app.type(page.fields["stack"], "26")
    app.press("Return")
    assert "from 1 to 25" in app.words() and "pushes 40.2%" in app.words()
    app.press("Esc", "D")
    question = app.page.quiz.question
    app.press(next(c.key for c in question.form.choices if c.answer != question.right_answer))
    assert app.window.tabs.buttons["review"].text() == "Review (1)"
