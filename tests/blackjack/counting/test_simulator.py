import math
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tests.blackjack.helpers import random_rules
from trainer.blackjack.counting.count import Division, Method, Rounding
from trainer.blackjack.counting.indices import QUESTIONS, Index, IndexedChart
from trainer.blackjack.counting.library import chart_for
from trainer.blackjack.counting.systems import systems
from trainer.blackjack.counting.tactics import MAX_COUNT, TableMove, Tactics
from trainer.blackjack.game.dealer import BlackjackDealer
from trainer.blackjack.game.hand import value_of
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.game.seating import SeatChoice, Seating
from trainer.blackjack.game.situation import Action
from trainer.blackjack.simulation import kernel, simulator
from trainer.blackjack.simulation.game import SimulatedGame, Slips
from trainer.blackjack.simulation.outlook import by_ramp, outlook
from trainer.blackjack.simulation.play_tables import COUNTS, REACH
from trainer.blackjack.simulation.ramp import Ramp
from trainer.blackjack.simulation.simulator import Simulator
from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.core.cards import DECK
from trainer.core.errors import ImpossibleInputError

FLAT = by_ramp(Ramp(0, (1,)))
CARDS = {value_of(card): card for card in DECK}


def wild_strategy(chart, rng):
    """Made-up indices in a third of the cells, so that every rare play comes up."""
    questions = [(place, action) for place in chart.cells for action in QUESTIONS]
    chosen = [(None, Action.INSURE), *rng.sample(questions, len(questions) // 3)]
    return IndexedChart(
        chart,
        (Index(place, action, rng.randint(-4, 4), rng.random() < 0.5) for place, action in chosen),
    )


def table_tallies(game, strategy, values):
    """The real table on these cards, until the cut card or the player leaves."""
    method, tallies = game.method, np.zeros((3, COUNTS, kernel.TALLIES), int)
    dealer = BlackjackDealer(game.rules, game.seating, strategy.chart.action, Random(0))
    dealer.shoe.cards = [CARDS[value] for value in reversed(values)]
    dealer.shoe._burned, has_left = [dealer.shoe.cards.pop()], False
    while not dealer.shoe.needs_shuffle:
        count = method.betting_count(dealer.shoe.unseen()).value if method else 0
        move = game.tactics.move(count, is_playing=dealer.is_playing)
        has_left |= move is TableMove.LEAVE
        if has_left and game.walk:
            tallies[0, count + REACH, kernel.ROUNDS] += game.walk
            break
        hands = 0 if has_left else move.hands
        played = dealer.deal([10] * hands, 10**6)
        while hand := played.situation:
            played.act(strategy.rule(hand, method.count(hand.unseen).value if method else 0).action)
        tallies[hands, count + REACH] += (
            1,
            played.net,
            played.net**2,
            played.net > 0,
            played.net == 0,
        )
    return tallies


def assert_agrees_with_the_table(game, strategy, shoes):
    fast = Simulator(game)
    for shoe in range(shoes):
        # The most rounds that leave the first shoe's order in place.
        first = fast.play_block(1, shoe)[1][:20]
        rounds = max(n for n in range(1, 60) if (fast.play_block(n, shoe)[1][:20] == first).all())
        tallies, values = fast.play_block(rounds, shoe)
        differences = tallies - table_tallies(game, strategy, values.tolist())
        assert not differences.any(), (game, np.argwhere(differences))


@pytest.mark.parametrize("seed", range(16))
def test_the_kernel_and_the_table_agree_on_the_same_cards(seed, monkeypatch):
    rng = Random(seed)
    rules = replace(random_rules(rng), decks=rng.choice([2, 6]), penetration=0.5)
    system = rng.choice(list(systems().values()))
    method = Method(system, rng.choice(list(Rounding)), 0, rng.choice(list(Division)), seed % 3 > 0)
    seating = Seating(rng.choice([0, 1, 3]), rng.choice(list(SeatChoice)), pitch=True)
    start = int(system.initial_count(rules.decks))
    counts = (rng.choice([None, start + step]) for step in (1, 0, -2, 2))
    game = SimulatedGame(rules, method, seating, Tactics(*counts), rng.choice([None, 4]))
    strategy = wild_strategy(chart_for(rules), rng)
    monkeypatch.setattr(simulator, "indexed_chart", lambda *_: strategy)
    assert_agrees_with_the_table(game, strategy, 6)


@pytest.mark.parametrize("rules", [Rules(), Rules(2, True, surrender=Surrender.LATE)])
def test_the_quick_loop_for_a_lone_flat_bettor_agrees_with_the_table(rules):
    assert_agrees_with_the_table(SimulatedGame(rules), IndexedChart(chart_for(rules)), 10)


def test_a_seed_gives_the_figures_that_it_gave_in_the_first_release():
    tallies, _ = Simulator(SimulatedGame(Rules())).play_block(1_000_000, 0)
    assert tallies.sum(axis=(0, 1)).tolist() == [1_000_000, -38_755, 133_186_675, 433_716, 87_853]


def test_two_hands_have_the_published_variance():
    game = SimulatedGame(Rules(hit_soft_17=True), tactics=Tactics(two_hands_from=-MAX_COUNT))
    result = outlook(Simulator(game).run(2_000_000, 1), FLAT)
    assert result.sd**2 == pytest.approx(2 * 1.346 + 2 * 0.499, abs=0.03)
    assert result.average_bet == 2


def test_a_fresh_shoe_each_round_gives_the_engines_ev():
    result = outlook(Simulator(SimulatedGame(Rules(), reshuffles=True)).run(6_000_000, 1), FLAT)
    assert abs(result.ev - chart_for(Rules()).basic_ev) < 3 * result.standard_error
    assert result.sd**2 == pytest.approx(1.33, abs=0.02)
    assert result.pushes == pytest.approx(0.085, abs=0.005)


def test_the_seed_alone_settles_the_result():
    fast = Simulator(SimulatedGame(Rules(), Method(indices=0)))
    one, three = (fast.run(1_200_000, 5, threads=threads) for threads in (1, 3))
    assert one == three != fast.run(1_200_000, 6)
    assert one.rounds == 1_200_000


def test_a_shoe_that_runs_out_goes_on_from_the_discards():
    rules = Rules(decks=1, penetration=0.88)
    result = outlook(Simulator(SimulatedGame(rules)).run(1_000_000, 1), FLAT)
    assert abs(result.ev - chart_for(rules).basic_ev) < 0.008


def test_slips_cost_what_the_engine_says():
    place, game = Place(Matrix.PAIR, 10, 10), SimulatedGame(Rules())
    hands = chart_for(game.rules).cells[place].two_cards
    cost = 0.5 * hands.chance * (hands.evs[Action.STAND] - hands.evs[Action.HIT])
    perfect, fallible = (
        outlook(Simulator(game, slips).run(2_000_000, 3), FLAT)
        for slips in (None, Slips({place: (0.5, Action.HIT)}))
    )
    assert perfect.ev - fallible.ev == pytest.approx(
        cost, abs=3 * math.sqrt(2) * perfect.standard_error
    )


def test_progress_can_cancel():
    def stop(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        Simulator(SimulatedGame(Rules())).run(10**11, 1, stop)


def test_a_penetration_that_cannot_finish_a_round_is_refused():
    with pytest.raises(ImpossibleInputError, match="too few to finish a round for 7 hands"):
        SimulatedGame(Rules(decks=1), seating=Seating(6))
