import subprocess
import sys
from random import Random

import numpy as np
import pytest

from trainer.core.errors import IllegalActionError
from trainer.poker.game.action_text import parse_turn, play_text
from trainer.poker.game.betting import after_play, next_to_act, turn_at, with_blinds
from trainer.poker.game.hand_record import Action, Move, Street
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE, Rake
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Play
from trainer.poker.preflop.pricing import line_id, preflop_plays, preflop_ranges, price_preflop
from trainer.poker.ranges.hand_range import CELLS

HAND = {str(cell): index for index, cell in enumerate(CELLS)}


def priced(line, stacks=(100,) * 6, rake=NO_RAKE, to=None):
    turn = parse_turn(line, stacks=stacks)
    return turn, price_preflop(turn.state, turn.player, rake, to and round(100 * to))


def evs(hand, line, **table):
    turn, prices = priced(line, **table)
    return {play_text(turn, each.play): each.evs[HAND[hand]] for each in prices.options}


def cost(hand, line, play, **table):
    found = evs(hand, line, to=float(play[1:]) if play[0] == "r" else None, **table)
    return max(found.values()) - found[play]


def entering(turn, rake=NO_RAKE):
    prices = price_preflop(turn.state, turn.player, rake)
    return 100 * (1 - prices.range_share(prices.options[0]))


def going_on(line, stacks=(100,) * 6, rake=NO_RAKE):
    return entering(parse_turn(line, stacks=stacks), rake)


@pytest.mark.parametrize(
    ("hand", "line", "play", "least"),
    [
        ("AA", "c", "f", 6),
        ("QQ", "r2.5", "f", 2),
        ("72o", "r2.5 r8 f f f f", "c", 1.5),
        ("72o", "", "a", 8),
        ("72o", "r2.5 r7.5 f f f f", "a", 3),
        ("72o", "f f f r2 f", "a", 3),
        ("AA", "", "a", 2),
        ("AA", "f f f r2.5 f", "c", 2),
        ("72o", "", "c", 0.3),
        ("KK", "r2.5 r8 r22 f f f a f", "f", 3),
    ],
)
def test_a_plain_error_is_costly(hand, line, play, least):
    assert cost(hand, line, play) > least


def test_every_ordinary_size_of_open_is_right_and_a_huge_one_is_not():
    for hand in ("AA", "AJs", "88"):
        assert max(cost(hand, "f f", f"r{to}") for to in (2, 2.2, 3)) <= 0.05
        assert 0.1 < cost(hand, "f f", "r10") < cost(hand, "f f", "r30")
    assert 0.15 < cost("72o", "", "r2") < cost("72o", "", "r3") < cost("72o", "", "r5")


def test_the_big_blind_defends_wider_against_a_smaller_open_a_later_one_and_without_rake():
    by_size = [going_on(f"f f f r{to} f") for to in (2, 2.5, 3, 4, 6)]
    assert by_size == sorted(by_size, reverse=True) and by_size[0] > 2 * by_size[-1]
    assert going_on("r2.5 f f f f") < by_size[1] > going_on("f f f r2.5 f", rake=ONLINE_RAKE) + 8


@pytest.mark.parametrize(
    ("line", "narrowest", "widest", "unraked"),
    [
        ("", 17.1, 17.7, 18.3),
        ("f", 19.4, 21.8, 24.0),
        ("f f", 26.3, 28.6, 30.6),
        ("f f f", 41.2, 42.3, 42.4),
    ],
)
def test_first_in_ranges_are_about_as_wide_as_strong_players(line, narrowest, widest, unraked):
    """Public solver charts with rake, and Pluribus without."""
    assert narrowest - 2.5 <= going_on(line, rake=ONLINE_RAKE) <= widest + 2.5
    assert going_on(line) == pytest.approx(unraked, abs=3.5)


