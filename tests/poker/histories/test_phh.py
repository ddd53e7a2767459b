"""PHH, against hands that pokerkit has played and written."""

import warnings
from random import Random

import pytest
from pokerkit import Automation, HandHistory, Mode, NoLimitTexasHoldem

from tests.poker.histories.samples import ONE_HAND, changed, nets, read
from trainer.core.cards import DECK
from trainer.poker.histories.skips import SkipReason

BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)


def played(rng):
    """With side pots, antes and straddles. Any pot can be split exactly, in any number of ways."""
    count, deck = rng.randint(2, 5), [str(card) for card in rng.sample(DECK, 15)]
    antes = rng.choice([0, 60, {1: 120}])
    blinds = (60, 120, 240)[: 3 if count > 3 and rng.random() < 0.3 else 2]
    automations = tuple(each for each in Automation if each not in BY_HAND)
    game = NoLimitTexasHoldem(automations, antes == 60, antes, blinds, 120, mode=Mode.TOURNAMENT)
    state = game([60 * rng.randint(6, 40) for _ in range(count)], count)
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
        elif state.can_deal_hole():
            state.deal_hole(deck.pop() + deck.pop())
        elif state.can_deal_board():
            state.deal_board("".join(deck.pop() for _ in range(state.board_dealing_count)))
        elif state.can_complete_bet_or_raise_to() and rng.random() < 0.3:
            sizes = (
                state.min_completion_betting_or_raising_to_amount,
                state.max_completion_betting_or_raising_to_amount,
            )
            state.complete_bet_or_raise_to(rng.choice(sizes))
        elif state.can_fold() and rng.random() < 0.3:
            state.fold()
        else:
            state.check_or_call()
    return HandHistory.from_game_state(game, state).dumps(), state.payoffs


def test_the_winners_and_side_pots_are_pokerkits():
    rng = Random(2)
    for _ in range(60):
        with warnings.catch_warnings(action="ignore"):
            text, payoffs = played(rng)
        (hand,) = read(text)
        assert nets(hand) == [100 * each for each in payoffs], text


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('"p1 f", ', "", SkipReason.OUT_OF_TURN),
        (', "p3 f"', "", SkipReason.CUT_OFF),
        ("p1 f", "p1 sd", SkipReason.UNKNOWN_ACTION),
        ("p1 f", "p4 f", SkipReason.NOT_SEATED),
        ("year", "finishing_stacks = [1, 8, 10]\nyear", SkipReason.WRONG_FINISH),
        ("year", "winnings = [3.05, 0, 0]\nyear", SkipReason.FOLDER_WINS),
        ("year", "winnings = [0, 1, 0]\nyear", SkipReason.POT_DIFFERS),
        ("[0, 0, 0]", '"none"', SkipReason.NOT_AN_AMOUNT),
    ],
)
def test_play_that_cannot_be_right_is_refused(old, new, why):
    (skip,) = read(changed(ONE_HAND["PHH"], old, new))
    assert skip.why is why
