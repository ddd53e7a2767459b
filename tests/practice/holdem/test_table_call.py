from dataclasses import replace
from itertools import product
from random import Random

import pytest

from tests.poker.live.scripted import random_play, scripted, seating
from trainer.core.cards import parse_cards
from trainer.core.errors import IllegalActionError, MalformedInputError
from trainer.core.grades import Grade
from trainer.poker.equity.showdown import hand_equity
from trainer.poker.evaluation.call_spot import Rival, packed
from trainer.poker.evaluation.call_value import Finding, value_call
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.hand_record import Move
from trainer.poker.game.turn import Play
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.poker.opponents.statistics import Counts
from trainer.poker.ranges.hand_range import Range
from trainer.questions.kinds import question_for
from trainer.questions.poker.advice import advise

NIT = Counts(400, 400, 120, 90, bets=30, calls=30, checks=110, folds=60)
MANIAC = Counts(400, 400, 365, 300, bets=300, calls=80, checks=240, folds=80)
TO_RIVER = "3 c  c 4 c  c 10 c  c "


def advice_for(script, hands, board="", stacks=(100, 100), seen=NIT):
    turn = scripted(stacks, script, hands, board).turn
    names = [f"P{n}" for n in range(len(stacks))]
    return advise(turn, names, [seen] * len(stacks), default_thresholds(2))


def known(hand, paid, owes=0, stays=1.0):
    return Rival("Known", paid, owes, stays, (packed(Range.of_hand(parse_cards(hand)).weights),))


def grades(question):
    return question.judge("call").grade, question.judge("fold").grade


@pytest.mark.parametrize("script", ["3 c c 4", "3 c c 97", "3 c c 4 c c 9", TO_RIVER + "20"])
def test_against_one_player_the_figures_are_the_audits(script):
    advice = advice_for(script, "Jh9h", "Kh7h2c4s9d")
    chain, value = advice.audit.chain, advice.question.value
    assert (value.equity, value.ev) == pytest.approx((chain.equity, chain.ev), abs=2e-3)
    assert advice.question.spot.settled == chain.settled


def test_with_more_players_the_audit_says_that_it_leaves_them_out():
    advice = advice_for("3 c c  c c 6 c", "2c2d Jh9h", "Kh7h2s", stacks=[100] * 3)
    assert advice.question.value.equity < advice.audit.chain.equity
    assert "leaves out the other players" in advice.audit_caution


def test_side_pots_ties_and_a_player_still_to_act_are_priced_pot_by_pot():
    spot = advice_for("3 c c 97", "AhQh", "Kh7h2c").question.spot
    short, deep, waiting = "KsKd", "AsQd", "7s7d"
    rivals = (known(deep, 10_000), known(short, 2000), known(waiting, 300, 9700, 0.25))

    def share(*others, dead=()):
        hands = [spot.hand, *map(parse_cards, others)]
        return hand_equity(hands, spot.board, parse_cards("".join(dead))).shares[0]

    folds = 63 * share(short, deep) + 160 * share(deep, dead=[short])
    calls = 80 * share(short, deep, waiting) + 240 * share(deep, waiting, dead=[short])
    value = value_call(replace(spot, rivals=rivals))
    # The packed ranges keep a trace of every hand, which is the tolerance.
    assert value.ev == pytest.approx(0.75 * folds + 0.25 * calls - 97, abs=1.5)


def test_the_sampled_boards_before_the_flop_stay_within_the_allowed_error():
    spot = advice_for("100", "AsKs").question.spot
    for hand, other in product(("AsKs", "7c6c", "2h2d"), ("QdQh", "AdJh")):
        value = value_call(replace(spot, hand=parse_cards(hand), rivals=(known(other, 10_000),)))
        exact = hand_equity([parse_cards(hand), parse_cards(other)]).shares[0]
        assert value.equity_span[0] < exact < value.equity_span[1]


def test_the_same_river_is_a_call_against_a_maniac_and_a_fold_against_a_nit():
    loose, tight = (
        advice_for(TO_RIVER + "25", "8s7s", "Kh8d3c2sQd", seen=seen) for seen in (MANIAC, NIT)
    )
    assert grades(loose.question)[0] is grades(tight.question)[1] is Grade.RIGHT
    assert grades(loose.question)[1].is_miss and grades(tight.question)[0].is_miss
    assert "maniac" in loose.rival and "call down" in loose.exploit
    assert tight.question.judge("call").cost == pytest.approx(-tight.question.value.ev)
    assert "estimated from P1's actions" in tight.question.judge("call").note


