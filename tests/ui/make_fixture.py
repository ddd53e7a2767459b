"""Saves a database of today's format, with something in every table, setting and kind of question.

Run it by name, once, when a format is added: `python3 run.py --test tests/ui/make_fixture.py`.
"""

from datetime import date
from pathlib import Path

from tests.practice.doubles import InstantRunner
from tests.practice.histories import written
from tests.ui.test_released_formats import FIXTURES, declared_settings
from trainer.blackjack.counting.count import Method, PublishedIndices
from trainer.blackjack.counting.tactics import Tactics
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.learning.decision import Timing
from trainer.practice.blackjack.betting import choose_tactics
from trainer.practice.blackjack.count_settings import METHOD
from trainer.practice.blackjack.index_sets import IndexSets
from trainer.practice.blackjack.saved_games import SavedGame, save_game
from trainer.practice.blackjack.settings import RULES
from trainer.practice.blackjack.trips import CasinoVisit, save_visit
from trainer.practice.course.outline import goal_named, lesson_named
from trainer.practice.course.runs import CourseRuns
from trainer.practice.course.settings import enrol
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.start import start_drill
from trainer.practice.quiz import Mode
from trainer.practice.review.queue import Mistakes
from trainer.questions.kinds import KINDS
from trainer.questions.question import ChooseOne, judged
from trainer.store.hands import players, tags, watched
from trainer.store.migrations.formats import MIGRATIONS
from trainer.store.review_items import Selection
from trainer.ui import routes

RULES_USED = Rules(hit_soft_17=True, surrender=Surrender.LATE)
ALL_IN = ("f f f 3 f c c c 97 c", written.OTHERS + "AsAh")
# Only format 1 filled these, so its fixtures cover them.
EARLIER_KINDS, EARLIER_TABLES = {"open", "table-call"}, {"checked_hands", "hand_misses"}
NOTE = "Hit it: <b>always</b> ♠"


def answer_each_drill(profile):
    choose_tactics(profile.settings, Tactics(1, 0, -1, 1))
    for key in DRILLS:
        quiz = start_drill(profile, InstantRunner(), key, Mode.PRACTICE)
        quiz.start()
        question = quiz.question
        answers = [question.right_answer]
        if isinstance(question.form, ChooseOne):
            answers += [each.answer for each in question.form.choices if each.refusal is None]
        for answer in answers:
            profile.record(
                judged(question, answer, "drill:fixture", Timing(profile.clock.now(), 2)).decision
            )


def begin_the_course(profile):
    enrol(profile.settings, goal_named("holdem"), is_new=False)
    for name in ("card-values", "pairs"):
        run = CourseRuns(profile, InstantRunner()).check(lesson_named(name))
        run.quiz.start()
        while not run.quiz.is_over:
            run.quiz.answer(run.quiz.question.right_answer)
            run.quiz.advance()
        run.conclude()


def fill_the_other_tables(app):
    database = app.profile.database
    save_game(database, SavedGame.at_my_table(app.settings, NOTE))
    save_visit(database, CasinoVisit(None, date(2030, 3, 10), NOTE, 3, -120, 40, 500, NOTE))
    written.grade(database)
    app.go("poker/players/results")
    IndexSets(app.profile).change((), None, None)
    tags.set_tags(database, 1, ["to study"])
    watched.add_folder(database, "hands")
    watched.note_read(database, "hands", {Path("hands/one.txt"): watched.FileState(1, 1)})
    app.settings[METHOD] = Method(indices=PublishedIndices.ILLUSTRIOUS_18)
    app.go("blackjack/exam")
    app.press("B")
    app.type(app.page.table.entry, "45")
    app.press("Space")
    app.click("End")


def test_make_it(app, tmp_path):
    target = FIXTURES / f"format-{len(MIGRATIONS)}.sqlite3"
    assert not target.exists(), "A released fixture never changes."
    app.settings[RULES] = RULES_USED
    app.press(*["Space", "N", "S"] * 3)
    answer_each_drill(app.profile)
    begin_the_course(app.profile)
    app.go(routes.drill("hard"))
    app.press("H", "Esc")
    app.go("poker/table")
    app.press(*["Space", "C", "C", "F"] * 3)
    app.go(routes.ready_spot("bluffing"))
    app.go("poker/solver/train")
    app.press(*["C", "Space", "Space"] * 4)
    scripts = (written.FOLDS_TO_TAM, written.FOLDS_ACES, written.FOLDS_A_SET, ALL_IN)
    app.go(routes.importing([written.write(tmp_path, [written.hand(*each) for each in scripts])]))
    app.press("Esc")
    app.window.activateWindow()
    app.go("poker/players/mine")
    app.go("poker/players/leaks")
    fill_the_other_tables(app)
    mistakes = Mistakes(app.profile)
    mistakes.set_note(mistakes.items(Selection())[0], NOTE)
    players.set_note(app.profile.database, 1, NOTE)
    for setting in declared_settings():
        app.settings.change(setting, lambda value: value)

    database = app.profile.database
    assert {each.ref.kind for each in app.decisions()} == set(KINDS) - EARLIER_KINDS
    tables = {
        row[0] for row in database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    }
    assert {
        table for table in tables if not database.rows(f"SELECT 1 FROM {table}")
    } == EARLIER_TABLES
    database.export(target)
