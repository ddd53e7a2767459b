from dataclasses import replace
from random import Random

import pytest

from tests.poker.live.scripted import scripted, seating
from tests.practice.doubles import InstantRunner
from tests.practice.histories.written import sample_of, write
from trainer.core.cards import parse_cards
from trainer.core.errors import IllegalActionError, MalformedInputError
from trainer.core.grades import Grade
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.preflop_source import flop_ranges
from trainer.poker.game.action_text import parse_turn
from trainer.poker.game.rake import NO_RAKE
from trainer.poker.game.situations import situation_of
from trainer.poker.ranges.hand_range import combo_index
from trainer.practice.holdem.history import written_history
from trainer.practice.holdem.lines import LINES, LineTraining
from trainer.practice.holdem.replay import grade_replay, replayed
from trainer.questions.kinds import question_for, situation_summary
from trainer.questions.poker.play import HoldemQuestion
from trainer.questions.poker.play_lessons import leak_key, leak_title


def asked(cards, line):
    return HoldemQuestion.priced(DecisionPoint(parse_turn(line, parse_cards(cards))))


def a_clear_defence():
    """Whichever hand the charts call with, so that new charts do not break these tests."""
    questions = (asked(cards, "f f f r2.5 f") for cards in ("Qh8h", "Kh7h", "KdTh", "Ah3h", "4d4h"))
    return next(each for each in questions if each.right_answer == "c" and each.judge("f").cost)


@pytest.mark.parametrize(
    ("line", "situation"),
    [
        ("f f", "first-in"),
        ("c f", "limpers"),
        ("r2.5 f", "open"),
        ("r2.5 c f", "open-and-call"),
        ("c r4 f f f f", "limp-raised"),
        ("r2.5 r8 f f f f", "three-bet"),
        ("r2.5 r8", "cold-three-bet"),
        ("r2.5 r8 f f f f r20", "four-bet"),
        ("a", "all-in"),
        ("f f f r2.5 f c / Kh7h2c", "before-leader"),
        ("f f f r2.5 f c / Kh7h2c x", "leading"),
        ("f f f r2.5 f c / Kh7h2c x x / 4s", "unled"),
        ("f f f r2.5 f c / Kh7h2c x r2", "bet"),
        ("f f f r2.5 f c / Kh7h2c x r2 r8", "raise"),
    ],
)
def test_the_situation_is_named_from_the_betting(line, situation):
    assert situation_of(parse_turn(line)) == situation


def test_a_lesson_and_its_leak_are_worded_as_a_player_would():
    question = a_clear_defence()
    assert question.title == "Defending the big blind against the button"
    folding = leak_key(question.lesson, "f")
    assert leak_title(folding) == "Folds the big blind too often against the button"
    assert leak_key(asked("AdAh", "f f f r2.5 f").lesson, "f") == folding
    assert question.judge("f").grade.is_miss and "BTN raises to 2.5" in question.prompt
    assert situation_summary(asked("Kd8h", "r3").ref) == "K♦ 8♥ · HJ · UTG raises to 3"


def test_another_size_is_priced_when_asked_and_an_illegal_one_is_refused():
    question = asked("9d8h", "f f f")
    assert not question.can_judge("r40")
    verdict = question.able_to_judge("r40").judge("r40")
    assert verdict.grade.is_miss and "aising to 40 bb" in verdict.explanation
    with pytest.raises(IllegalActionError, match="smallest raise"):
        question.can_judge("r1.5")
    with pytest.raises(MalformedInputError):
        question.judge("limp")


def test_a_stored_question_is_judged_the_same_and_varies_within_its_lesson():
    question = a_clear_defence()
    again = question_for(question.ref, question.stake)
    assert again.judge("f") == question.judge("f")
    varied = [again.variation(Random(seed)) for seed in range(4)]
    assert all(each.lesson == question.lesson and each.judge("f").cost for each in varied)
    assert len({each.turn.cards for each in varied}) == 4


def test_no_hidden_card_reaches_a_hint_or_a_grade():
    one, other = (
        HoldemQuestion.priced(
            DecisionPoint(scripted((100, 100), "3", f"Jh9h {theirs}", board).turn)
        )
        for theirs, board in (("AhQh", "Kh7h2c2d2s"), ("4c3d", "JsJc9s9d3h"))
    )
    assert (one.ref, one.judge("c")) == (other.ref, other.judge("c"))


@pytest.mark.parametrize("line", LINES, ids=lambda line: line.label)
def test_a_line_is_dealt_to_the_flop_from_the_solved_ranges(line):
    training, rng, weights = LineTraining(line), Random(1), []
    for number in range(8):
        seated = training.seating(seating([100] * 2), number)
        dealer = training.dealt(seated, NO_RAKE, rng)
        state, hero = dealer.state, seated.hero
        assert {state.position(player) for player in state.live} == set(line.places)
        assert (state.position(hero), len(state.board)) == (line.places[number % 2], 3)
        cards = dealer.record().players[hero].cards
        weights.append(flop_ranges(state, NO_RAKE)[hero].hands.weights[combo_index(cards)])
    assert sum(weights) > 4


def test_a_replay_is_ready_before_its_grades_and_its_history_gains_them(profile, tmp_path):
    dealer = scripted([100] * 3, "3 f 100 c", "8c8d AsAh 7c2d", "Ks9d4c3h3s", hero=2)
    record = replace(dealer.record(), played_at=profile.clock.now())
    hand = replayed(profile.database, sample_of(profile.database, write(tmp_path, [record])), 1)

    def own_lines():
        return [n for n in written_history(hand, hand.frames[-1], graded=True) if n.is_own]

    assert hand.is_being_graded and [line.remark for line in own_lines()] == ["Pricing…"] * 2
    grade_replay(hand, InstantRunner(), profile.clock, lambda: None)
    assert not hand.is_being_graded
    last = own_lines()[-1]
    assert (last.words, last.grade) == ("You call 97 (all-in)", Grade.BLUNDER)
    assert hand.frames[last.step].actor == hand.hero and "Best: Fold" in last.reason
    lines = written_history(hand, hand.frames[-1], graded=True)
    streets = [line.words.split()[0] for line in lines if line.is_heading]
    assert streets == ["Preflop", "Flop", "Turn", "River", "Result"]
