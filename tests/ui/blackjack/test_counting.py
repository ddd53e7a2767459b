import pytest
from PySide6.QtWidgets import QFileDialog

from tests.blackjack.helpers import stack
from trainer.blackjack.counting.systems import systems
from trainer.blackjack.evaluation.evaluate import Standard
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.simulation import survey
from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.core.grades import Grade
from trainer.practice.blackjack import counter
from trainer.practice.blackjack.count_settings import COUNTING, METHOD, RAMP_BANKROLL
from trainer.practice.blackjack.exam import Part
from trainer.practice.blackjack.forecast import Trial
from trainer.practice.blackjack.settings import HINT_MODE, RULES, STANDARD
from trainer.practice.hint_mode import HintMode
from trainer.practice.progress import progress_report
from trainer.ui import routes
from trainer.ui.blackjack.counting import simulator_page, system_page

# In the order dealt, with a player on either side: 10,2 against a 3, and then the draws.
TWELVE_V_THREE = "10 10 10 3 9 2 9 10 10"


@pytest.fixture(autouse=True)
def short_work(monkeypatch):
    monkeypatch.setattr(survey, "ROUNDS", 2_000_000)
    monkeypatch.setattr(simulator_page, "EXAMPLE", Trial(rounds=1_000_000))


@pytest.fixture
def table(app):
    app.settings[HINT_MODE], app.settings[STANDARD] = HintMode.AFTER, Standard.INDICES
    return app.go("blackjack/table")


def discard_low_cards(table, count):
    shoe = table.model.table.shoe
    for card in [card for card in shoe.cards if 4 <= card.rank <= 6][:count]:
        shoe.cards.remove(card)
        shoe.discards.append(card)


def test_counting_is_off_until_it_is_switched_on(app, monkeypatch):
    monkeypatch.setattr(system_page, "effects_of_removal", lambda _: systems()["Hi-Lo"].tags)
    assert not app.page.count.isVisible()
    page = app.go("blackjack/counting")
    assert page.indices.items[0].play.words == "Insure at +3 or more"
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
    assert answers == ["Hit", "Stand", "Stand"]
    bet, play = app.decisions()
    assert (bet.ref.kind, play.ref.kind) == ("count-bet", "index-play")
    assert bet.grade.is_miss and play.grade.is_miss
    assert "hard-12-v-3" not in progress_report(app.profile).cells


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
    assert "Give the running count first" in app.words()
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
    app.type(page.fields["Bankroll"], "3")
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


def test_the_casino_exam_reports_on_play_count_and_bets(app):
    app.settings[RULES] = Rules(penetration=0.25)
    page = app.go("blackjack/exam")
    app.press("Space")
    exam = page.table.exam
    page.table.clock.setValue(1)
    app.qtbot.waitUntil(lambda: exam.sessions[Part.BET].score.answered == 1)
    while exam.waiting:
        assert "Best" not in app.words()
        if exam.situation:
            app.press("S" if exam.situation.stage == "play" else "N")
        else:
            app.type(page.table.entry, "5" if exam.waiting is Part.BET else "99")
            app.press("Return")
    assert page.marks[Part.COUNT].figure.text().startswith("0 of")
    assert exam.mark(Part.BET)[1] == exam.rounds > 4
    assert len(page.misses.items) == sum(each.grade.is_miss for each in app.decisions())


def test_the_exam_deals_on_space_waits_behind_a_dialog_and_lists_what_was_late(app):
    table = app.go("blackjack/exam").table
    app.press("Space")
    while not table.exam.situation:
        app.type(table.entry, "10")
        app.press("Space")
    app.press("F1")
    table.clock.setValue(1)
    app.qtbot.wait(250)
    assert not table.exam.unanswered
    app.press("Esc")
    app.qtbot.waitUntil(lambda: bool(table.exam.unanswered))
    app.click("End")
    assert app.page.misses.items[-1].played_label == "Too late"
    assert {each.ref.kind for each in app.decisions()} <= {"count-bet", "count-tables"}


def test_a_hidden_count_stays_out_of_the_explanation(app, table):
    stack(table.model.table.shoe, TWELVE_V_THREE)
    app.press("Space", "H")
    assert "True count" in app.words()
    app.press("V")
    assert "The index: stand" in app.words() and "True count" not in app.words()


def test_the_printed_chart_can_include_the_indices(app, tmp_path, monkeypatch):
    app.settings[COUNTING] = True
    page, sizes = app.go("blackjack/chart"), []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "c.pdf"), ""))
    for _ in range(2):
        app.press("P", "I")
        sizes.append((tmp_path / "c.pdf").stat().st_size)
    assert sizes[1] > sizes[0]
    app.press("I")
    assert page.models[Matrix.HARD].corner(Place(Matrix.HARD, 12, 3)) == "S≥2"


def test_every_page_fits_the_smallest_window(app, monkeypatch):
    monkeypatch.setattr(system_page, "effects_of_removal", lambda _: systems()["Hi-Lo"].tags)
    app.settings[COUNTING] = True
    for name in ("table", "chart", "counting", "betting", "simulator", "exam"):
        app.go(f"blackjack/{name}")
        needed = app.window.centralWidget().minimumSizeHint()
        assert needed.width() <= 1200 and needed.height() <= 640, name