def test_a_fold_is_a_blunder_only_when_no_betting_follows():
    early, all_in = (advice_for(f"3 c c {bet}", "KsKd", "Kh7d2c").question for bet in (4, 97))
    assert grades(early) == (Grade.RIGHT, Grade.MISTAKE)
    assert grades(all_in) == (Grade.RIGHT, Grade.BLUNDER)
    assert (early.advice, all_in.advice) == ("Call or raise", "Call")
    assert "ignore later betting" in early.note


def test_a_draw_that_implied_odds_may_rescue_is_not_graded():
    question = advice_for("3 c c c c 6", "6h5h", "KhJh2c9s").question
    assert question.value.ev < 0
    assert grades(question) == (Grade.NOT_GRADED, Grade.NOT_GRADED)


def test_within_the_noise_both_plays_are_right():
    question = advice_for(TO_RIVER + "25", "8s7s", "Kh8d3c2sQd", seen=Counts()).question
    assert question.value.finding is Finding.CLOSE
    assert grades(question) == (Grade.RIGHT, Grade.RIGHT)


def test_raises_bets_and_limped_pots_are_not_graded():
    assert advice_for("3 c c 4", "KsKd", "Kh7d2c").question.judge("raise").grade is Grade.NOT_GRADED
    free = advice_for("3 c", "KsKd", "Kh7d2c").question
    assert free.judge("bet").grade is free.judge("check").grade is Grade.NOT_GRADED
    with pytest.raises(IllegalActionError):
        free.judge("fold")
    assert set(grades(advice_for("c", "Ks5d", stacks=[100] * 3).question)) == {Grade.NOT_GRADED}


def test_the_chart_judges_only_deep_stacks_and_ordinary_sizes():
    deep = advice_for("", "7c2d AsAh")
    answers = [deep.answer(Play(Move.RAISE, to)) for to in (250, 10_000)]
    assert [deep.question.judge(a).grade for a in answers] == [Grade.RIGHT, Grade.NOT_GRADED]
    assert advice_for("", "7c2d AsAh", stacks=(15, 100)).question.ref.kind == "table-call"


def test_no_hidden_card_reaches_a_hint_or_a_grade():
    one, other = (
        advice_for("3 c c 4", f"Jh9h {theirs}", f"Kh7h2c {to_come}")
        for theirs, to_come in (("AhQh", "2d2s"), ("4c3d", "3h4h"))
    )
    assert one.question.ref == other.question.ref
    assert one.question.judge("call") == other.question.judge("call")
    assert (one.reason, one.audit, one.hands) == (other.reason, other.audit, other.hands)


@pytest.mark.parametrize(
    ("script", "hand"), [("3 c c 97", "KsQd"), (TO_RIVER + "25", "6s5s"), ("100", "AsAd")]
)
def test_a_stored_position_is_judged_the_same_and_varies_within_its_lesson(script, hand):
    asked = advice_for(script, hand, "Kh8d3c2sQh", seen=MANIAC).question
    again = question_for(asked.ref, asked.stake)
    assert [again.judge(a) for a in ("call", "fold")] == [asked.judge(a) for a in ("call", "fold")]
    varied = again.variation(Random(1))
    assert varied.lesson == asked.lesson and varied.scene.hand != asked.scene.hand
    assert question_for(varied.ref, 0).judge(asked.right_answer).grade is Grade.RIGHT


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"rivals":[{"ranges":1}]}'])
def test_a_damaged_position_is_refused_in_words(text):
    position = advice_for("100", "AsAd").question.ref
    with pytest.raises(MalformedInputError, match="not a decision"):
        question_for(replace(position, situation=text), 1)


def test_every_turn_of_random_play_gets_advice_that_costs_nothing_to_follow():
    rng, thresholds = Random(1), default_thresholds(6)
    for _ in range(4):
        count = rng.choice((2, 6, 9))
        stacks = [rng.choice((0.3, 1.4, 3, 10, 60, 100)) for _ in range(count)]
        seen = [rng.choice((NIT, MANIAC, Counts(), Counts(90, 90))) for _ in range(count)]
        dealer = Dealer(seating(stacks), rng)
        while turn := dealer.turn:
            advice, play = advise(turn, ["P"] * count, seen, thresholds), random_play(turn, rng)
            question = advice.question
            assert question.judge(question.right_answer).cost == 0
            assert 0 <= question.judge(advice.answer(play)).cost <= 100 * count
            dealer.play(play)
