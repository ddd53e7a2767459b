from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from tests.blackjack.helpers import advise
from trainer.blackjack.counting.indices import IndexedChart
from trainer.blackjack.counting.library import chart_for
from trainer.blackjack.counting.systems import systems
from trainer.blackjack.counting.tactics import Tactics
from trainer.blackjack.evaluation.evaluate import place_key_of
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Situation
from trainer.blackjack.simulation import survey
from trainer.blackjack.simulation.ramp import BetLimits, Ramp
from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.core.grades import Grade
from trainer.learning.decision import Timing
from trainer.practice.blackjack.betting import BetChoices
from trainer.practice.blackjack.my_errors import measure_errors
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.drill import Setup
from trainer.questions.blackjack.count_bet import BetQuestion
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.kinds import drill_for, question_for
from trainer.questions.question import ChooseOne, judged

NOW = datetime(2025, 1, 1, tzinfo=UTC)


def wrong_answer(question):
    if isinstance(question.form, ChooseOne):
        answers = [choice.answer for choice in question.form.choices if not choice.refusal]
        return max(answers, key=lambda answer: question.judge(answer).cost)
    return str(round(float(question.right_answer)) + 2)


@pytest.mark.parametrize("key", [key for key, drill in DRILLS.items() if drill.is_counting])
def test_every_counting_lesson_replays_as_it_was_graded(key, monkeypatch):
    monkeypatch.setattr(survey, "ROUNDS", 2_000_000)
    choices = BetChoices(own_tactics=f"{systems()['Hi-Lo']} {Tactics(3, 0, -3, 6)}")
    syllabus, rng = DRILLS[key].syllabus(Setup(Rules(), 10, None, choices)), Random(2)
    cells = {place.key for place in chart_for(Rules()).cells} | {"insurance"}
    for lesson in syllabus.weights:
        question = syllabus.ask(lesson, rng)
        assert question.lesson.key == question.variation(rng).lesson.key == lesson
        assert place_key_of(lesson) not in cells
        assert drill_for(question.ref.kind) == key
        assert question.judge(question.right_answer).grade is Grade.RIGHT
        wrong, again = wrong_answer(question), question_for(question.ref, question.stake)
        assert question.judge(wrong).grade.is_miss or key == "index-play"
        assert again.judge(wrong) == question.judge(wrong)
        assert (again.ref, again.scene) == (question.ref, question.scene)


def test_error_rates_are_measured_by_cell_and_by_bet():
    play = PlayQuestion(advise(Situation.parse("Th6d v 7c"), Rules()), 10)
    bet = BetQuestion(systems()["Hi-Lo"], Ramp(0, (10, 40)), 3)
    made = [
        judged(play, a, "table", Timing(NOW, 1)).decision for a in ("hit", "hit", "hit", "stand")
    ]
    made += [judged(bet, a, "table", Timing(NOW, 1)).decision for a in ("40", "$20")]
    errors = measure_errors(made, IndexedChart(chart_for(Rules())))
    assert errors.slips.cells == {Place(Matrix.HARD, 16, 7): (0.25, Action.STAND)}
    assert errors.words == "You missed 25% of 4 plays and 50% of 2 bets."

    def average_bet(habits, count):
        wagers = habits.spoil(
            lambda at, hands: [(1, 40 if at > 0 else 10)], BetLimits(999, 1, 10, 99, 4, 5)
        )
        return sum(chance * amount for chance, amount in wagers(count, 1))

    assert (average_bet(errors, 0), average_bet(errors, 3)) == (10, 30)
    assert average_bet(replace(errors, miscounts=0.5), 0) == 15
