from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from trainer.core.cards import DECK, parse_cards
from trainer.poker.game.hand_record import Street
from trainer.poker.game.rake import Rake
from trainer.poker.hands.evaluator import strength
from trainer.poker.ranges.hand_range import COMBOS
from trainer.poker.ranges.notation import parse_range
from trainer.poker.solver.quick.cards import StreetCards
from trainer.poker.solver.quick.runouts import TURN_PARTS, RunoutSample
from trainer.poker.solver.quick.training import QuickSolve
from trainer.poker.solver.solve import Solve
from trainer.poker.solver.spot import ALL_IN, Side, Sizes, SolverSpot
from trainer.poker.solver.tree import Tree


def spot(board, oop, ip, **bets):
    sizes = {Street[street.upper()]: (Sizes(each),) * 2 for street, each in bets.items()}
    return SolverSpot(parse_cards(board), (parse_range(oop), parse_range(ip)), 100, 200, sizes)


def trained(cards, tree, iterations):
    solve = QuickSolve(cards, tree, iterations)
    solve.train(iterations)
    return solve


def plain_edge(first, second, board):
    """The twin of the match-up kernel."""
    if {*first} & {*second}:
        return 0
    deck = [card for card in DECK if card not in (*first, *second, *board)]
    boards = [(*board, *rest) for rest in combinations(deck, 5 - len(board))]
    return np.mean([np.sign(strength([*first, *b]) - strength([*second, *b])) for b in boards])


@pytest.mark.parametrize("board", ["Qh7h2c", "Qh7h2c9s", "Qh7h2c9s3h"])
def test_the_match_ups_are_those_of_a_plain_count(board):
    cards = StreetCards(spot(board, "AhKh,JsJd,8h6h", "AsKs,AhQd,7s7c"), None)
    oop, ip = ([COMBOS[combo] for combo in held] for held in cards.combos)
    plain = [[plain_edge(first, second, cards.spot.board) for second in ip] for first in oop]
    assert cards.edge == pytest.approx(np.array(plain), abs=1e-6)


@pytest.mark.parametrize("board", ["Qh7h2c", "Qh7s2c", "9d9c9s", "KhTh4h"])
@pytest.mark.parametrize("sample", [RunoutSample(1, 4), RunoutSample(2, 4)])
def test_a_sampled_flop_that_is_checked_down_is_worth_its_exact_equity(board, sample):
    flop = spot(board, "AKs,JJ,86s", "AQo,77,T9s")
    cards, tree = StreetCards(flop, sample), Tree(flop)
    ranks = Counter()
    for turn in cards.boards[1]:
        ranks[DECK[turn.cards[-1]].rank] += turn.copies / TURN_PARTS
    assert ranks == Counter(card.rank for card in DECK if card not in flop.board)
    exact = Solve(flop).root.equities(Side.OOP)[cards.combos[Side.OOP]]
    assert trained(cards, tree, 2).action_values(tree.root)[0] == pytest.approx(
        100 * exact, abs=0.01
    )


def test_nuts_or_air_against_a_bluff_catcher_follows_the_formula_with_rake():
    river = spot("Kh8d5c3s2h", "AA,76s", "QQ", river=(1,))
    cards, tree = StreetCards(river), Tree(river, rake=Rake(0.1, 25))
    solve = trained(cards, tree, 400)
    # A bluff risks 100 for a pot of 90 after the rake. A call risks 100 for 300 less the cap.
    calls = solve.strategy(tree.root.children[1])[1].mean()
    assert calls == pytest.approx(90 / 190, abs=0.01)
    bets = solve.reach(tree.root.children[1], Side.OOP)
    is_air = np.array([COMBOS[combo][0].rank == 7 for combo in cards.combos[Side.OOP]])
    assert bets[is_air].sum() / bets.sum() == pytest.approx(100 / 275, abs=0.01)


def test_a_turn_is_valued_as_the_full_solver_values_it():
    turn = spot("Qh7h2c9s", "AKs,JJ,86s,Q9s", "AQo,77,T8s", turn=(0.5, ALL_IN), river=(1,))
    full, cards, tree = Solve(turn), StreetCards(turn), Tree(turn)
    full.run(0.05, threads=1)
    worth = trained(cards, tree, 300).action_values(tree.root).max(axis=0)
    chances = full.root.weights(Side.OOP)[cards.combos[Side.OOP]]
    assert worth @ chances == pytest.approx(full.ev(Side.OOP), abs=0.3)
