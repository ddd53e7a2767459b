"""What a user stored with any release opens whole."""

import gc
import pkgutil
import shutil
import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

import trainer
from tests.practice.doubles import InstantRunner
from trainer.core.grades import Grade
from trainer.practice.review.queue import Mistakes, list_title
from trainer.questions.kinds import lesson_title, question_for, situation_summary
from trainer.store.database import FILE_NAME
from trainer.store.migrations import words_to_ids
from trainer.store.migrations.formats import MIGRATIONS
from trainer.store.profile import Profile
from trainer.store.review_items import Selection
from trainer.store.settings import Setting

FIXTURES = Path(__file__).parent.parent / "data" / "formats"
USERS_OWN = ("decisions", "rounds", "drill_runs", "review_items", "hands", "players")


def declared_settings():
    for module in pkgutil.walk_packages(trainer.__path__, "trainer."):
        import_module(module.name)
    return [each for each in gc.get_objects() if type(each) is Setting]


SCHEDULE = """SELECT id, decision, misses, cost, solved, state, step, stability, difficulty, due,
    last_review, suspended, note FROM review_items"""


def opened_fixture(launch, tmp_path, fixture):
    (tmp_path / "data").mkdir()
    shutil.copy(fixture, tmp_path / "data" / FILE_NAME)
    return launch(as_stored=True)


def as_stored(fixture, query):
    with closing(sqlite3.connect(f"{fixture.as_uri()}?immutable=1", uri=True)) as old:
        return old.execute(query).fetchall()


def test_todays_format_has_a_fixture():
    assert (FIXTURES / f"format-{len(MIGRATIONS)}.sqlite3").exists()


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.sqlite3")), ids=lambda path: path.stem)
def test_a_database_of_each_format_opens_whole(launch, tmp_path, fixture):
    app = opened_fixture(launch, tmp_path, fixture)
    database = app.profile.database
    kept = [f"SELECT count(*) FROM {table}" for table in USERS_OWN]
    kept += [SCHEDULE, "SELECT id, cost, stake FROM decisions", "SELECT id, note FROM players"]
    for query in kept:
        assert list(map(tuple, database.rows(query))) == as_stored(fixture, query)

    settings = {each.key: each for each in declared_settings()}
    for name, value in as_stored(fixture, "SELECT name, value FROM settings"):
        assert str(app.settings[settings[words_to_ids.SETTINGS.get(name, name)]]) == value
    for decision in app.decisions():
        if decision.grade is Grade.NOT_GRADED:
            continue
        question = question_for(decision.ref, decision.stake).able_to_judge(decision.choice)
        verdict = question.judge(decision.choice)
        if decision.ref.kind == "holdem-play":  # a later coach may price it differently
            assert question.ref == decision.ref
            continue
        assert question.lesson.key == decision.lesson.key
        assert verdict.grade.is_miss == decision.grade.is_miss
        assert not decision.evs or verdict.evs == pytest.approx(decision.evs, abs=1e-4)

    for route in ("review", "progress", "poker/players/leaks", "poker/players/hands"):
        app.go(route)
    app.click("Replay")
    assert "Replay of hand" in app.words() and app.profile.problems == []


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("format-1*")), ids=lambda path: path.stem)
def test_old_review_items_keep_their_titles_and_move_on_when_answered(tmp_path, fixture):
    shutil.copy(fixture, tmp_path / FILE_NAME)
    profile = Profile.open(tmp_path)
    with closing(profile.database):
        mistakes = Mistakes(profile)
        items = mistakes.items(Selection())
        assert all(map(list_title, items)) and any(situation_summary(item.ref) for item in items)
        titles = {item.id: lesson_title(item.ref.kind, item.lesson) for item in items}
        assert titles == dict(as_stored(fixture, "SELECT id, title FROM review_items"))

        quiz = mistakes.review(InstantRunner(), items)
        quiz.start()
        while quiz.question:
            quiz.answer(quiz.question.right_answer)
            quiz.advance()
        after = mistakes.items(Selection())
    assert {item.id: item.solved for item in after} == dict.fromkeys(titles, True)
