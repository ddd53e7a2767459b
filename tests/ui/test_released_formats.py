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
from trainer.questions.kinds import question_for
from trainer.store.database import FILE_NAME
from trainer.store.schema import MIGRATIONS
from trainer.store.settings import Setting

FIXTURES = Path(__file__).parent.parent / "data" / "formats"
USERS_OWN = ("decisions", "rounds", "drill_runs", "review_items", "hands", "players")


def declared_settings():
    for module in pkgutil.walk_packages(trainer.__path__, "trainer."):
        import_module(module.name)
    return [each for each in gc.get_objects() if type(each) is Setting]


@pytest.mark.parametrize("number", range(1, len(MIGRATIONS) + 1))
def test_a_database_of_each_format_opens_whole(launch, tmp_path, number):
    (tmp_path / "data").mkdir()
    path = shutil.copy(FIXTURES / f"format-{number}.sqlite3", tmp_path / "data" / FILE_NAME)
    with closing(sqlite3.connect(path)) as old:
        counts = [old.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in USERS_OWN]
        stored = dict(old.execute("SELECT name, value FROM settings"))

    app = launch(as_stored=True)
    rows = app.profile.database.rows
    assert [rows(f"SELECT count(*) FROM {table}")[0][0] for table in USERS_OWN] == counts
    settings = {each.name: each for each in declared_settings()}
    assert {name: str(app.settings[settings[name]]) for name in stored} == stored
    for decision in app.decisions():
        question = question_for(decision.position, decision.stake)
        assert question.lesson.key == decision.lesson.key
        assert question.judge(decision.choice).grade is decision.grade
    for route in ("review", "progress", "poker/players/leaks", "poker/players/hands"):
        app.go(route)
    app.click("Replay")
    assert "Replay of hand" in app.words() and app.profile.problems == []
