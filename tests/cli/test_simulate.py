import pytest

from trainer.blackjack.simulation import survey

SIMULATE = ("blackjack", "simulate", "--json", "--seed", "4")


def test_flat_basic_strategy_loses_the_house_edge(trainer):
    result = trainer(*SIMULATE, "--rounds", "2e6", "--h17").json
    assert result["rounds"] == 2_000_000
    assert result["ev"] == pytest.approx(-0.0064, abs=3 * result["standard_error"])
    assert result["sd"] ** 2 == pytest.approx(1.346, abs=0.02)
    assert result == trainer(*SIMULATE, "--rounds", "2,000,000", "--h17").json


def test_counting_with_a_spread_wins(trainer, monkeypatch):
    monkeypatch.setattr(survey, "ROUNDS", 2_000_000)
    flags = ("--count", "HiLo", "--spread", "1-12", "--penetration", "85%")
    result = trainer(*SIMULATE, "--rounds", "3000000", *flags).json
    assert result["ev"] > 3 * result["standard_error"]
    assert (min(result["ramp"].values()), max(result["ramp"].values())) == (1, 12)


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--rounds 0", "1 to"),
        ("--rounds 10 --decks 1 --penetration 0.95", "too few to finish a round"),
        ("--rounds 10 --penetration 1", "cut card"),
        ("--rounds 10 --spread 1-8", "needs --count"),
        ("--rounds 10 --count hi-lo --spread 8-1", "top bet"),
        ("--rounds 10 --count 0,0,0,0,0,0,0,0,0,0", "Every tag is zero"),
    ],
)
def test_impossible_settings_are_refused(trainer, flags, reason):
    assert reason in trainer(*SIMULATE, *flags.split()).refusal
