"""Every count, against one made slowly from the definitions, on random play and on real files."""

from collections import Counter
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from tests.poker.live.scripted import random_play, scripted, seating
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.hand_record import Move, Street
from trainer.poker.game.table_state import first_state, states_before
from trainer.poker.game.turn import Play
from trainer.poker.histories.reader import Found, read_histories
from trainer.poker.opponents.places import PLACES, places_of
from trainer.poker.opponents.statistics import (
    FIGURES,
    Counts,
    amounts_paid,
    count_hand,
    rake_shares,
)

REAL = Path(__file__).parents[4] / "shared" / "histories"
PREFIXES = {Street.FLOP: "", Street.TURN: "turn_", Street.RIVER: "river_"}


def bettors(state, street):
    return [action.player for action in state.moves(street) if action.move.is_aggressive]


def may_cbet(state, street, player):
    if bettors(state, Street.PREFLOP)[-1:] != [player]:
        return False
    return all(bettors(state, earlier) == [player] for earlier in PREFIXES if earlier < street)


def chances(record, state, player):
    """The figures for which this turn is a chance."""
    places = [PLACES[number] for number in places_of(record)]
    street, bets = state.street, bettors(state, state.street)
    entered = [action for action in state.moves(street) if action.move is not Move.FOLD]
    own = [action.move for action in entered if action.player == player]
    can_raise = state.stacks[player] > max(state.bets) - state.bets[player]
    if street is Street.PREFLOP:
        stolen = len(entered) == len(bets) == 1 and places[bets[0]] in ("CO", "BTN", "SB")
        return {
            "vpip": True,
            "pfr": True,
            "three-bet": len(bets) == 1 and can_raise,
            "four-bet": len(bets) == 2 and can_raise,
            "fold-to-three-bet": len(bets) == 2 and bets[0] == player,
            "steal": not entered and places[player] in ("CO", "BTN", "SB"),
            "fold-to-steal": stolen and places[player] in ("SB", "BB"),
        }
    cbet = PREFIXES[street].replace("_", "-") + "cbet"
    return {
        cbet: not bets and may_cbet(state, street, player),
        f"fold-to-{cbet}": len(bets) == 1 and may_cbet(state, street, bets[0]),
        "check-raise": bool(bets) and own == [Move.CHECK] and can_raise,
    }


def plain_count(record, turns, player):
    once, each = {"hands"}, Counter()
    for state, action in turns:
        if action.player != player or not action.move.is_decision:
            continue
        if state.street:
            each["bets" if action.move.is_aggressive else f"{action.move}s"] += 1
        for figure in (name for name, has in chances(record, state, player).items() if has):
            times, chance = FIGURES[figure]
            if figure.startswith("fold"):
                did = action.move is Move.FOLD
            else:
                did = action.move.is_aggressive or (figure == "vpip" and action.move is Move.CALL)
            once |= {chance, times} if did else {chance}
    folded_early = (Street.PREFLOP, player, Move.FOLD, 0) in record.actions
    reached = {"flops": record.board and not folded_early, "showdowns": player in record.showdown}
    for name in (name for name, has in reached.items() if has):
        once |= {name, f"{name}_won"} if record.players[player].won else {name}
    return Counts(**dict.fromkeys(once, 1), **each)


def check(records):
    total = Counts()
    for record in records:
        turns = list(states_before(first_state(record), record.actions, record.board))
        for player, counts in enumerate(count_hand(record)):
            assert counts == plain_count(record, turns, player), (record.hand_id, player)
            total += counts
    assert all(asdict(total).values())  # no count has passed by never occurring


def random_hands(count):
    rng = Random(1)
    for _ in range(count):
        stacks = [rng.choice((0.5, 4, 300, 900, 2000)) for _ in range(rng.randint(2, 6))]
        dealer = Dealer(seating(stacks), rng)
        leader = rng.randrange(12)  # if seated, the only one who bets, so that c-bets occur
        while turn := dealer.turn:
            play = random_play(turn, rng)
            if leader < len(stacks) and leader != turn.player and play.move.is_aggressive:
                play = Play(turn.passive)
            elif leader == turn.player and rng.random() < 0.8:
                least = Play(turn.aggressive, turn.least_raise)
                play = play if turn.refusal(least) else least
            dealer.play(play)
        yield dealer.record()


def test_random_play():
    check(random_hands(400))


@pytest.mark.slow
@pytest.mark.skipif(not REAL.exists(), reason="the real files are not part of the project")
def test_real_hands():
    check(item.record for item in read_histories([REAL]) if isinstance(item, Found))


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        # The players are the small blind, the big blind, the cutoff and the button.
        ("f 3 f c  c 2 f", {"steal": "--01", "fold-to-steal": "10--", "fold-to-cbet": "-1--"}),
        ("c 4 f f f", {"steal": "--0-", "fold-to-steal": "----"}),
        ("3 c f f  2 6 f", {"fold-to-steal": "----", "cbet": "--1-", "fold-to-cbet": "---0"}),
        ("3 9 f f f", {"fold-to-three-bet": "--1-", "four-bet": "000-"}),
        ("3 9 22 f f f", {"fold-to-three-bet": "----", "four-bet": "1---"}),
        ("f 3 f c  2 c  c 5 f", {"cbet": "----", "turn-cbet": "----", "check-raise": "-0--"}),
        ("f 3 f c  c 2 6 c  c 9 f", {"check-raise": "-1--", "turn-cbet": "----"}),
        ("f 3 f c  c 2 c  c 5 c  c c", {"turn-cbet": "---1", "river-cbet": "---0"}),
    ],
)
def test_worked_hands(script, expected):
    counts = count_hand(scripted([100] * 4, script).record())
    for figure, row in expected.items():
        rates = [each.rate(figure) for each in counts]
        assert "".join(str(rate.times) if rate.chances else "-" for rate in rates) == row, figure


def test_the_rake_is_shared_by_what_each_player_put_in():
    rng = Random(1)
    for record in random_hands(40):
        rake, paid = rng.randrange(50), list(map(record.paid, range(len(record.players))))
        shares = rake_shares(rake, amounts_paid(record))
        assert sum(shares) == rake
        for share, own in zip(shares, paid, strict=True):
            assert abs(share - Fraction(rake * own, sum(paid))) < 1
