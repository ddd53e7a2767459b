import pytest
from PySide6.QtWidgets import QFileDialog

from tests.blackjack.helpers import stack
from trainer.blackjack.counting.count import Method
from trainer.blackjack.evaluation.evaluate import Standard
from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.core.grades import Grade
from trainer.practice.blackjack import counter
from trainer.practice.blackjack.count_settings import COUNTING, METHOD, RAMP_BANKROLL, TACTICS
from trainer.practice.blackjack.settings import HINT_MODE, LIMITS, STANDARD, Limits
from trainer.practice.hint_mode import HintMode
from trainer.practice.progress import progress_report
from trainer.questions.kinds import question_for
from trainer.ui import routes
from trainer.ui.quiz.asking import AskingView

# In the order dealt, with a player on either side: 10,2 against a 3, and then the draws.
TWELVE_V_THREE = "10 10 10 3 9 2 9 10 10"


@pytest.fixture
def table(app):
    app.settings[HINT_MODE], app.settings[STANDARD] = HintMode.AFTER, Standard.INDICES
    return app.go("blackjack/table")


def discard_low_cards(table, count):
    shoe = table.model.table.shoe
    for card in [card for card in shoe.cards if 4 <= card.rank <= 6][:count]:
        shoe.cards.remove(card)
        shoe.discards.append(card)


def test_counting_is_off_until_it_is_switched_on(app):
    assert not app.page.count.isVisible()
    page = app.go("blackjack/counting")
    assert page.indices.rows.items[0].index.words == "Insure at +3 or more"
    app.type(page.tags[2], "x")
    app.press("Return")
    assert "A tag must be a number" in app.words()
    app.press("Esc")
    app.choose(page.rounding, "To the exact card")
    page.counting.setFocus()
    app.press("Space")
    assert app.settings[COUNTING] and app.settings[METHOD].rounding == "exact"
    assert app.go("blackjack/table").count.isVisible()


def test_a_missed_deviation_and_a_low_bet_are_graded_apart(app, table):
    discard_low_cards(table, 27)
    stack(table.model.table.shoe, TWELVE_V_THREE)
    app.press("Space")
    assert (table.count.running.figure.text(), table.count.true.figure.text()) == ("+26", "+4")
    assert "the ramp said $" in table.count.message.text()
    assert table.count.exact.figure.text().startswith("+")
    app.press("H")
    assert "A missed deviation." in app.words()
    answers = [stat.figure.text() for stat in table.panel.analysis.answers.values()]
    assert answers == ["Hit", "Stand", "Stand"] and "EXACT SHOE" in app.words().upper()
    chart = table.panel.analysis.chart
    assert chart.lines(chart.lit) == ["S≥2", "H"]  # the chart's bare H would contradict the verdict
    bet, play = app.decisions()
    assert (bet.ref.kind, play.ref.kind) == ("count-bet", "index-play")
    assert bet.grade.is_miss and play.grade.is_miss
    assert "hard-12-v-3" not in progress_report(app.profile).cells


def test_a_drills_chart_stays_in_sight_after_a_miss(app):
    app.window.resize(1280, 660)
    app.go(routes.drill("long-hands"))
    (asking,) = (each for each in app.window.findChildren(AskingView) if each.isVisible())
    while not (asking.feedback.isVisible() and "✗" in app.words()):
        app.press("Space", "H")
    grid = asking.feedback.analysis.grid
    assert grid.viewport().visibleRegion().boundingRect() == grid.viewport().rect()


def test_the_three_standards_are_not_listed_where_they_agree(app, table):
    stack(table.model.table.shoe, "T 6 T 9")
    app.press("Space", "S")
    assert "No index applies." in app.words() and "EXACT SHOE" not in app.words().upper()


def test_the_hints_chart_stays_in_sight_under_a_long_verdict(app, table):
    app.window.resize(1366, 700)
    discard_low_cards(table, 27)
    stack(table.model.table.shoe, TWELVE_V_THREE)
    app.press("Space", "H")
    grid = table.panel.analysis.grid
    assert grid.viewport().visibleRegion().boundingRect() == grid.viewport().rect()
    app.window.resize(1366, 1000)
    app.settle()
    assert "YOU BUST IF YOU HIT" in app.words()


def test_tactics_are_graded_at_the_table_and_come_back_in_review(app, table):
    page = app.go("blackjack/betting")
    app.type(page.tactics[2], "1")
    app.press("Return")
    assert "leave every shoe at once" in app.words()
    app.press("Esc")
    app.choose(page.ready_made, "All of them")
    assert [field.text() for field in page.tactics] == ["+2", "+1", "−1", "+3"]
    app.go("blackjack/table")
    app.press("W")
    assert table.felt.frame.hands == () and "✓ Sit out" in table.count.message.text()
    discard_low_cards(table, 40)
    app.press("X")
    stack(table.model.table.shoe, "T T T T 7 T T T T T")
    app.press("Space", "S", "S")
    assert "You win $20." in app.words()
    app.press("L")
    assert "your tactics said: Two hands" in table.count.message.text()
    assert (table.count.running.figure.text(), table.felt.frame.tray_size) == ("0", 1)
    moves = [each for each in app.decisions() if each.ref.kind == "table-move"]
    assert [each.grade.is_miss for each in moves] == [False, False, True]

    app.settings[TACTICS] = ""
    question = question_for(moves[-1].ref, 1)
    assert question.right_answer == "two-hands"
    due = app.profile.database.rows("SELECT lesson FROM review_items")
    assert "table-move:two-hands" in [row["lesson"] for row in due]


