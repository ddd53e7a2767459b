"""Answers a question of every drill, or reads such a history, and prints what it finds as JSON.

python -m tests.languages.player play|read FOLDER
"""

import json
import sys
from contextlib import closing
from pathlib import Path

from tests.practice.doubles import InstantRunner, SteppedClock
from trainer.blackjack.counting.tactics import Tactics
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.core.grades import Grade
from trainer.learning.decision import Timing
from trainer.practice.blackjack.betting import choose_tactics
from trainer.practice.blackjack.settings import RULES
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.start import start_drill
from trainer.practice.quiz import Mode
from trainer.practice.review.queue import Mistakes, list_title
from trainer.questions.kinds import lesson_title, question_for
from trainer.questions.question import ChooseOne, judged
from trainer.store.database import FILE_NAME, Database
from trainer.store.log import latest_decisions
from trainer.store.profile import Profile
from trainer.store.review_items import Selection


def play(profile):
    profile.settings[RULES] = Rules(surrender=Surrender.LATE)  # so that every drill can ask
    choose_tactics(profile.settings, Tactics(1, 0, -1, 1))
    for key in DRILLS:
        quiz = start_drill(profile, InstantRunner(), key, Mode.PRACTICE)
        quiz.start()
        question, timing = quiz.question, Timing(profile.clock.now(), 2)
        answers = [question.right_answer]
        if isinstance(question.form, ChooseOne):
            answers = [each.answer for each in question.form.choices if each.refusal is None]
        for answer in answers:
            profile.record(judged(question, answer, f"drill:{key}", timing).decision)
        quiz.finish()
    tables = profile.database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {
        table: [repr(tuple(row)) for row in profile.database.rows(f"SELECT * FROM {table}")]
        for (table,) in tables
    }


def read(profile):
    def explanation(decision):
        question = question_for(decision.ref, decision.stake).able_to_judge(decision.choice)
        return question.judge(decision.choice).explanation

    items = Mistakes(profile).items(Selection())
    decisions = latest_decisions(profile.database, 1000)
    return [
        *(list_title(item) for item in items),
        *(lesson_title(item.ref.kind, item.lesson) for item in items),
        *(explanation(each) for each in decisions if each.grade is not Grade.NOT_GRADED),
    ]


if __name__ == "__main__":
    job, folder = sys.argv[1], Path(sys.argv[2])
    folder.mkdir(exist_ok=True)
    with closing(Database(folder / FILE_NAME)) as database:
        profile = Profile(database, seed=1, clock=SteppedClock())
        print(json.dumps({"play": play, "read": read}[job](profile)))
