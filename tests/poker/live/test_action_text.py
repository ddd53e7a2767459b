from random import Random

import pytest

from tests.poker.live.scripted import random_play, seating
from trainer.core.cards import parse_cards
from trainer.core.errors import TrainerError
from trainer.poker.game.action_text import actions_text, parse_play, parse_turn, play_text
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.hand_record import Move
from trainer.poker.game.recorded_turns import recorded_turns
from trainer.poker.game.turn import Play

HAND = parse_cards("AhKh")


def test_the_documented_line_ends_at_the_button():
    turn = parse_turn("f f f r2.5 f c / Ks7h2d x", HAND)
    assert (turn.state.position(turn.player), turn.state.pot, turn.to_call) == ("BTN", 550, 0)
    assert (turn.least_raise, turn.most_raise) == (100, 9750)


def test_stacks_are_listed_from_the_first_to_act():
    turn = parse_turn("a f", HAND, [10, 20, 30])
    assert (turn.state.position(turn.player), turn.to_call, turn.most_raise) == ("BB", 900, 3000)
    assert parse_play(turn, "a") == Play(Move.CALL)
    assert parse_turn("", HAND, [10, 20]).most_raise == 1000


def test_every_dealt_turn_is_written_read_back_and_found_in_the_record():
    rng = Random(5)
    for _ in range(60):
        count = rng.randint(2, 10)
        stacks = [rng.choice((0.7, 1.4, 3, 10, 33.33, 100)) for _ in range(count)]
        in_order = stacks[::-1] if count == 2 else stacks[2:] + stacks[:2]
        dealer, played = Dealer(seating(stacks), rng), []
        while turn := dealer.turn:
            assert parse_turn(actions_text(turn.state), turn.cards, in_order) == turn
            play = random_play(turn, rng)
            assert parse_play(turn, play_text(turn, play)) == play
            played += [(turn, play)] if turn.player == 0 else []
            dealer.play(play)
        assert list(recorded_turns(dealer.record(), 0)) == played


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ("x", "1 bb to call, so you cannot check"),
        ("f f f f c c", "nothing to call"),
        ("r2.5 r3", "smallest raise is to 4 bb"),
        ("r101", "only 100 bb"),
        ("a r50", "Calling takes all your chips"),
        ("b3", "'b3' is not an action"),
        ("f f f f f", "everyone else has folded"),
        ("a c f f f f / Ks7h2d", "all-in has been called"),
        ("r2 f f f f c", "the flop comes next"),
        ("r2 f f f f c x", "the flop comes next"),
        ("r2 f / Ks7h2d", "CO is to act"),
        ("r2 f f f f c / Ks7h x", "flop is 3 cards, not 2"),
        ("r2 f f f f c / Ks7h2d x x / 3c4c", "turn is 1 card, not 2"),
        ("r2 f f f f c / Kh7h2d", "used twice"),
        ("r2 f f f f c / Ks7h2d x x / 7h", "used twice"),
        ("r2 f f f f c / Ks7h2d x x / 3c x x / 4c x x", "river's betting has ended"),
        ("f " * 1001, "at most 2,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_names_its_cause(actions, cause):
    with pytest.raises(TrainerError, match=cause):
        parse_turn(actions, HAND)
