import pytest


@pytest.mark.parametrize(
    ("hand", "play"),
    [
        ("10 6 --up 10 --true-count 0", "stand"),
        ("10 6 --up 10 --true-count -0.3", "hit"),
        ("10 6 --up 10 --true-count -0.3 --division truncate", "stand"),
        ("10 6 --up 10 --true-count 1 --surrender late", "surrender"),
        ("10 5 --up 10 --true-count -1 --surrender late", "hit"),
        ("10 4 --up 10 --true-count 3", "hit"),
        ("K Q --up 6 --true-count +4 --count hi-lo", "split"),
        ("5 5 --up A --true-count 4", "double"),
        ("10 3 --up 2 --true-count -2", "hit"),
        ("6 5 --up A --true-count 1 --surrender early", "double"),
    ],
)
def test_a_counter_with_the_illustrious_18(trainer, hand, play):
    flags = (*hand.split(), "--indices", "illustrious-18", "--json")
    assert trainer("blackjack", "hand", *flags).json["play"] == play


def test_the_count_adds_the_play_and_changes_no_other_figure(trainer):
    hand = ("blackjack", "hand", "A", "2", "--up", "A", "--json")
    added = {"play": "hit", "insurance": True, "true_count": 4}
    assert trainer(*hand, "--true-count", "4").json == trainer(*hand).json | added


def test_an_exported_set_can_be_edited_and_used(trainer, tmp_path):
    path = tmp_path / "mine.csv"
    listed = trainer("blackjack", "indices", "--indices", "5", "--export", str(path), "--json").json
    assert len(listed["indices"]) == 5 and 0 < listed["worth"] < listed["computed_worth"]
    path.write_text(path.read_text(encoding="utf-8") + "hard 12,2,stand,-4\n", encoding="utf-8")
    flags = ("--true-count", "-3", "--indices", str(path), "--json")
    assert trainer("blackjack", "hand", "10", "2", "--up", "2", *flags).json["play"] == "stand"


def test_two_hands_and_leaving_are_per_round_dealt(trainer):
    flags = (
        "--rounds",
        "1e6",
        "--count",
        "hi-lo",
        "--spread",
        "1-1",
        "--hands",
        "2",
        "--seed",
        "1",
    )
    stays = trainer("blackjack", "simulate", *flags, "--json").json
    leaves = trainer("blackjack", "simulate", *flags, "--leave-below", "-1", "--json").json
    assert (stays["average_bet"], stays["played"]) == (2, 1)
    assert leaves["rounds"] == 10**6 and 0.4 < leaves["played"] < 0.7
    assert leaves["edge"] == pytest.approx(leaves["ev"] / leaves["average_bet"])
    assert leaves["ev"] > stays["ev"] and leaves["sd"] < stays["sd"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("hand 10 6 --up 10 --indices computed", "needs --true-count"),
        ("hand 10 6 --up 10 --true-count hot", "must be a number"),
        ("hand 10 6 --up 10 --true-count 1 --indices nowhere.csv", "nowhere.csv could not be read"),
        ("hand 10 6 --up 10 --true-count 1 --count zen --indices illustrious-18", "Hi-Lo's"),
        ("simulate --rounds 10 --leave-below -1", "needs --count"),
        ("simulate --rounds 10 --count hi-lo --leave-below 0.5", "whole count"),
        ("simulate --rounds 10 --hands 3", "--hands"),
    ],
)
def test_bad_counting_flags_are_refused(trainer, flags, cause):
    assert cause in trainer("blackjack", *flags.split()).refusal
