from dataclasses import replace
from math import inf

import pytest

from tests.poker.live.scripted import scripted
from trainer.poker.game.hand_record import Move
from trainer.poker.opponents.statistics import Counts, all_in_adjusted, count_hand


def column(record, name):
    return [getattr(counts, name) for counts in count_hand(record)]


def test_a_walk_is_a_hand_but_no_opportunity():
    record = scripted([100] * 3, "f f").record()
    assert (column(record, "hands"), column(record, "opportunities")) == ([1, 1, 1], [1, 0, 1])


def test_completing_counts_and_checking_the_big_blind_does_not():
    record = scripted([100] * 3, "f c c 1 f").record()
    assert (column(record, "played"), column(record, "raised")) == ([1, 0, 0], [0, 0, 0])
    assert (column(record, "flops"), column(record, "showdowns")) == ([1, 1, 0], [0, 0, 0])


def test_a_three_bet_needs_exactly_one_raise_before_it_and_counts_once_in_vpip():
    record = scripted([100] * 4, "3 c 12 f 30 f f").record()
    assert column(record, "three_bet_chances") == [1, 0, 0, 1]
    assert column(record, "three_bets") == [1, 0, 0, 0]
    assert (column(record, "played"), column(record, "raised")) == ([1, 0, 1, 1], [1, 0, 1, 0])


def test_an_all_in_for_less_is_a_call_whatever_the_file_calls_it():
    record = scripted([2, 100, 100], "3 c f").record()
    actions = [a._replace(move=Move.RAISE) if a.move is Move.CALL else a for a in record.actions]
    record = replace(record, actions=tuple(actions))
    assert (column(record, "played"), column(record, "raised")) == ([1, 0, 1], [0, 0, 1])
    assert column(record, "showdowns") == column(record, "flops") == [1, 0, 1]


def test_aggression_counts_actions_after_the_flop():
    blind, button = count_hand(scripted([100] * 2, "3 c  c 2 6 c  5 c  5 c").record())
    assert (blind.bets, blind.checks, blind.aggression) == (3, 1, inf)
    assert button.aggression == pytest.approx(1 / 3)
    assert button.aggression_interval.low < 1 / 3 < button.aggression_interval.high
    assert (blind + button).aggression == pytest.approx(4 / 3)
    assert Counts().aggression is None


def test_an_all_in_is_worth_its_equity_in_each_pot():
    # On the turn the aces have 2 outs in 42 for the main pot, and the kings already hold the side.
    script = "c c c  c c c  9 29 c"
    record = scripted([10, 30, 100], script, "AsAh KsKh 7c2d", "Kd9c4s3h Jd").record()
    expected = [30 * 2 / 42 - 10, 30 * 40 / 42 + 40 - 30, -30]
    assert [all_in_adjusted(record, player) for player in range(3)] == pytest.approx(expected)


def test_a_hand_played_to_the_river_is_not_adjusted():
    record = scripted([100] * 2, "c c  c c  c c  99 c", "AsAh KsKh", "Kd9c4s3hJd").record()
    assert all_in_adjusted(record, 0) == -100
