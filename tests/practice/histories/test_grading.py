from dataclasses import replace
from datetime import datetime

import pytest

from tests.practice.doubles import InstantRunner
from tests.practice.histories import written
from tests.practice.histories.written import OTHERS, hand, sample_of, write
from trainer.analysis.histories import leaks
from trainer.analysis.histories.grading import misses_in, names_in, read_real_spot
from trainer.analysis.histories.leaks import find_leaks, leak_report
from trainer.core.cards import parse_cards
from trainer.core.grades import Grade
from trainer.poker.game.hand_record import Action, Limit, Move, Stakes, Street
from trainer.poker.game.recorded_turns import own_turns
from trainer.poker.opponents.statistics import Counts
from trainer.practice.review.queue import Mistakes
from trainer.questions.poker.advice import chart_question
from trainer.questions.poker.table_call import TableCallQuestion
from trainer.store import totals
from trainer.store.review_items import Selection

ACES, SET = hand(*written.FOLDS_ACES), hand(*written.FOLDS_A_SET)
LIMP = hand("f f f c f c c c c c c c", OTHERS + "8h3s")
NOW = datetime(2025, 6, 1).astimezone()


def missed(record):
    return list(misses_in(record, lambda: [Counts()] * len(record.players)))


def search(profile, sample, now=NOW):
    return find_leaks(profile.database, sample, now, lambda share: None)


def test_folding_the_nuts_on_the_river_costs_the_pot():
    ((step, question, answer),) = missed(SET)
    verdict = question.judge(answer)
    assert (SET.actions[step].move, verdict.grade) == (Move.FOLD, Grade.BLUNDER)
    assert verdict.cost == pytest.approx(6.5 + 5)


def test_a_grade_rests_on_nothing_that_came_later():
    record = hand("f f f 3 f c 4 c 9 c 20 c", OTHERS + "KsQh")
    players = [
        each._replace(won=0, cards=each.cards if n == record.hero else parse_cards("7c7d"))
        for n, each in enumerate(record.players)
    ]
    other = replace(record, players=tuple(players), board=parse_cards("Kd7s2h9cAs"), rake=300)

    def spots(each):
        turns = [turn for turn, _ in own_turns(each)]
        return [read_real_spot(each, turn, names_in(each), [Counts()] * 6) for turn in turns]

    assert spots(record)[:3] == spots(other)[:3] and spots(record)[3] != spots(other)[3]


def test_only_earlier_hands_are_known(profile, tmp_path):
    fold = hand(*written.FOLDS_TO_TAM)
    later, earlier = write(tmp_path, [fold] * 5, first=3), write(tmp_path, [fold] * 3)
    sample = sample_of(profile.database, later, earlier, write(tmp_path, [fold] * 2, "GGPoker"))
    known = [sample.seat_index.known_before(number)[2].pfr for number in (6, 1, 5, 10)]
    assert known == [(0, 0), (3, 3), (7, 7), (1, 5)]


@pytest.mark.parametrize(
    "extra",
    [(0, Move.ANTE, 10), (1, Move.DEAD, 100), (2, Move.BLIND, 200), (3, Move.BLIND, 100)],
    ids=["ante", "table ante", "straddle", "new player"],
)
def test_the_chart_needs_plain_blinds(extra):
    posted = (*ACES.actions[:2], Action(Street.PREFLOP, *extra), *ACES.actions[2:])
    assert len(missed(ACES)) == 1 and missed(replace(ACES, actions=posted)) == []


@pytest.mark.parametrize(
    ("players", "chart"), [(3, (6, "BTN")), (5, (6, "HJ")), (7, (9, "UTG+2")), (10, None)]
)
def test_the_chart_goes_by_the_players_behind(players, chart):
    names = [f"P{n}" for n in range(players)]
    record = hand("f " * (players - 1), "", stacks=(100,) * players, hero=2, names=names)
    question = chart_question(next(own_turns(record))[0])
    assert (question and (question.seats, question.place)) == chart


def test_a_hand_that_lacks_a_fold_is_not_graded_from_there():
    assert SET.actions[2].move is Move.FOLD
    assert missed(replace(SET, actions=SET.actions[:2] + SET.actions[3:])) == []


def test_other_limits_are_not_graded_and_tournaments_are_labelled():
    assert missed(replace(SET, stakes=Stakes(50, 100, limit=Limit.FIXED))) == []
    assert missed(replace(SET, other_boards=(parse_cards("AcQd5s4h2c"),))) == []
    (miss,) = missed(replace(SET, tournament="7"))
    again = TableCallQuestion.from_ref(miss.question.ref, 0)
    assert "priced in chips" in again.note and ("Tournament", "In chips") in again.scene.facts


def test_the_costliest_go_to_review_without_flooding_it(profile, tmp_path, monkeypatch):
    monkeypatch.setattr(leaks, "MOST_WAITING", 2)
    sample = sample_of(profile.database, write(tmp_path, [LIMP, *[ACES] * 20, SET]))
    assert [search(profile, sample) for _ in range(2)] == [2, 0]
    report = leak_report(profile.database, sample)
    ranked = [(len(leak.misses), leak.basis, leak.in_review) for leak in report.leaks]
    assert ranked == [(1, "EV", True), (20, "Nominal", True), (1, "Nominal", False)]
    assert totals.days(profile.database) == []

    mistakes = Mistakes(profile)
    quiz = mistakes.review(InstantRunner())
    quiz.start()
    for _ in range(2):
        quiz.answer(quiz.question.right_answer)
        quiz.advance()
    assert [search(profile, sample) for _ in range(2)] == [1, 0]
    assert [item.misses for item in mistakes.items(Selection())] == [1, 1, 1]
    relapse = sample_of(profile.database, write(tmp_path, [ACES], first=24 * 200))
    assert search(profile, relapse) == 1


def test_a_search_takes_the_latest_hands_and_the_next_goes_on(profile, tmp_path, monkeypatch):
    monkeypatch.setattr(leaks, "HANDS_A_SEARCH", 2)
    sample, found = sample_of(profile.database, write(tmp_path, [LIMP, ACES, ACES])), []
    for _ in range(2):
        search(profile, sample)
        found.append(leak_report(profile.database, sample).headline)
    assert found == ["1 leak in 2 hands, with 1 still to check", "2 leaks in 3 hands"]
