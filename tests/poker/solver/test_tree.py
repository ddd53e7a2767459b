import pytest

from tests.poker.solver.spots import REFERENCE, SHOVE, reference_spot, spot
from trainer.poker.solver.tree import Tree, TreeTooLargeError


def first_actions(**changes):
    return [str(action) for action in Tree(spot(**changes)).root.actions]


@pytest.mark.parametrize("name", REFERENCE)
def test_the_tree_has_exactly_the_listed_lines(name):
    assert Tree(reference_spot(name)).lines() == REFERENCE[name]["lines"]


def test_sizes_round_halves_up_rise_to_the_minimum_and_merge():
    sizes = {"river": {"bets": [0.001, 0.145, 0.15, 0.995, 7, "allin"]}}
    assert first_actions(sizes=sizes) == ["check", "bet 1", "bet 15", "allin 100"]


def test_a_raise_is_at_least_the_last_raise_again():
    sizes = {"river": {"bets": [1], "raises": [0.01]}}
    lines = Tree(spot(sizes=sizes, effective_stack=350)).lines()
    assert "bet 100,raise 200,raise 300,allin 350,call" in lines


def test_an_all_in_keeps_a_fraction_of_a_chip():
    sizes = {"river": {"bets": [0.5, "allin"]}}
    assert first_actions(pot=5.5, effective_stack=97.4, sizes=sizes)[1:] == ["bet 3", "allin 97.4"]


def test_the_threshold_turns_a_large_bet_into_an_all_in():
    sizes = {"river": {"bets": [0.67, 0.68]}}
    assert first_actions(sizes=sizes, allin_threshold=0.67) == ["check", "bet 67", "allin 100"]


def test_each_player_may_have_their_own_sizes():
    lines = Tree(spot(sizes={"river": {"bets": [0.5], "ip": SHOVE}})).lines()
    assert {line.removesuffix(",fold") for line in lines if line.endswith("fold")} == {
        "bet 50",
        "check,allin 100",
    }


def test_donk_sizes_apply_only_after_calling_out_of_position():
    sizes = {"turn": {"bets": [0.5]}, "river": {"bets": [1], "donks": [0.1]}}
    lines = Tree(spot(board="Ts3h2h7c", effective_stack=900, sizes=sizes)).lines()
    assert {"check,bet 50,call,bet 20,call", "check,bet 50,call,check,bet 200,call"} < set(lines)
    assert {"bet 50,call,bet 200,call", "check,check,bet 100,call"} < set(lines)
    assert "check,bet 50,call,bet 200,call" not in lines


@pytest.mark.parametrize(
    ("raises", "advice"), [([1e-6], "make the raise sizes larger"), ([0.1, 0.2, 0.3], "fewer")]
)
def test_an_endless_tree_is_refused(raises, advice):
    with pytest.raises(TreeTooLargeError, match=advice):
        Tree(spot(effective_stack=90_000, sizes={"river": {"bets": [0.01], "raises": raises}}))
