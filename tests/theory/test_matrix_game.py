from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from trainer.core.errors import ImpossibleInputError, TrainerError
from trainer.theory.matrix_game import COIN_GAME, ROCK_PAPER_SCISSORS, MatrixGame, solve
from trainer.theory.mixes import Mixes, with_share
from trainer.theory.typed_game import TypedGame, exact_text, parse_payoff


def game_of(payoffs):
    return MatrixGame.of("abcdefghi"[: len(payoffs)], "stuvwxyz"[: len(payoffs[0])], payoffs)


@st.composite
def games(draw):
    """Few different payoffs, so that ties and dominated moves are common."""
    width, reach = draw(st.integers(1, 8)), draw(st.sampled_from([1, 2, 50]))
    line = st.lists(st.integers(-reach, reach), min_size=width, max_size=width)
    return game_of(draw(st.lists(line, min_size=1, max_size=8)))


def test_the_coin_game():
    mix = (Fraction(3, 8), Fraction(5, 8))
    assert solve(COIN_GAME) == (mix, mix, Fraction(-1, 8))
    assert solve(COIN_GAME.swapped()).value == Fraction(1, 8)


def test_rock_paper_scissors():
    thirds = (Fraction(1, 3),) * 3
    assert solve(ROCK_PAPER_SCISSORS) == (thirds, thirds, 0)


@pytest.mark.parametrize(
    ("payoffs", "value"),
    [
        ([[5]], 5),
        ([[3, -1, 2]], -1),
        ([[3], [-1], [4]], 4),
        ([[0, 0], [0, 0]], 0),
        ([[4, 0], [1, 3], [0, -1]], 2),
        ([[1, -1], [1, -1], [-1, 1]], 0),
        ([[10**12, 0], [0, Fraction(1, 10**12)]], Fraction(10**12, 10**24 + 1)),
    ],
)
def test_degenerate_games(payoffs, value):
    assert solve(game_of(payoffs)).value == value


@given(games())
def test_neither_player_can_gain_by_changing(game):
    rows, columns, value = solve(game)
    payoffs = np.array(game.payoffs, object)
    assert sum(rows) == sum(columns) == 1 and min(rows + columns) >= 0
    assert min(np.array(rows) @ payoffs) == value == max(payoffs @ np.array(columns))
    mixes = Mixes(game, solve(game))
    assert mixes.reply_to_rows.exploitability == mixes.reply_to_columns.exploitability == 0


@given(st.floats(0, 1), st.floats(0, 1))
def test_the_coin_games_ev(p, q):
    mixes = Mixes(COIN_GAME, solve(COIN_GAME))
    mixes.rows, mixes.columns = with_share(mixes.rows, 0, p), with_share(mixes.columns, 0, q)
    assert mixes.ev == approx(8 * p * q - 3 * p - 3 * q + 1, abs=1e-12)


def test_best_responses_and_exploitability():
    mixes = Mixes(COIN_GAME, solve(COIN_GAME))
    assert mixes.reply_to_rows == (("Heads", "Tails"), 0)
    mixes.rows = mixes.columns = np.array([0.5, 0.5])
    assert mixes.reply_to_rows == (("Tails",), approx(3 / 8))
    assert mixes.reply_to_columns == (("Heads",), approx(5 / 8))
    line = mixes.slice(0)
    assert line.shares[line.against_best_reply.argmax()] == 3 / 8
    assert line.against_mix[[0, -1]].tolist() == approx([-0.5, 0.5])


def test_a_share_is_taken_from_the_others_in_proportion():
    assert with_share(np.array([0.2, 0.2, 0.6]), 0, 0.6).tolist() == approx([0.6, 0.1, 0.3])
    assert with_share(np.array([1.0, 0, 0]), 0, 0.5).tolist() == [0.5, 0.25, 0.25]
    assert with_share(np.array([1.0]), 0, 0.5).tolist() == [1]


def test_a_ragged_or_large_game_is_refused():
    for payoffs in ([[1, 2], [3]], [[1]] * 9):
        with pytest.raises(ImpossibleInputError):
            game_of(payoffs)


@pytest.mark.parametrize("text", ["-1/8", " − 1 / 8 ", "-0.125", "-0,125", "–.125", "-1.25E-1"])
def test_ways_to_type_a_payoff(text):
    assert parse_payoff(text) == Fraction(-1, 8)


@pytest.mark.parametrize(
    "text",
    ["", "x", "nan", "inf", "1/0", "--2", "1/", "1/2/3", "1 1/2", "1e99", "1/1e-99", "9" * 999],
)
def test_what_is_not_a_payoff(text):
    with pytest.raises(TrainerError, match="A payoff"):
        parse_payoff(text)


def test_exact_text():
    values = [
        Fraction(-1, 8),
        Fraction(0),
        Fraction(1200),
        Fraction(1000, 3001),
        Fraction(-(10**12)),
    ]
    assert list(map(exact_text, values)) == ["−1/8", "0", "1,200", "0.3332", "−1.000e12"]


@pytest.mark.parametrize(
    "text",
    [
        "1\t-2\t3\r\n4\t5\t6\r\n",
        "1 -2 3\n4  5 6",
        "1;-2;3\n4;5;6",
        "1,-2,3\n4,5,6",
        "1, -2, 3\n4, 5, 6",
        "\tLeft\tMid\tRight\nTop\t1\t-2\t3\nLow\t4\t5\t6\n",
    ],
)
def test_pasting_a_block(text):
    typed = TypedGame.of(COIN_GAME)
    typed.paste(text, 1, 1)
    assert typed.game().payoffs == ((1, -2, 3), (4, 5, 6))


@pytest.mark.parametrize("text", ["", "some other words", "1 " * 9, "1\n" * 100_000], ids=len)
def test_a_refused_paste_changes_nothing(text):
    typed = TypedGame.of(COIN_GAME)
    with pytest.raises(TrainerError):
        typed.paste(text, 0, 0)
    assert typed.game() == COIN_GAME


def test_shrinking_and_growing_again_loses_no_payoffs():
    typed = TypedGame.of(COIN_GAME)
    typed.resize(1, 1)
    typed.resize(2, 3)
    assert typed.game().payoffs == ((3, -2, 0), (-2, 1, 0))
