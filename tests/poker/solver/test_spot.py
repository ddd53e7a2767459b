import re
import subprocess
import sys
import tracemalloc

import pytest

from tests.poker.solver.spots import REFERENCE, SMALL, reference_spot, spot
from trainer.core.errors import TrainerError
from trainer.poker.solver.files.spot_json import (
    parse_sizes,
    sizes_text,
    spot_from_json,
    spot_to_json,
)
from trainer.poker.solver.memory import available_bytes, estimate_bytes, require_room
from trainer.poker.solver.solve import Solve, warm_up
from trainer.poker.solver.spot import ALL_IN
from trainer.poker.solver.tree import TreeTooLargeError


@pytest.mark.parametrize(
    "given",
    [
        *SMALL.values(),
        spot(pot=5.5, allin_threshold=0.6, sizes={"river": {"donks": []}}),
    ],
)
def test_a_spot_survives_json(given):
    assert spot_from_json(spot_to_json(given)) == given


def test_sizes_are_read_as_typed_and_written_back():
    assert parse_sizes(" 33, 62.5%;100 All In") == (0.33, 0.625, 1, ALL_IN)
    assert sizes_text((0.33, 0.625, 1, ALL_IN)) == "33, 62.5, 100, all-in"
    assert spot(sizes={"River": {"Bets": "All-in", "raises": None}}, pot="100") == spot()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"oop_range": ""}, "range out of position is empty"),
        ({"ip_range": "Ts9s"}, "range in position is empty on this board"),
        ({"ip_range": "KK,XY"}, "In the range in position: 'XY'"),
        ({"oop_range": "AsKs", "ip_range": "AsQs"}, "cannot be dealt together"),
        ({"board": "AsKs"}, "three, four or five cards, not 2"),
        ({"board": "AsKsAs"}, "used twice"),
        ({"board": 7}, "'board' must be text"),
        ({"pot": 0}, "pot must be from"),
        ({"pot": float("nan")}, "pot must be a number"),
        ({"pot": True}, "pot must be a number"),
        ({"pot": None}, "has no 'pot'"),
        ({"effective_stack": -5}, "cannot be negative"),
        ({"effective_stack": 1e9}, "times the pot"),
        ({"rake": 5}, "unknown key 'rake'"),
        ({"sizes": {"river": {"bet": [1]}}}, "unknown key 'bet'"),
        ({"sizes": {"river": {"bets": [0]}}}, "more than 0"),
        ({"sizes": {"river": {"bets": ["2x"]}}}, "river's 'bets' must be a number"),
        ({"sizes": []}, "must be a JSON object"),
    ],
)
def test_a_bad_spot_names_its_cause(changes, cause):
    with pytest.raises(TrainerError, match=cause):
        spot(**changes)


def test_the_estimate_is_close_to_what_a_solve_takes():
    given = reference_spot("turn_two_sizes_pot_raises")
    warm_up()
    tracemalloc.start()
    try:
        Solve(given).run(max_iterations=1)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert estimate_bytes(given) == pytest.approx(peak, rel=0.05)
    assert available_bytes() > peak


def test_a_tree_that_will_not_fit_is_refused_with_cuts_that_do():
    given = reference_spot("turn_two_sizes_pot_raises")
    with pytest.raises(TreeTooLargeError, match="one bet size on the river") as refusal:
        Solve(given, memory_limit=9_000_000)
    assert float(re.findall(r"([\d.]+) MB", str(refusal.value))[-1]) <= 9
    with pytest.raises(TreeTooLargeError, match="narrow the ranges, or start a street later"):
        require_room(given, 1000)


def test_a_tree_beyond_any_machine_is_refused_before_it_is_allocated():
    sizes = {"bets": [0.33, 0.75, 1.5], "raises": [1]}
    data = REFERENCE["flop_single_raised_pot"]["spot"] | {
        "oop_range": "random",
        "ip_range": "random",
        "effective_stack": 9000,
        "sizes": dict.fromkeys(("flop", "turn", "river"), sizes),
    }
    with pytest.raises(TreeTooLargeError, match=r"needs [\d,.]+ GB"):
        Solve(spot_from_json(data), memory_limit=64 * 10**9)


def test_setting_up_a_spot_does_not_import_numba():
    modules = "trainer.cli.main, trainer.poker.solver.memory, trainer.poker.solver.files.spot_file"
    code = f"import sys, {modules}; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
