"""Years of practice, for timing the pages that read it."""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from trainer.blackjack.game.rules import presets
from trainer.learning.decision import TABLE, Timing
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.drill import Setup
from trainer.questions.question import ChooseOne, judged
from trainer.store import log
from trainer.store.database import FILE_NAME, Database

_MOST_ANSWERS, _ANSWERS_A_DAY = 8000, 7


def write_long_history(folder: Path, decisions: int) -> None:
    """Random answers under every preset fill the totals and the queue. Copies fill the log."""
    database, rng, now = Database(folder / FILE_NAME), Random(1), datetime.now().astimezone()
    setups = [Setup(rules, 10, default_thresholds(6)) for rules in presets().values()]
    syllabuses = [DRILLS["everything"].syllabus(setup) for setup in setups]
    answers = min(decisions, _MOST_ANSWERS)
    with database.transaction() as connection:
        for number in range(answers):
            syllabus = rng.choice(syllabuses)
            question = syllabus.ask(rng.choice(list(syllabus.weights)), rng)
            assert isinstance(question.form, ChooseOne)
            choice = rng.choice([each for each in question.form.choices if each.refusal is None])
            made_at = now - timedelta(days=(answers - number) / _ANSWERS_A_DAY)
            answered = judged(question, choice.answer, TABLE, Timing(made_at, 2))
            log.add_decision(database, answered.decision)
        names = ", ".join(row["name"] for row in database.rows("PRAGMA table_info(decisions)")[1:])
        while (missing := decisions - database.rows("SELECT max(id) FROM decisions")[0][0]) > 0:
            copy = f"INSERT INTO decisions ({names}) SELECT {names} FROM decisions LIMIT ?"
            connection.execute(copy, [missing])
    database.close()
