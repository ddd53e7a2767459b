import numpy as np
import pytest

from trainer.core.errors import TrainerError
from trainer.poker.audit.outs import Standing, outs_against, textbook_outs
from trainer.poker.audit.spot import parse_spot
from trainer.poker.audit.spot_dealer import deal_spot
from trainer.poker.hands.draws import draws


@pytest.mark.parametrize(
    ("text", "bought", "unseen"),
    [
        ("AhKh on Qh7h2c vs JsJd pot 150 call 50 all-in", 2, 45),
        ("AhKh on Qh7h2c pot 1.25 call 0.1", 1, 47),
        ("AhKh on Qh7h2c3s4d pot 1000000 call 0", 0, 45),
        ("AhKh vs JsJd pot 3 call 1", 3, 48),
    ],
)
def test_text_parses_back(text, bought, unseen):
    spot = parse_spot(text)
    assert (str(spot), spot.cards_bought, spot.unseen_count) == (text, bought, unseen)
    assert parse_spot(f" {text.upper()}\n") == spot


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AhKh", "not a spot"),
        ("Ah on Qh7h2c pot 10 call 5", "Your hand is two cards"),
        ("AhKh on Qh7h pot 10 call 5", "A board is"),
        ("AhKh on Qh7h2c vs Js pot 10 call 5", "opponent's hand"),
        ("AhKh on Qh7h2c vs JsKh pot 10 call 5", "king of hearts"),
        ("AhKh on Qh7h2c pot 10 call 50", "includes the bet"),
    ],
)
def test_names_what_is_wrong(text, cause):
    with pytest.raises(TrainerError, match=cause):
        parse_spot(text)


def test_dealt_spots_are_mostly_live_draws_with_both_answers():
    rng = np.random.default_rng(1)
    spots = [deal_spot(rng) for _ in range(80)]
    assert spots[0] == deal_spot(np.random.default_rng(1))
    assert all(parse_spot(str(spot)) == spot for spot in spots)
    behind = [s for s in spots if outs_against(s.hand, s.board, s.against).outs]
    drawing = [s for s in behind if any(not draw.backdoor for draw in draws(s.hand, s.board))]
    calls = [s for s in behind if len(textbook_outs(s.hand, s.board)) / 47 > s.odds.break_even]
    assert 55 < len(drawing) <= len(behind) < 80
    assert 10 < len(calls) < 60


def test_the_dealer_can_keep_to_hands_that_are_behind():
    rng = np.random.default_rng(2)
    for spot in (deal_spot(rng, behind_only=True) for _ in range(20)):
        assert outs_against(spot.hand, spot.board, spot.against).standing is Standing.BEHIND
