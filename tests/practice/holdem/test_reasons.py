from dataclasses import replace
from random import Random

import pytest

from tests.poker.live.scripted import random_play, seating
from trainer.core.cards import parse_cards
from trainer.core.formatting import percent
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import (
    Basis,
    Evaluation,
    ExploitAnswer,
    Facts,
    HandKind,
    KindShare,
    OpponentRange,
    PricedPlay,
    RangeStep,
    Response,
)
from trainer.poker.game.action_text import parse_play, parse_turn, play_text
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.hand_record import Move, Street
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.opponents.statistics import Counts
from trainer.poker.ranges.hand_range import Range
from trainer.poker.ranges.notation import parse_range
from trainer.practice.holdem.betting import priced_plays
from trainer.questions.poker.play import HoldemQuestion
from trainer.questions.poker.play_lessons import leak_key, leak_title
from trainer.questions.poker.reasons import explain
from trainer.questions.poker.reasons.opponents import exploit_words, range_words
from trainer.questions.poker.reasons.shortcut import shortcut

FLOP = "f f f r2.5 f c / Kh7h2c"
RIVER = f"{FLOP} x x / 4s x x / 9d"
NAMES = ["Sam", "Bo", "Uma", "Hal", "Cy", "Ben"]


def priced(cards, line, evs, replies=None, mix=None, against="", **facts):
    """An evaluation with just these figures. By default the best play is always made."""
    turn = parse_turn(line, parse_cards(cards))
    mix = mix or {max(evs, key=evs.get): 1.0}
    options = tuple(
        PricedPlay(parse_play(turn, play), play, ev, mix.get(play, 0.0), (replies or {}).get(play))
        for play, ev in evs.items()
    )
    pot = Facts(turn.state.pot_for(turn.player) / 100, turn.to_call / 100, **facts)
    steps = RangeStep(Street.PREFLOP, Move.RAISE, 0.4), RangeStep(Street.FLOP, Move.BET, 0.25)
    rivals = turn.state.rivals(turn.player) if against else []
    ranges = tuple(OpponentRange(rival, parse_range(against), steps) for rival in rivals)
    return DecisionPoint(turn), Evaluation(options, 0.2, Basis.EQUILIBRIUM, pot, ranges)


def test_a_miss_is_answered_before_the_best_play_is_explained():
    calls = (KindShare(HandKind.MIDDLE_PAIR, 0.2), KindShare(HandKind.FLUSH_DRAW, 0.1))
    replies = {"r4": Response(0.4, 0.05, 0.74, calls), "a": Response(0.97, 0, 0.2)}
    spot = priced("AsKs", f"{FLOP} x", {"x": 4, "r4": 5, "a": 1}, replies, equity=0.85, ahead=0.04)
    assert explain(*spot, "x") == (
        "You have top pair, and 85% equity against their range. Checking gives them a free card, "
        "and leaves the pot small. Betting 4 bb is for value: worse hands such as middle pair and "
        "flush draws pay you, and you have 74% equity when called."
    )
    assert "drives out the worse hands" in explain(*spot, "a")


@pytest.mark.parametrize(
    ("equity", "call", "words"),
    [
        (0.2, -1.0, "you fall short"),
        (0.4, -1.0, "if nobody bets again"),
        (0.2, 1.0, "implied odds"),
        (0.4, 1.0, "needs only 30% equity"),
    ],
)
def test_the_reason_says_when_the_price_and_the_answer_differ(equity, call, words):
    assert words in explain(*priced("Jh9h", f"{FLOP} r4", {"f": 0, "c": call}, equity=equity))


def test_a_mix_a_near_tie_and_an_estimate_are_said_to_be_so():
    evs = {"x": 2.0, "r2": 1.95, "r4": 1.9}
    mixed = priced("8s8d", f"{FLOP} x", evs, mix={"x": 0.6, "r2": 0.25, "r4": 0.15})
    assert "mixes checking (60%) and betting (40%)" in explain(*mixed)
    point, pure = priced("8s8d", f"{FLOP} x", evs)
    assert "betting 2 bb is worth about as much" in explain(point, pure)
    assert "too little to count as a miss" in explain(point, pure, "r4")
    assert "estimate" not in explain(point, pure)
    assert "a model's estimate" in explain(point, replace(pure, basis=Basis.MODEL))


def test_a_rare_play_that_leads_by_noise_is_not_the_one_taught():
    evs, mix = {"f": 0, "c": -1, "r12": 0.1}, {"f": 0.95, "r12": 0.05}
    question = HoldemQuestion(*priced("Js9d", f"{FLOP} r4", evs, mix=mix, equity=0.15))
    assert (question.right_answer, question.evaluation.best.id) == ("f", "r12")
    assert not question.judge("r12").grade.is_miss and question.lesson.key.endswith("/fold")


def test_the_commonest_of_the_near_plays_is_taught_unless_it_loses_money():
    evs = {"x": 2.0, "r2": 2.05, "r4": 2.1}

    def taught(mix):
        return priced("8s8d", f"{FLOP} x", evs, mix=mix)[1].advised.id

    assert taught({"x": 0.7, "r4": 0.3}) == "x"
    assert taught({"x": 0.4, "r2": 0.35, "r4": 0.25}) == "r2"
    losing = priced("7h4h", "r2.5", {"f": 0, "c": -0.3, "r8": -0.1}, mix={"r8": 1.0})
    assert losing[1].advised.id == "f"


