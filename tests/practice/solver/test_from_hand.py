from dataclasses import replace

import pytest

from tests.poker.live.scripted import scripted
from trainer.analysis.solver.from_hand import Moment, case_of, open_moment, refusal
from trainer.analysis.solver.options import betting
from trainer.core.cards import parse_cards
from trainer.poker.evaluation.evaluate import street_ranges
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.betting import turn_at
from trainer.poker.game.frames import frames
from trainer.poker.ranges.hand_range import combo_index
from trainer.poker.solver.spot import Side
from trainer.poker.solver.story import story_words

BOARD = "Ks7d2c9h4s"
TO_THE_RIVER = "2.5 f c c c c 4 c"  # the button opens, and bets the turn against the big blind


def pictures(script, hands="8c8d 7c3d AhKh", hero=1):
    dealer = scripted([100, 60, 100], script, hands, BOARD, hero)
    return frames(dealer.record(), dealer.turn.player if dealer.turn else None)


def test_a_decision_opens_at_its_own_node_with_the_sizes_played():
    opened = open_moment(Moment(pictures(f"{TO_THE_RIVER} 3.3 11")[-1]))
    case, node = opened.case, opened.solve.node(opened.line)
    assert (case.names, case.amount(case.spot.pot)) == (("BB", "BTN"), "13.5")
    assert (case.amount(case.spot.stack), case.spot.board) == ("53.5", parse_cards(BOARD))
    assert story_words(betting(case, node)) == "River: BB bets 3.3, BTN raises to 11."
    assert (node.player, str(opened.hand)) == (Side.OOP, "73o")
    assert opened.held == (Side.OOP, combo_index(parse_cards("7c3d")))
    assert node.live(Side.OOP)[opened.held[1]]


def test_the_ranges_are_the_coachs():
    frame = pictures(f"{TO_THE_RIVER} 3.3 11")[-1]
    point = DecisionPoint(turn_at(frame.state, 1, parse_cards("7c3d")))
    opened = case_of(Moment(frame)).spot.ranges[1]
    assert opened.weights == pytest.approx(street_ranges(point)[2].weights, abs=1e-4)


@pytest.mark.slow
def test_a_finished_hand_opens_at_the_heros_last_decision():
    opened = open_moment(Moment(pictures(f"{TO_THE_RIVER} 3.3 90 c", hero=2)[-1]))
    story = betting(opened.case, opened.solve.node(opened.line))
    assert story_words(story) == "River: BB bets 3.3."


@pytest.mark.slow
def test_the_opponents_cards_shape_nothing():
    last = [pictures(f"{TO_THE_RIVER} c c", f"8c8d 7c3d {held}")[-1] for held in ("AhKh", "5h3h")]
    assert case_of(Moment(last[0])).spot == case_of(Moment(last[1])).spot


@pytest.mark.slow
def test_each_step_of_a_replay_solves_the_street_on_show():
    shown = pictures(f"{TO_THE_RIVER} c c")
    for frame in shown[:: len(shown) // 4]:
        assert len(case_of(Moment(frame)).spot.board) == max(len(frame.state.board), 3)


@pytest.mark.parametrize(
    ("script", "words"),
    [("2.5 f f", "after the flop"), ("100 f c", "after the flop"), ("c c c", "3 saw the flop")],
)
def test_other_hands_are_refused_with_the_reason(script, words):
    assert words in refusal(pictures(script)[-1])


def test_a_limit_hand_is_refused():
    frame = pictures(TO_THE_RIVER)[-1]
    stakes = replace(frame.record.stakes, limit="fixed-limit")
    assert "no-limit" in refusal(replace(frame, record=replace(frame.record, stakes=stakes)))