@pytest.mark.parametrize(
    ("line", "stacks", "rake"),
    [
        ("r3 r9.5", (81, 106), ONLINE_RAKE),
        ("f r2.5 f r8 f", (100, 86, 123, 87, 56), ONLINE_RAKE),
        ("r2.5", (20, 100), NO_RAKE),
        ("f f f f r3", (104, 97, 100, 26, 18, 38), NO_RAKE),
        ("f f f f r2.5", (100, 44, 44, 21, 25, 50), ONLINE_RAKE),
    ],
)
def test_a_size_near_the_charts_does_not_make_a_bluff_of_every_hand(line, stacks, rake):
    """Whole solves with these sizes raise 12% to 31% of hands."""
    _, prices = priced(line, stacks, rake)
    assert sum(prices.range_share(option) for option in prices.options[2:]) < 0.36
    assert all(option.evs[HAND["83o"]] <= 0 for option in prices.options)


def with_antes(stacks, antes):
    state = with_blinds(TableState.before_posting([100 * each for each in stacks], 100), 50)
    return turn_at(state.after(Action(Street.PREFLOP, 1, Move.DEAD, round(100 * antes))), 2)


@pytest.mark.parametrize(
    ("stack", "antes", "rake"),
    [
        (40, 1, NO_RAKE),
        (23, 0.8, NO_RAKE),
        (40, 1.5, NO_RAKE),
        (40, 1, ONLINE_RAKE),
        (5, 1, NO_RAKE),
    ],
)
def test_antes_do_not_make_an_early_seat_open_like_the_button(stack, antes, rake):
    """On a chart or off it. Whole solves open 16% to 26% of hands here."""
    assert 12 < entering(with_antes([stack] * 8, antes), rake) < 34


def test_a_very_short_stack_is_offered_no_open_but_all_in():
    assert list(preflop_plays(with_antes([6] * 6, 1))) == ["f", "c", "a"]


@pytest.mark.parametrize("line", ["f f r2.5 r7.5 f f r19 a", "f f f r2.5 f r11 r24 a"])
def test_an_all_in_five_bet_holds_aces(line):
    turn = parse_turn(line)
    (rival,) = turn.state.rivals(turn.player)
    for rake in (NO_RAKE, ONLINE_RAKE):
        assert preflop_ranges(turn.state, rake)[rival][CELLS[HAND["AA"]].combos[0]] > 0.6


@pytest.mark.parametrize("stacks", [(100,) * 6, (100, 100, 100, 7, 100, 37), (13.5,) * 6])
def test_an_all_in_is_called_by_its_price(stacks):
    turn, prices = priced("f f f a f", stacks, ONLINE_RAKE)
    call = turn.to_call / 100
    pot = turn.state.pot_for(turn.player) / 100 + call
    by_price = prices.equities * (pot - ONLINE_RAKE.of(pot)) - call
    assert prices.options[1].evs == pytest.approx(by_price, abs=0.01 * pot)
    assert line_id(turn) == "all-in:BB:BTN"


def test_players_left_behind_make_a_raise_over_limpers_worth_less():
    assert evs("KTo", "c c")["r4.5"] < evs("KTo", "c c", stacks=(100,) * 5)["r4.5"] - 0.05


@pytest.mark.parametrize("rake", [NO_RAKE, ONLINE_RAKE])
def test_a_limper_who_may_re_raise_is_not_raised_with_any_hand(rake):
    for line, most in (("f f f f c", 0.55), ("c f f", 0.38), ("c f f f f", 0.25)):
        _, prices = priced(line, rake=rake)
        assert 0.05 < prices.range_share(prices.options[-2]) < most


def test_a_short_all_in_is_called_far_wider_than_a_deep_one():
    assert going_on("f f f a f", (10,) * 6) > 15 > 8 > going_on("f f f a f") > 2


def test_antes_widen_an_open_and_a_straddle_doubles_its_size():
    plain = with_blinds(TableState.before_posting([10_000] * 6, 100), 50)
    with_ante = plain.after(Action(Street.PREFLOP, 1, Move.DEAD, 100))
    assert entering(turn_at(with_ante, 2)) > entering(turn_at(plain, 2)) + 3
    straddled = plain.after(Action(Street.PREFLOP, 2, Move.BLIND, 200))
    assert preflop_plays(turn_at(straddled, 3))["r"].to == 500