@pytest.mark.parametrize(
    ("equity", "call", "words"),
    [
        (0.27, 0.5, "needs 35% equity as the pot stands, but only 20% if the others call too"),
        (0.27, -0.5, "enough only if the others call too"),
        (0.15, -0.5, "needs 20% equity even if the others call too, and you fall short"),
    ],
)
def test_the_price_allows_for_the_limpers_who_have_yet_to_call(equity, call, words):
    """4.5 more buys a share of 13, or of 22 if both limpers add their 4.5."""
    spot = priced("QsJh", "f c c f r5.5", {"f": 0, "c": call}, equity=equity)
    assert words in explain(*spot)


def test_a_river_bet_that_only_better_hands_call_is_named_a_bluff():
    replies = {"r4": Response(0.75, 0.0, 0.0)}
    spot = priced("9s8s", f"{RIVER} x", {"x": 3, "r4": 4}, replies, equity=0.55, ahead=0.4)
    assert "turns your hand into a bluff" in explain(*spot)


def test_blockers_are_counted_from_the_range():
    """Of the 24 hands that beat a pair of sevens, the ace rules out 6. It blocks no bluff."""
    evs = {"f": 0, "c": 1}
    spot = priced("As7s", f"{RIVER} r4", evs, against="AK, A9, QJ", equity=0.47, ahead=0.53)
    assert "rule out 25% of the hands that beat you, and 0%" in explain(*spot)


@pytest.mark.parametrize(
    ("cards", "bet", "call", "against", "figures", "words"),
    [
        ("Jh9h", "r1", 1, "KQ", ["9", "18%", "13%"], "agrees"),
        ("Jh9h", "r4", 1, "KQ", ["9", "18%", "30%"], "covers only the turn"),
        ("Jh9h", "a", -20, "KQ", ["9", "36%", "49%"], "agrees"),
        ("Jh9h", "r1", -1, "AhQh", ["9", "18%", "13%"], "hit and still lose"),
    ],
)
def test_the_shortcut_says_why_it_disagrees(cards, bet, call, against, figures, words):
    evs = {"f": 0, "c": call}
    counted = shortcut(*priced(cards, f"{FLOP} {bet}", evs, against=against, equity=0.3, ahead=1))
    assert [step.figure for step in counted.steps] == figures
    assert words in counted.words and counted.misleads == (words != "agrees")


def test_the_exploit_is_named_with_its_gain_and_its_doubt():
    replies = {"r4": Response(0.35, 0.1, 0.1)}
    point, evaluation = priced("Js9d", f"{FLOP} x", {"x": 1, "r4": 0.5}, replies, equity=0.2)
    bet = replace(evaluation.option("r4"), ev=2.4, response=Response(0.7))
    exploit = ExploitAnswer(1, OpponentType.NIT, 0.85, (evaluation.best, bet), bet, 1.4)
    point = replace(point, counts=(None, Counts(50, 50, 5, 4), None, None, None, None))
    words = exploit_words(point, replace(evaluation, exploit=exploit), NAMES)
    assert words[:3] == ("Against Bo, nit", "Bet 4", "1.4 bb better")
    assert "fold 70% of the time, against the usual 35%" in words.why and "85% likely" in words.why


def test_the_range_is_shown_as_it_narrowed_and_without_the_cards_in_sight():
    spot = priced("AsKs", f"{FLOP} r4", {"f": 0, "c": 3}, against="AA, AK")
    words = range_words(*spot, NAMES)
    assert words.steps == "All hands → preflop raise 40% → flop bet 25%"
    assert (words.hands.size, words.contents) == (9, "Most often: top pair 67%, overpairs 33%.")


def made_up(turn, rng):
    """Any figures at all, with any of them missing."""

    def maybe(value):
        return value if rng.random() < 0.8 else None

    def reply():
        kinds = [(KindShare(rng.choice(list(HandKind)), rng.random() / 3),) for _ in range(2)]
        return maybe(Response(rng.random(), rng.random() / 5, maybe(rng.random()), *kinds))

    options = tuple(
        PricedPlay(
            play,
            play_text(turn, play),
            0.0 if play.move is Move.FOLD else rng.gauss(0, 2),
            rng.choice([0, 0, 0, 0.5]),
            reply() if play.to else None,
            maybe(rng.random()),
        )
        for play in priced_plays(turn)
    )
    pot = turn.state.pot_for(turn.player) / 100
    facts = Facts(pot, turn.to_call / 100, maybe(rng.random()), maybe(rng.random()))
    ranges = tuple(OpponentRange(n, Range(1)) for n in turn.state.rivals(turn.player))
    return Evaluation(options, 0.3, rng.choice(list(Basis)), facts, maybe(ranges) or ())


def test_every_decision_has_a_lesson_a_leak_and_a_reason_that_its_figures_support():
    rng, titles = Random(1), set()
    for _ in range(50):
        dealer = Dealer(seating(rng.choices([8, 40, 100], k=rng.choice([2, 3, 6]))), rng)
        while turn := dealer.turn:
            question = HoldemQuestion(DecisionPoint(turn), evaluation := made_up(turn, rng))
            facts, played = evaluation.facts, rng.choice(evaluation.options)
            reason = question.judge(played.id).explanation
            counted = shortcut(question.point, evaluation)
            leak = leak_title(leak_key(question.lesson, played.id))
            titles.add(question.title)
            assert not {"{", "None"} & {*f"{reason} {question.title} {leak}".split()}
            assert reason.endswith(".") and len(reason.split()) < 100
            assert "fall short" not in reason or facts.equity < facts.price
            assert "needs only" not in reason or facts.equity > facts.price - 0.01
            if "for value" in reason:
                values = [
                    each.response.equity_called for each in evaluation.options if each.response
                ]
                assert any(v and v > 0.5 and percent(v) in reason for v in values)
            assert counted is None or " bb" not in counted.words
            dealer.play(
                random_play(turn, rng)
                if rng.random() < 0.3
                else priced_plays(turn)[bool(turn.to_call)]
            )
    assert len(titles) > 40
