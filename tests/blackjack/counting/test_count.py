from dataclasses import replace
from random import Random

import pytest

from tests.blackjack.helpers import alone, stack
from trainer.blackjack.counting.count import Division, Method, Rounding
from trainer.blackjack.counting.removal import betting_correlation, effects_of_removal
from trainer.blackjack.counting.systems import CountSystem, systems
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.game.situation import Action
from trainer.core.errors import TrainerError

HI_LO = systems()["Hi-Lo"]
CORRELATIONS = {
    "Hi-Lo": 0.97,
    "KO": 0.98,
    "Hi-Opt I": 0.88,
    "Hi-Opt II": 0.91,
    "Omega II": 0.92,
    "Zen": 0.96,
    "Wong Halves": 0.99,
}


def dealt(cards):
    """In the order dealt: the player, the up card, the player, the hole card, then draws."""
    shoe = Shoe(Rules(), Random(1))
    stack(shoe, cards)
    return alone(Rules(), shoe, 1000, 100_000)


def counts_around_the_reveal(played):
    frames = played.take_frames()
    hidden = [f for f in frames if any(placed.card is None for placed in f.dealer.cards)]
    return HI_LO.running_count(hidden[-1].unseen), HI_LO.running_count(frames[-1].unseen)


def test_the_hole_card_counts_only_once_it_shows():
    played = dealt("2 9 3 K 7")
    played.act(Action.HIT)
    assert HI_LO.running_count(played.situation.unseen) == 2
    played.act(Action.STAND)
    assert counts_around_the_reveal(played) == (2, 1)


def test_a_dealer_blackjack_counts_on_the_reveal():
    played = dealt("9 A 8 K")
    assert HI_LO.running_count(played.situation.unseen) == -1
    played.act(Action.DECLINE)
    assert counts_around_the_reveal(played) == (-1, -2)


@pytest.mark.parametrize(
    ("rounding", "running", "unseen", "true_count"),
    [
        (Rounding.EXACT, 1, 53, 0),
        (Rounding.EXACT, 1, 1, 52),
        (Rounding.EXACT, -1, 170, -1),
        (Rounding.HALF, 1, 53, 1),
        (Rounding.HALF, 3, 1, 6),
        (Rounding.QUARTER, 5, 68, 4),
        (Rounding.WHOLE, 5, 68, 5),
    ],
)
def test_the_true_count_is_floored(rounding, running, unseen, true_count):
    assert Method(HI_LO, rounding).reading(running, unseen).value == true_count


@pytest.mark.parametrize(
    ("division", "counts"),
    [
        ("floor", [-2, -2, -1, -1, 0, 1, 1]),
        ("truncate", [-1, -1, -1, 0, 0, 1, 1]),
        ("round", [-1, -1, -1, 0, 1, 1, 2]),
    ],
)
def test_the_true_count_can_be_floored_truncated_or_rounded(division, counts):
    method = Method(division=Division(division))
    assert [method.reading(running, 208).value for running in (-6, -5, -4, -1, 3, 4, 6)] == counts
    assert Method.parse(str(method)) == method


def test_spare_aces_raise_only_the_betting_count_of_a_system_that_leaves_aces_out():
    unseen = (12, 8, 8, 8, 8, 8, 8, 6, 6, 32)  # two decks, with four aces to spare
    method = Method(systems()["Hi-Opt II"], counts_aces=True)
    assert (method.count(unseen).value, method.betting_count(unseen).value) == (0, 4)
    assert Method(counts_aces=True).betting_count(unseen) == Method().count(unseen)
    assert Method.parse(str(method)) == method


def test_an_unbalanced_count_starts_low_and_is_not_divided():
    method = Method(systems()["KO"])
    assert [method.count(fresh_shoe(decks)).value for decks in (1, 2, 6)] == [0, -4, -20]
    assert method.system.initial_count(6) == -20
    assert method.count((0,) * 10).running == 4


def test_betting_correlations_match_the_published_ones():
    effects = effects_of_removal(Rules(decks=1))
    assert effects[4] == pytest.approx(0.0076268, abs=2e-5)
    found = {name: betting_correlation(system, effects) for name, system in systems().items()}
    assert found == pytest.approx(CORRELATIONS, abs=0.02)


def test_systems_are_read_as_people_type_them():
    typed = ["HILO", "hi opt 2", "omega-ii", "halves", "−1, 1 1 1 +1 1 1 0 0 -1"]
    names = ["Hi-Lo", "Hi-Opt II", "Omega II", "Wong Halves", "KO"]
    assert [CountSystem.parse(text).name for text in typed] == names
    method = replace(Method(), system=CountSystem.parse("0,0.5,1,1,1,0.5,0,0,0,-1"))
    assert Method.parse(str(method)) == method


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0,0,0,0,0,0,0,0,0,0", "Every tag is zero"),
        ("1,1,1", "ten tags"),
        ("1,1,1,1,1,1,1,1,1,1", "add up to"),
        ("0.3,0,0,0,0,0,0,0,0,0", "whole or half"),
        ("red seven", "not a count system"),
    ],
)
def test_impossible_tags_are_refused(text, reason):
    with pytest.raises(TrainerError, match=reason):
        CountSystem.parse(text)
