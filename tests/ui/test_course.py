"""The first minute, the lessons and Today, through the real widgets."""

import pytest

from tests.practice.doubles import play_hand
from tests.ui.test_learning_loop import answer
from trainer.benchmark.driver.driving import every_route
from trainer.practice.activities import StudyLesson
from trainer.practice.course.outline import goal_named, goals, lesson_named
from trainer.practice.course.record import StudentRecord
from trainer.practice.course.settings import enrol
from trainer.ui import routes

FIRST_PAGE = "today"


def finish_run(app, right=True):
    quiz = app.page.quiz
    while not quiz.is_over:
        answer(app, right)
        if quiz.is_answered and not quiz.is_over:
            app.press("Space")


def shown(segments):
    return [name for name, button in segments.buttons.items() if button.isVisible()]


def test_a_newcomer_passes_the_first_lesson_by_keyboard_and_comes_back_to_the_second(launch):
    app = launch(as_stored=True)
    assert "play money" in app.words() and "cannot be beaten" in app.words()
    app.press("1", "1")
    assert "What the cards count" in app.words()
    app.press("Space", "Space")
    assert "J, Q and K count 10" in app.words()
    finish_run(app)
    app.press("Space")
    assert "J, Q and K count 10" not in app.words()
    finish_run(app)
    assert "Lesson passed" in app.words() and "Next: Lesson 2" in app.words()
    assert [each.assisted for each in app.decisions()] == [True] * 3 + [False] * 5
    app = launch(as_stored=True)
    assert "play money" not in app.words() and "1 of 17" in app.words()
    app.press("Space")
    assert app.page.sheet.lesson is lesson_named("aces")


def test_the_first_minute_can_be_skipped_or_skip_the_rules(launch):
    app = launch(as_stored=True)
    app.press("3", "2")
    assert app.page.sheet.lesson is lesson_named("showdown")
    app.go("today/welcome")
    app.press("Esc")
    assert app.window.pages.route == routes.BLACKJACK_TABLE
    assert len(app.page.model.table.shoe.cards) < 310  # a hand has been dealt


def test_a_beginner_sees_few_pages_and_the_rest_are_one_click_away(app):
    enrol(app.settings, goal_named("basic-strategy"), is_new=True)
    app.go("blackjack")
    tab = app.window.pages.currentWidget()
    assert shown(app.window.tabs) == ["today", "blackjack", "drills", "review", "progress"]
    assert shown(tab.choices) == ["table", "chart"]
    app.press("Ctrl+7")  # nothing is locked
    assert "lab" in shown(app.window.tabs)
    app.go("blackjack")
    app.click("All pages")
    assert (shown(app.window.tabs), shown(tab.choices)) == (app.window.pages.names, tab.pages.names)


def test_a_failed_check_leads_back_to_the_lesson_and_escape_back_to_today(app):
    app.go(routes.activity(StudyLesson("stiff-hands")))
    app.press("K")
    finish_run(app, right=False)
    assert "Not quite yet" in app.words() and not StudentRecord(app.profile).done
    app.press("Space")
    assert "Stand against 2 to 6" in app.words()
    app.press("K", "Esc", "Esc")
    assert "AM I READY?" in app.words()


def test_the_placement_test_gives_nothing_away_and_skips_what_is_known(app):
    app.press("T")
    answer(app)
    assert not app.page.asking.feedback.isVisible()
    finish_run(app)
    assert "You can skip 16 lessons" in app.words()
    app.press("Space")
    assert app.page.sheet.lesson is lesson_named("whole-chart")


def test_a_miss_opens_its_lesson_over_the_page_and_leaves_the_drill_as_it_was(app):
    app.go(routes.drill("pot-odds"))
    answer(app, right=False)
    question = app.page.quiz.question
    app.press("F2")
    assert app.front.windowTitle() == "Pot odds" and "whole pot after you call" in app.words()
    app.press("Space")
    assert app.front is app.window and app.page.quiz.question is question


def test_a_mistake_in_review_opens_its_lesson_too(app):
    play_hand(app.profile, "10 2", "2", "stand")
    app.go("review")
    app.press("A", "F2")
    assert app.front.windowTitle() == "Hard 12"
    app.press("Esc")


def test_the_goal_chosen_on_today_sets_the_lessons_and_the_drills(app):
    app.click("Hold'em fundamentals")
    assert "Lesson 1: Cards that match" in app.words()
    app.click_cell(app.page.lessons, app.page.lessons.entries.index(3, 0))
    assert app.page.sheet.lesson is lesson_named("betting")
    assert app.go("progress").poker_topics.isVisible()
    app.go("drills")
    app.press("Space")
    assert app.page.quiz.session.source == "drill:showdown"


@pytest.mark.slow
def test_every_lesson_fits_and_leads_to_pages_that_exist(app):
    app.shrink()
    pages = {str(route) for route in every_route(app.window.pages)}
    for goal in goals():
        for wanted in (*goal.pages, *(lesson.link for lesson in goal.lessons if lesson.link)):
            assert any(f"{page}/".startswith(f"{wanted}/") for page in pages), wanted
        for lesson in goal.lessons:
            sheet = app.go(routes.activity(StudyLesson(lesson.id))).sheet
            for _slide in lesson.slides:
                needed = sheet.caption.heightForWidth(sheet.caption.width())
                assert needed <= sheet.caption.height(), lesson.id
                assert not sheet.grab().isNull() and sheet.forward.isEnabled()
                app.press("Right")
