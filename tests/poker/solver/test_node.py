import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.poker.solver.spots import SMALL, solved, spot
from tests.poker.solver.twin import Twin
from trainer.core.cards import DECK, parse_cards
from trainer.core.errors import IllegalActionError
from trainer.poker.equity.calculator import range_equity
from trainer.poker.ranges.hand_range import COMBOS, combo_index
from trainer.poker.solver.exploits.best_response import exploit
from trainer.poker.solver.exploits.locks import Lock
from trainer.poker.solver.solve import Solve
from trainer.poker.solver.spot import Side

TWINS = {name: Twin(given) for name, given in SMALL.items()}


def combo(text):
    return combo_index(parse_cards(text))


def assert_agrees_with_twin(twin, node, hero):
    held, opposing = twin.held[hero], twin.reach(node, hero.other)
    met = twin.pairs(node.board, hero) @ opposing
    meets = met > 1e-6

    def per_hand(sums):
        return sums[meets] / met[meets]

    def chips(after):
        expected = per_hand(twin.values(after, hero, opposing)) + node.spent[hero]
        return pytest.approx(expected, abs=2e-3)

    assert node.reach(hero)[held] == pytest.approx(twin.reach(node, hero))
    deals = twin.reach(node, hero) * met
    assert node.weights(hero)[held] * deals.sum() == pytest.approx(deals)
    assert node.evs(hero)[held][meets] == chips(node)
    equities = per_hand(twin.equity_sums(node.board, hero, opposing, DECK))
    assert node.equities(hero)[held][meets] == pytest.approx(equities, abs=1e-5)
    if node.player is hero:
        for action, evs in zip(node.actions, node.action_evs(), strict=True):
            assert evs[held][meets] == chips(node.after(action))


@settings(max_examples=30)
@given(st.sampled_from(["river", "turn", "flop"]), st.sampled_from(Side), st.data())
def test_any_node_agrees_with_the_plain_twin(name, hero, data):
    node = solved(name).node("check,check" if name == "flop" else "")
    for _ in range(data.draw(st.integers(name == "flop", 6))):
        if not node.is_over:
            node = node.after(data.draw(st.sampled_from(node.actions or node.cards)))
    assert_agrees_with_twin(TWINS[name], node, hero)


def test_the_flop_agrees_with_the_plain_twin():
    solve = solved("flop")
    expected = TWINS["flop"].ev(solve.root, Side.OOP)
    assert solve.ev(Side.OOP) == pytest.approx(expected, abs=1e-3)
    assert solve.root.mean(Side.OOP, solve.root.evs(Side.OOP)) == pytest.approx(expected)


def test_equity_agrees_with_the_equity_engine():
    root, given = solved("flop").root, SMALL["flop"]
    expected = range_equity(given.ranges, given.board, rng=np.random.default_rng(0)).shares
    assert [root.mean(p, root.equities(p)) for p in Side] == pytest.approx(expected, abs=1e-6)


def test_a_node_knows_the_money_and_what_comes_next():
    node = solved("turn").node("Check, bet, call, 2C, bet 150")
    assert (node.pot, node.to_call, node.stacks, node.bets) == (350, 150, (100, 250), (150, 0))
    assert (node.player, [str(action) for action in node.actions]) == (Side.IP, ["fold", "call"])
    assert node.after(node.actions[0]).folder is Side.IP
    assert not node.action_evs()[0][node.live(Side.IP)].any()
    assert len(solved("turn").node("bet,all-in,call").cards) == 48


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bet 60", "at the start: the tree has check or bet 50"),
        ("check,check,Ah", "a card that is not on the board is due"),
        ("bet,fold,2c", "the hand is over"),
    ],
)
def test_a_line_outside_the_tree_is_refused(line, cause):
    with pytest.raises(IllegalActionError, match=cause):
        solved("turn").node(line)


def only_shoving(solve, *hands):
    strategy = np.zeros((2, len(COMBOS)))
    strategy[0] = 1
    strategy[:, [combo(hand) for hand in hands]] = [[0], [1]]
    return exploit(solve, Side.OOP, locks=[Lock((), strategy)]).solution.node("allin")


def test_a_line_that_is_never_played_is_valued_against_the_range_that_left_it():
    node = only_shoving(Solve(spot()))
    assert not node.is_reached
    assert not node.weights(Side.OOP).any()
    assert node.equities(Side.IP)[combo("KsKh")] == pytest.approx(0.5)
    assert node.action_evs()[:, combo("KsKh")] == pytest.approx([0, 50])
    assert node.strategy[:, combo("KsKh")].sum() == pytest.approx(1)


def test_a_hand_that_blocks_the_whole_range_still_gets_exact_figures():
    node = only_shoving(Solve(spot(ip_range="KK,AsKs,Ts8s")), "AsAh")
    assert node.action_evs()[1, combo("KsKh")] == pytest.approx(-100)
    assert node.action_evs()[1, combo("AsKs")] == pytest.approx(-100)
    assert np.isnan(node.evs(Side.IP)[combo("Ts8s")])
    assert node.live(Side.IP).sum() == np.isfinite(node.evs(Side.IP)).sum() == 7


def test_a_card_that_empties_a_range_leaves_nothing_live():
    node = Solve(spot(board="Ts3h2h7c", ip_range="KsKh")).node("check,check,Ks")
    assert not node.live(Side.OOP).any()
    assert (node.likelihood, node.frequencies.sum()) == (0, 0)
    assert np.isnan(node.action_evs()).all()
