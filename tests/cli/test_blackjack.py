import subprocess
import sys

import pytest


def test_a_hand_lists_the_legal_actions_and_the_best(trainer):
    found = trainer("blackjack", "hand", "10", "6", "--up", "10", "--json").json
    expected = {"stand": -0.540954, "hit": -0.534676, "double": -1.069351}
    assert (found["ev"], found["best"]) == (pytest.approx(expected, abs=1e-6), "hit")
    text = trainer("blackjack", "hand", "k,6", "--up", "q", "--surrender", "LATE").out
    assert "Surrender   -0.500000  best" in text


def test_a_blackjack_only_stands(trainer):
    found = trainer("blackjack", "hand", "A", "K", "--up", "A", "--payout", "6:5", "--json").json
    assert found["ev"] == pytest.approx({"stand": 1.2})


def test_early_surrender_compares_everything_before_the_peek(trainer):
    hand = ("blackjack", "hand", "10", "4", "--up", "10", "--json", "--surrender")
    late, early = trainer(*hand, "late").json, trainer(*hand, "early-ten").json
    assert (late["best"], early["best"], early["ev"]["surrender"]) == ("hit", "surrender", -0.5)
    blackjack = 24 / 309
    assert early["ev"]["hit"] == pytest.approx(late["ev"]["hit"] * (1 - blackjack) - blackjack)


def test_the_edge_follows_the_flags(trainer):
    found = trainer("--json", "blackjack", "edge", "--decks", "1", "--h17", "--no-das").json
    assert found == pytest.approx({"optimal": -0.001521391461, "basic": -0.001876735498}, abs=1e-6)


def test_the_chart_has_three_matrices(trainer):
    chart = trainer("blackjack", "chart", "--surrender", "late", "--json").json
    cells = chart["hard"]["16"]["10"], chart["soft"]["18"]["3"], chart["pair"]["A"]["A"]
    assert cells == ("Rs", "Ds", "P")


def test_a_chart_for_a_shoe_with_no_aces_leaves_their_cells_blank(trainer):
    chart = trainer("blackjack", "chart", "--shoe", "0,4,4,4,4,4,4,4,4,16", "--json").json
    assert (chart["hard"]["12"]["A"], chart["soft"]["18"]["2"], chart["hard"]["20"]["2"]) == (
        "-",
        "-",
        "S",
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hand 10 X --up 10", "'X' is not a card"),
        ("hand 10 --up 10", "at least two cards"),
        ("hand 10 10 5 --up 10", "bust"),
        ("hand 10 6", "--up"),
        ("hand 10 6 --up AK", "one card"),
        ("hand A A A A --up A --decks 1", "need 5 aces"),
        ("hand 10 6 --up 10 --shoe 1,2,3", "ten counts"),
        ("edge --shoe 4,4,4,4,4,4,4,4,4,-1", "whole number"),
        ("edge --shoe 0,0,0,0,0,0,0,0,0,0", "too small"),
        ("edge --decks 0", "1 to 8 decks"),
        ("edge --max-hands 9", "split hands"),
        ("edge --s17 --h17", "not allowed"),
        ("chart --payout 2:1", "--payout"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(trainer, arguments, cause):
    assert cause in trainer("blackjack", *arguments.split()).refusal


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"numpy", "numba", "PySide6"}),
        (["blackjack", "hand", "9", "9", "--up", "7"], {"PySide6"}),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "trainer", *arguments]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "trainer.cli.main" in imported
    assert not imported & unwanted
