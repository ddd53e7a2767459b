import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.core.cards import DECK, parse_cards
from trainer.core.errors import TrainerError
from trainer.poker.game.positions import TABLE_SIZES
from trainer.poker.hands.evaluator import pack
from trainer.poker.hands.runouts import Boards
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.ranges.contents import range_contents
from trainer.poker.ranges.hand_range import CELLS, GRID, Range
from trainer.poker.ranges.hand_ranking import compute_hand_ranking, hand_ranking, top_range
from trainer.poker.ranges.notation import parse_range, range_text
from trainer.poker.ranges.presets import opening_ranges, type_ranges


@pytest.mark.parametrize(
    ("text", "size", "printed"),
    [
        ("AK", 16, "AKs,AKo"),
        ("ka", 16, "AKs,AKo"),
        ("ATs+", 16, "ATs+"),
        ("77-JJ", 30, "JJ-77"),
        ("A5s – a2S", 16, "A5s-A2s"),
        ("T9s-54s", 24, "T9s,98s,87s,76s,65s,54s"),
        ("J9o-86o", 48, "J9o,T8o,97o,86o"),
        ("T9s+", 20, "AKs,KQs,QJs,JTs,T9s"),
        ("T8s+", 8, "T8s+"),
        ("1010+; A10s", 34, "TT+,ATs"),
        ("AA:0.5 KK : 50% QQ", 12, "KK+:0.5,QQ"),
        ("AKs,AhKh:0", 3, "AsKs,AdKd,AcKc"),
        ("[A♥ K♥]", 1, "AhKh"),
        ("Ah Kh, QQ,", 7, "QQ,AhKh"),
        ("Random:0.25", 331.5, "random:0.25"),
        ("top 1.4%", 18, "QQ+"),
        ("", 0, ""),
        ("AA,[50.0]KK[/50.0]", 9, "AA,KK:0.5"),
        ("[25%]AKs, AQs[/25%] [12,5]Ah Kd[/12,5]", 2.125, "AQs+:0.25,AhKd:0.125"),
        ("[50]QQ+[/50],AA", 12, "AA,KK-QQ:0.5"),
        ("AA:1.0000001,KK:0.0000001,QQ:3.2E-09", 6.000012, "AA,KK-QQ:0.000001"),
        ("ＡＡ，ＫＫ：０．５　ＡＫｓ、２２", 19, "AA,KK:0.5,22,AKs"),
    ],
)
def test_notation(text, size, printed):
    hands = parse_range(text)
    assert (hands.size, range_text(hands)) == (size, printed)


@pytest.mark.parametrize(
    "token",
    ["AXs", "AAs", "AK++", "A5s-K2s", "A5s-A2o", "AA-AK", "JJ-", "AA:2", "AA:x", "AA:", "[50]",
     "AhAh", "Ah", "AhKhQh", "101%", ":1", "AKs+-A2s"],
)  # fmt: skip
def test_a_bad_token_is_named(token):
    with pytest.raises(TrainerError) as refusal:
        parse_range(f"22,{token},33")
    assert f"'{token}'" in str(refusal.value)


@pytest.mark.parametrize("text", ["[50]KK", "[50]KK[/25]", "[150]KK[/150]", "[50][25]KK[/25][/50]"])
def test_a_group_with_a_wrong_weight_is_refused(text):
    with pytest.raises(TrainerError, match="weight"):
        parse_range(text)


def test_overlong_text_is_refused():
    with pytest.raises(TrainerError, match="at most 100,000"):
        parse_range("AA," * 40_000)


@given(st.text("AKT952so+-:,%[/] .0h♥İſK", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        hands = parse_range(text)
    except TrainerError as refusal:
        assert "\n" not in str(refusal)
    else:
        assert parse_range(range_text(hands)) == hands


@pytest.mark.parametrize("seed", range(8))
def test_text_parses_back(seed):
    rng = np.random.default_rng(seed)
    hands = Range(rng.random(1326) if seed == 0 else 0)
    for weight in (1, 0.5, 0.000001)[: seed % 4]:
        hands = hands.painted([cell for cell in CELLS if rng.random() < 0.6], weight)
    hands = hands.without(DECK[seed : seed + seed // 4])
    assert parse_range(range_text(hands)) == hands


def test_the_grid():
    assert [str(GRID[r][c]) for r, c in [(0, 0), (0, 1), (1, 0), (12, 11)]] == [
        "AA",
        "AKs",
        "AKo",
        "32o",
    ]
    grid = parse_range("AA:0.5,AhKh,32o").grid()
    assert (grid[0][0], grid[0][1], grid[12][11], np.sum(grid)) == (0.5, 0.25, 1, 1.75)


def test_top_ranges_nest_and_are_the_size_asked_for():
    tops = [top_range(points / 100) for points in range(101)]
    assert [top.share for top in tops] == pytest.approx(np.arange(101) / 100, abs=0.005)
    assert (np.diff([top.weights for top in tops], axis=0) >= 0).all()


def test_the_stored_ranking_is_what_random_boards_give():
    rng = np.random.default_rng(0)
    dealt = [pack(DECK[i] for i in rng.permutation(52)[:5]) for _ in range(6000)]
    sampled = compute_hand_ranking([Boards(*np.array(dealt).T.copy(), np.ones(len(dealt)))])
    moves = [abs(sampled.index(cell) - place) for place, cell in enumerate(hand_ranking())]
    assert len(set(hand_ranking())) == 169
    assert np.mean(moves) < 2.5
    assert max(moves) < 12


def test_six_seat_opens_have_the_usual_widths():
    usual = {"UTG": (15, 18), "HJ": (18, 22), "CO": (26, 30), "BTN": (42, 50), "SB": (35, 44)}
    assert list(opening_ranges(6)) == list(usual)
    for position, (low, high) in usual.items():
        assert low <= 100 * opening_ranges(6)[position].share <= high


@pytest.mark.parametrize("seats", TABLE_SIZES)
def test_presets_cover_the_table(seats):
    opens = [hands.weights for position, hands in opening_ranges(seats).items() if position != "SB"]
    assert len(opening_ranges(seats)) == seats - 1
    assert (np.diff(opens, axis=0) >= 0).all()
    assert set(type_ranges(seats)) == set(OpponentType) - {OpponentType.UNKNOWN}


def test_what_a_range_holds():
    hands = parse_range("AA,77,AQs,KJs:0.5,33")
    contents = range_contents(hands, parse_cards("Qh7h4c"), parse_cards("As2d"))
    assert [(part.label, part.hands.size) for part in contents.made] == [
        ("set", 3), ("overpair", 3), ("top pair", 2), ("underpair", 6),
        ("draw only", 0.5), ("air", 1.5),
    ]  # fmt: skip
    assert sum(part.share for part in contents.made) == pytest.approx(1)
    assert (contents.draws[0].label, range_text(contents.draws[0].hands)) == (
        "flush draw",
        "KhJh:0.5",
    )
