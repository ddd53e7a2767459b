"""Drills, review and progress, through the real widgets."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFileDialog

from tests.practice.doubles import play_hand
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.core.cards import parse_cards
from trainer.core.grades import Grade
from trainer.practice.blackjack.settings import RULES
from trainer.practice.drills import blackjack, poker
from trainer.practice.drills.catalogue import DRILLS
from trainer.questions.question import ChooseOne, PickCards
from trainer.ui import routes
from trainer.ui.review.model import PAGE


def answer(app, right=True):
    question = app.page.quiz.question
    forms, form = app.page.asking.forms, question.form
    if isinstance(form, ChooseOne):
        legal = [choice for choice in form.choices if choice.refusal is None]
        worst = max(legal, key=lambda choice: question.judge(choice.answer).cost)
        best = next(choice for choice in legal if choice.answer == question.right_answer)
        app.press((best if right else worst).key)
        return
    if isinstance(form, PickCards):
        for card in parse_cards(question.right_answer):
            app.click_cell(forms.deck, forms.deck.deck.index_of(card))
    else:
        app.type(forms.number, question.right_answer if right else "99")
    app.press("Return")


def test_every_strategy_and_poker_drill_can_be_answered(app):
    app.settings[RULES] = Rules(surrender=Surrender.LATE)
    ours = [*vars(blackjack).values(), *vars(poker).values()]
    keys = [key for key, drill in DRILLS.items() if any(drill is each for each in ours)]
    for key in keys:
        app.go(routes.drill(key))
        answer(app)
        assert "✓ Right" in app.words(), key
    assert [decision.source for decision in app.decisions()] == [f"drill:{key}" for key in keys]


def test_a_right_answer_moves_on_and_a_miss_waits_and_can_be_retried(app, qtbot):
    app.click("Drills")
    app.click("Hard totals")
    answer(app)
    qtbot.waitUntil(lambda: app.page.quiz.is_asking, timeout=20_000)
    missed = app.page.quiz.question
    answer(app, right=False)
    qtbot.wait(650)
    assert (app.page.quiz.question, app.page.quiz.is_answered) == (missed, True)
    app.press("Esc")
    assert "1 of 2 right" in app.words()
    assert app.page.results.misses.index(0, 0).data() == missed.title
    app.press("R")
    assert app.page.quiz.question is missed
    assert not app.page.asking.feedback.isVisible()
    answer(app)
    app.press("Space", "Esc")
    assert app.page.menu.tiles["hard"].aside == "Best: 1 in a row"


def test_an_exam_gives_nothing_away_until_the_end(app):
    app.go("drills")
    app.click("Exam of 20")
    app.click("Pairs")
    for number in range(20):
        assert not app.page.asking.feedback.isVisible()
        assert app.window.tabs.buttons["review"].text() == "Review"
        answer(app, right=number != 3)
    assert "New personal best: 19 of 20" in app.words()
    assert app.window.tabs.buttons["review"].text() == "Review (1)"


def test_a_sprint_ends_when_its_time_does(app, qtbot, monkeypatch):
    app.go("drills")
    app.click("Sprint")
    app.click("Soft totals")
    answer(app)
    app.press("Space")
    later = app.profile.clock.ticks() + 200
    monkeypatch.setattr(app.profile.clock, "ticks", lambda: later)
    qtbot.waitUntil(lambda: "New personal best: 10 points" in app.words(), timeout=20_000)


def test_an_unreadable_answer_is_explained_and_not_scored(app):
    page = app.go(routes.drill("pot-odds"))
    app.type(page.asking.forms.number, "<b>lots</b>")
    app.press("Return")
    assert "must be a number, not '<b>lots</b>'" in app.words()
    assert (page.quiz.is_asking, app.decisions()) == (True, [])


def test_closing_the_window_in_an_exam_keeps_every_answer(app, launch):
    app.go("drills")
    app.click("Exam of 50")
    app.click("Hold'em fundamentals")
    app.click("Call or fold")
    for right in (True, False, True):
        answer(app, right)
    app = launch()
    assert [decision.grade is Grade.RIGHT for decision in app.decisions()] == [True, False, True]
    assert app.window.tabs.buttons["review"].text() == "Review (1)"


def test_a_mistake_is_listed_with_its_cost_and_replayed_with_the_answer_hidden(app):
    app.click("Review")
    assert "No mistakes yet" in app.words()
    missed = play_hand(app.profile, "10 6", "7", "stand")
    page = app.go("review")
    assert [page.browser.model.index(0, n).data() for n in (0, 1)] == [
        "Hard 16 against a 7\n10♠ 6♠ against 7♠",
        "$0.68",
    ]
    assert "lesser evil" not in app.words()
    app.press("A")
    assert "lesser evil" in app.words()
    app.press("Space")
    assert page.asking.scene.blackjack.frame == missed.scene.frame
    assert "lesser evil" not in app.words()
    app.press("H", "Space", "Esc")
    assert "Nothing is due" in app.words()
    assert page.browser.model.index(0, 4).data() == "In 10 min"


def test_the_browser_filters_sorts_annotates_suspends_and_exports(
    app, qtbot, tmp_path, monkeypatch
):
    play_hand(app.profile, "10 3", "10", "stand")
    play_hand(app.profile, "A A", "6", "hit")
    app.go(routes.drill("pot-odds"))
    answer(app, right=False)
    browser = app.go("review").browser

    def kinds():
        return [item.lesson.key[:4] for item in browser.model.items]

    assert kinds() == ["hard", "pot-", "pair"]
    header = browser.table.horizontalHeader()
    cost = QPoint(header.sectionViewportPosition(1) + 30, 10)
    qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=cost)
    assert kinds() == ["pair", "hard", "pot-"]
    qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=cost)
    assert kinds() == ["pot-", "hard", "pair"]
    app.choose(browser.game, "Blackjack")
    assert kinds() == ["hard", "pair"]
    app.choose(browser.cost, "$5 or more")
    assert "No mistake matches" in app.words()
    app.choose(browser.cost, "Any cost")

    app.type(browser.detail.note, "=hit it")
    app.press("Return")
    assert app.page.quiz is None
    app.click("Suspend")
    assert (browser.model.items[0].note, browser.headline.text()) == ("=hit it", "2 due")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "m.csv"), ""))
    app.click("Export CSV")
    assert "yes,'=hit it" in (tmp_path / "m.csv").read_text(encoding="utf-8-sig")


def test_a_long_list_loads_as_it_is_scrolled(app, qtmodeltester):
    play_hand(app.profile, "10 6", "7", "stand")
    (first,) = app.decisions()
    for number in range(PAGE + 20):
        app.profile.record(
            replace(first, ref=replace(first.ref, rules=f"penetration=0.5{number:03}"))
        )
    browser = app.go("review").browser
    assert browser.model.rowCount() == PAGE
    browser.table.scrollToBottom()
    app.settle()
    assert browser.model.rowCount() == PAGE + 21
    qtmodeltester.check(browser.model)


def test_a_cell_or_a_row_of_the_heat_map_is_drilled_by_a_click_or_a_key(app, qtbot):
    def asked():
        key = app.page.quiz.question.lesson.key
        app.press("Esc")
        return key

    play_hand(app.profile, "10 3", "10", "stand")
    heat = app.go("progress").heat_map
    app.click_cell(heat.grid, heat.model.index(heat.model.rows.index(11), 4))
    assert asked() == "hard-11-v-6:double"
    app.go("progress")
    names = heat.grid.verticalHeader()
    twelve = QPoint(10, names.sectionViewportPosition(heat.model.rows.index(12)) + 4)
    qtbot.mouseClick(names.viewport(), Qt.MouseButton.LeftButton, pos=twelve)
    app.settle()
    assert app.page.quiz.title == "Hard 12" and asked().startswith("hard-12-v-")
    app.go("progress")
    app.press("C")  # the cursor starts on the weakest cell
    assert asked() == "hard-13-v-10:hit"


@pytest.mark.parametrize("how", ["click", "key"])
def test_progress_shows_a_leak_and_drills_it(app, qtmodeltester, how):
    play_hand(app.profile, "10 3", "10", "stand")
    play_hand(app.profile, "10 3", "2", "stand")
    heat = app.go("progress").heat_map.model
    thirteen = heat.rows.index(13)
    assert [heat.index(thirteen, up).data() for up in (0, 1, 8)] == ["100", "·", "0"]
    assert "no data" in heat.index(thirteen, 1).data(Qt.ItemDataRole.ToolTipRole)
    assert all(
        words in app.words() for words in ("Hard 13 against a 10", "50.0%", "1 day in a row")
    )
    qtmodeltester.check(heat)
    app.click("Drill this") if how == "click" else app.press("1")
    assert app.page.quiz.question.lesson.key == "hard-13-v-10:hit"
