import json

import pytest

from tests.poker.solver.spots import REFERENCE, spot_data
from tests.poker.solver.test_texas_input import INPUT


@pytest.fixture
def solve(trainer, tmp_path):
    def run(content, *flags):
        path = tmp_path / "spot.json"
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return trainer("poker", "solve", str(path), *flags)

    return run


@pytest.mark.parametrize("content", [spot_data(), REFERENCE["river_polarised_pot"]])
def test_a_spot_is_solved_to_the_accuracy_asked(solve, content):
    found = solve(content, "--accuracy", "0.05%", "--json").json
    assert found["exploitability"] <= 0.05
    assert (found["ev_oop"], found["ev_ip"]) == pytest.approx((75, 25), abs=0.1)
    assert found["root_frequencies"] == pytest.approx({"check": 0.25, "allin 100": 0.75}, abs=0.01)


def test_the_table_names_what_was_left_out(solve):
    out = solve("set_rake 5\n" + INPUT, "--max-iterations", "2").out
    assert "EV out of position" in out
    assert "'set_rake'" in out
    assert "before an accuracy of 0.3%" in out


@pytest.mark.parametrize(
    ("pot", "size", "doubt"), [(5.5, 0.5, "whole chips"), (100, 50, "50 times the pot")]
)
def test_a_likely_slip_is_pointed_out(solve, pot, size, doubt):
    (note,) = solve(spot_data(pot=pot, sizes={"river": {"bets": [size]}}), "--json").json["notes"]
    assert doubt in note


def test_a_saved_solve_is_continued(solve, trainer, tmp_path):
    saved = str(tmp_path / "river.solve")
    assert solve(spot_data(), "--max-iterations", "5", "--save", saved, "--json").json["notes"]
    continued = trainer("poker", "solve", saved, "--save", saved, "--json").json
    assert continued["iterations"] > 5
    assert continued["exploitability"] <= 0.5
    assert trainer("poker", "solve", saved, "--json").json == continued


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        ("", [], "is empty"),
        ('{"board": ', [], "not valid JSON: expecting value at line 1"),
        ("[" * 100_000, [], "nothing like a spot"),
        ("x" * 1_000_001, [], "too large"),
        ("PokerStars Hand #1", [], "is not a spot"),
        ([spot_data()] * 2, [], "a list of 2"),
        (spot_data(ip_range=""), [], "is empty"),
        (spot_data(), ["--accuracy", "0"], "from 0.001 to 100"),
        (spot_data(), ["--accuracy", "fine"], "must be a number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_one_line(solve, content, flags, cause):
    assert cause in solve(content, *flags).refusal


def test_saving_never_replaces_another_kind_of_file(solve, tmp_path):
    assert "not a saved solve" in solve(spot_data(), "--save", str(tmp_path / "spot.json")).refusal
    assert "no folder" in solve(spot_data(), "--save", str(tmp_path / "no" / "a.solve")).refusal
