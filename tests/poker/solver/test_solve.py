from itertools import count, product

import numpy as np
import pytest

from tests.poker.solver.spots import REFERENCE, SMALL, reference_spot, solved, spot
from tests.poker.solver.twin import Twin, TwinTrainer
from trainer.poker.solver.shapes import TRAIN
from trainer.poker.solver.solve import Solve
from trainer.poker.solver.spot import Side
from trainer.poker.solver.storage import pack, unpack
from trainer.poker.solver.training import plain_discounts
from trainer.poker.solver.walker import Walk

QUICK = [name for name, entry in REFERENCE.items() if entry["peer_cpu_seconds"] < 1]


class StopError(Exception):
    pass


@pytest.mark.parametrize("name", QUICK)
def test_the_value_agrees_with_another_solver(name):
    solve = Solve(reference_spot(name))
    accuracy = 0.01 if name.startswith("river") else 0.1
    assert solve.run(accuracy).exploitability <= accuracy
    low, high = REFERENCE[name]["ev_oop_bounds"]
    slack = 2 * solve.exploitability / 100 * solve.spot.pot
    assert low - slack <= solve.ev(Side.OOP) <= high + slack
    assert solve.ev(Side.OOP) + solve.ev(Side.IP) == pytest.approx(solve.spot.pot)


def test_a_polarised_river_bluffs_and_calls_as_theory_says():
    solve = Solve(spot())
    solve.run(0.01)
    assert solve.root.frequencies == pytest.approx([0.25, 0.75], abs=0.005)
    assert solve.node("allin").frequencies == pytest.approx([0.5, 0.5], abs=0.005)


@pytest.mark.parametrize("name", ["river", "turn"])
def test_exploitability_is_that_of_a_plain_best_response(name):
    solve, twin = solved(name), Twin(SMALL[name])
    best = sum(twin.ev(solve.root, player, best=True) for player in Side)
    assert solve.exploitability == pytest.approx(50 * (best / solve.spot.pot - 1), abs=1e-4)
    assert solve.ev(Side.IP) == pytest.approx(twin.ev(solve.root, Side.IP), abs=1e-4)


def assert_trained_alike(solve, twin, iterations, within=1e-3):
    for done in range(iterations):
        twin.iterate(solve.root, done)
    for line in ("", "check", "bet 50", "check,bet 50"):
        node = solve.node(line)
        average = twin.averages[node.line]
        assert Twin.mix(twin, node) == pytest.approx(average / average.sum(axis=0), abs=within)


@pytest.mark.parametrize(("name", "iterations"), [("river", 6), ("turn", 2)])
def test_iterations_are_those_of_the_plain_twin(name, iterations):
    assert_trained_alike(solved(name, iterations), TwinTrainer(SMALL[name]), iterations)


def test_packed_iterations_are_nearly_those_of_the_plain_twin():
    solve = Solve(SMALL["river"], packed=True)
    solve.train(4)
    assert_trained_alike(solve, TwinTrainer(solve.spot), 4, within=5e-3)


def test_the_generators_rule_is_plain_discounted_cfr():
    solve = Solve(SMALL["river"])
    for done, side in product(range(6), Side):
        rates = plain_discounts(done, side)
        Walk(
            solve.game, side, TRAIN, solve.regrets, averages=solve.weights, discounts=rates
        ).finish()
    assert_trained_alike(solve, TwinTrainer(solve.spot, plain=True), 6)


def test_a_packed_solve_is_unpacked_to_reach_a_fine_accuracy():
    solve = Solve(SMALL["river"], packed=True)
    solve.run(0.1)
    assert solve.weights.itemsize == 2
    assert solve.run(0.001, max_iterations=5000).exploitability <= 0.001


def test_a_solve_that_must_stay_packed_does_not_drift_as_its_changes_grow_small():
    limit = Solve(SMALL["river"], packed=True).bytes
    solve = Solve(SMALL["river"], memory_limit=limit, packed=True)
    assert solve.run(0, max_iterations=5000).exploitability < 0.03
    assert solve.weights.itemsize == 2
    twin = Twin(solve.spot)
    best = sum(twin.ev(solve.root, player, best=True) for player in Side)
    assert solve.exploitability == pytest.approx(50 * (best / solve.spot.pot - 1), abs=1e-4)


def test_packing_keeps_three_digits_and_zero():
    numbers = np.float32(10) ** np.linspace(-8, 6, 1000, dtype=np.float32)
    assert unpack(pack(numbers)) == pytest.approx(numbers, rel=5e-4, abs=0)
    assert unpack(pack(np.array([0, -3], np.float32))).tolist() == [0, 0]


def test_a_suit_that_one_range_favours_is_not_merged():
    def river_boards(**changes):
        return len(Solve(spot(board="Ah8h5h4h", **changes)).game.boards[-1])

    assert river_boards() == 9 + 13
    assert river_boards(ip_range="KK,QcJc") == 9 + 13 + 13
    assert river_boards(ip_range="KK,QcJc,QdJd:0.5") == 48


@pytest.fixture(scope="module")
def unbroken():
    solve = Solve(reference_spot("flop_small_3bet_pot"))
    solve.run(max_iterations=2, threads=1)
    return solve


def test_threads_change_nothing(unbroken):
    solve = Solve(unbroken.spot)
    solve.run(max_iterations=2, threads=3)
    assert np.array_equal(solve.regrets, unbroken.regrets)
    assert solve.history == unbroken.history


def test_stopping_within_an_iteration_and_going_on_changes_nothing(unbroken):
    solve, calls, stopped_at = Solve(unbroken.spot), count(1), []

    def stop_sometimes(status):
        if next(calls) in (1, 4, 9, 16):
            stopped_at.append(status.iterations)
            raise StopError

    while len(stopped_at) < 4:
        with pytest.raises(StopError):
            solve.run(max_iterations=2, progress=stop_sometimes, threads=1)
        assert solve.root.frequencies.sum() == pytest.approx(1)
    solve.run(max_iterations=2)
    assert stopped_at == [0, 0, 1, 2]
    assert np.array_equal(solve.weights, unbroken.weights)
    assert solve.history == unbroken.history


def test_progress_shows_exploitability_falling_and_a_run_can_be_refined():
    solve, seen = Solve(SMALL["river"]), []
    rough = solve.run(1, progress=seen.append)
    assert seen[0].exploitability is None
    assert seen[-1].exploitability == rough.exploitability < solve.history[0][1]
    assert solve.run(1) == rough
    assert solve.run(0.05).iterations > rough.iterations
    assert solve.exploitability <= 0.05