def test_a_change_of_ramp_is_announced_until_the_next_deal(app, table):
    assert "Your ramp has changed" not in app.words()
    app.settings[LIMITS] = Limits(10, 500)
    app.settle()
    assert "It is now $10, then" in app.words() and "It was $5, then" in app.words()
    app.press("Space")
    assert "Your ramp has changed" not in app.words()


def test_the_side_count_of_aces_is_shown_and_checked(app, table, monkeypatch):
    monkeypatch.setattr(counter, "CHECK_CHANCE", 1)
    app.settings[METHOD] = Method(indices=0, counts_aces=True)
    stack(table.model.table.shoe, "A 10 A 9 9 10 9 10")
    app.press("Space")
    assert table.count.aces.figure.text() == "2"
    app.press("V", "S")
    for prompt, answer in (("running count", "-5"), ("aces", "3")):
        assert prompt in app.words()
        app.type(table.count.answer, answer)
        app.press("Return")
    assert "You said 3; the count is 2" in table.count.message.text()
    assert [each.grade.is_miss for each in app.decisions()[-2:]] == [False, True]


def test_the_advised_bet_is_one_key_and_is_not_scored(app, table):
    app.settings[HINT_MODE] = HintMode.BEFORE
    app.press("A", "Space")
    bet = app.decisions()[0]
    assert (bet.choice, bet.grade, bet.assisted) == ("5", Grade.RIGHT, True)


def test_a_hidden_count_is_checked(app, table, monkeypatch):
    monkeypatch.setattr(counter, "CHECK_CHANCE", 1)
    stack(table.model.table.shoe, TWELVE_V_THREE)
    app.press("V", "Space", "S")
    assert not table.count.running.isVisible() and not table.felt.shows_numbers
    app.click("Deal")
    assert "Answer the count check first" in app.words()
    app.type(table.count.answer, "-2")
    app.press("Return")
    assert "You said −2; the count is −3" in table.count.message.text()
    assert app.page.hasFocus()


def test_the_ramp_is_edited_by_hand_and_bad_stakes_are_refused(app):
    page = app.go("blackjack/betting")
    count = page.ramp.items[1].count
    app.press("Down", "E")
    app.type(app.window.focusWidget(), "$45")
    app.press("Return")
    assert page.plan.is_edited and page.plan.ramp.bet(count) == 45
    app.press("K")
    assert not page.plan.is_edited
    app.type(page.stakes[0], "3")
    app.press("Return")
    assert "above the bankroll" in app.words()
    assert app.settings[RAMP_BANKROLL] == 10_000


def test_the_simulator_runs_cancels_and_replays_my_errors(app, qtbot):
    page = app.go("blackjack/simulator")
    assert page.forecast.result.rounds == 1_000_000 and len(page.forecast.edges) > 10
    app.press("M")
    assert "at least 20 blackjack decisions" in app.words()
    app.type(page.rounds, "1e10")
    page.run.click()
    app.press("Esc")
    assert "The last finished run" in app.words()

    app.go(routes.drill("hard"))
    for _ in range(20):
        app.press("S", "Space")
    app.go("blackjack/simulator")
    app.type(page.rounds, "1e6")
    app.click("Simulate me")
    assert "of 20 plays. That costs $" in app.words() and "No edge is left" in app.words()


def test_a_deck_is_counted_down_against_the_clock(app, qtbot):
    page = app.go(routes.drill("count-tables"))
    view, question = page.asking.scene.counting, page.quiz.question
    qtbot.waitUntil(lambda: len(view.cards) == 13)
    app.type(page.asking.forms.number, question.right_answer)
    app.press("Return")
    assert app.decisions()[0].grade is Grade.RIGHT


def test_a_hidden_count_stays_out_of_the_explanation(app, table):
    stack(table.model.table.shoe, TWELVE_V_THREE)
    app.press("Space", "H")
    assert "True count" in app.words()
    app.press("V")
    assert "Your index: Stand" in app.words() and "True count" not in app.words()


def test_the_printed_chart_can_include_the_indices(app, tmp_path, monkeypatch):
    app.settings[COUNTING] = True
    page, sizes = app.go("blackjack/chart"), []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "c.pdf"), ""))
    for _ in range(2):
        app.press("P", "I")
        sizes.append((tmp_path / "c.pdf").stat().st_size)
    assert sizes[1] > sizes[0]
    app.press("I")
    assert page.models[Matrix.HARD].lines(Place(Matrix.HARD, 12, 3)) == ["S≥2", "H"]


def test_every_page_fits_the_smallest_window(app):
    app.settings[COUNTING] = True
    for name in ("table", "chart", "counting", "betting", "simulator", "games", "exam"):
        app.go(f"blackjack/{name}")
        needed = app.window.centralWidget().minimumSizeHint()
        assert needed.width() <= 1200 and needed.height() <= 640, name