def test_a_higher_rake_than_any_chart_is_solved_for():
    assert going_on("f f f r2.5 f", rake=Rake(0.12, 10)) < going_on(
        "f f f r2.5 f", rake=ONLINE_RAKE
    )


def test_plays_off_the_equilibrium_leave_plausible_ranges():
    def weights(line, player):
        found = preflop_ranges(parse_turn(line).state, ONLINE_RAKE)[player]
        return found.mean(), {name: found[CELLS[i].combos[0]] for name, i in HAND.items()}

    width, limps = weights("c", 2)
    assert 0.25 < width < 0.45 and limps["98s"] > limps["AA"] > limps["72o"] > 0
    width, calls = weights("r2.5 c", 3)
    assert 0.04 < width < 0.12 and calls["99"] > 20 * calls["72o"]
    width, shoves = weights("a", 2)
    assert 0.03 < width < 0.1 and shoves["AKs"] > 20 * shoves["76s"]


def random_table(rng):
    count = rng.randint(2, 10)
    stacks = [
        rng.choice([10_000, rng.randint(30, 900), rng.randint(900, 60_000)]) for _ in range(count)
    ]
    state = TableState.before_posting(stacks, 100)
    if rng.random() < 0.3:
        for player in range(count):
            state = state.after(Action(Street.PREFLOP, player, Move.ANTE, 10))
    state = with_blinds(state, rng.choice([50, 50, 40]))
    if count > 3 and state.stacks[2] > 200 and rng.random() < 0.3:
        state = state.after(Action(Street.PREFLOP, 2, Move.BLIND, rng.choice([100, 200])))
    return state


MORE_SEEDS = [pytest.param(seed, marks=pytest.mark.slow) for seed in range(7, 20)]


@pytest.mark.parametrize("seed", [*range(1, 7), *MORE_SEEDS])
def test_every_turn_of_a_wild_hand_gets_sound_prices(seed):
    rng = Random(seed)
    state, rake = random_table(rng), rng.choice([NO_RAKE, ONLINE_RAKE])
    while (player := next_to_act(state)) is not None:
        turn, to = turn_at(state, player), None
        if not turn.raise_refusal:
            to = turn.legal_size(turn.least_raise * rng.uniform(1, 3))
        prices = price_preflop(state, player, rake, to)
        plays = [option.play for option in prices.options]
        assert not any(map(turn.refusal, plays)) and len(set(plays)) == len(plays)
        assert sum(option.frequencies for option in prices.options) == pytest.approx(1)
        table = np.array([option.evs for option in prices.options]) * state.big_blind
        most = state.pot + sum(state.stacks[rival] for rival in state.rivals(player))
        assert -1.05 * state.stacks[player] <= table.min() and table.max() <= most
        best = table.max(axis=0)
        assert best[HAND["AA"]] > max(best[HAND["72o"]], 0)
        raises = [Play(turn.aggressive, to), plays[-1]] if to else []
        state = after_play(turn, rng.choice([*plays[:2] * 2, Play(turn.passive), *raises]))
    assert all(0 < each.min() <= each.max() == 1 for each in preflop_ranges(state, rake))


def test_there_is_no_price_after_the_flop_or_for_an_illegal_size():
    turn = parse_turn("f f f r2.5 f c / Ks7h2d")
    with pytest.raises(IllegalActionError, match="no decision"):
        price_preflop(turn.state, turn.player, NO_RAKE)
    with pytest.raises(IllegalActionError, match="smallest raise"):
        priced("", to=1.5)


def test_a_charted_line_needs_no_compiled_code():
    script = (
        "import sys; from trainer.analysis.preflop import chart, line;"
        "chart.PreflopChart(line.first_turn(9, 100), chart.Rake());"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
