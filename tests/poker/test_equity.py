import numpy as np
import pytest

from tests.poker import plain
from tests.reference import reference_rows
from trainer.core.cards import DECK, parse_cards
from trainer.core.errors import ImpossibleInputError
from trainer.poker.equity import exact
from trainer.poker.equity.calculator import next_card_equity, range_equity
from trainer.poker.equity.showdown import Equity
from trainer.poker.ranges.deals import list_deals, live_ranges, merge_alike
from trainer.poker.ranges.hand_range import COMBOS
from trainer.poker.ranges.notation import parse_range


def ranges_of(players):
    return [parse_range(text) for text in players.split("|")]


def equity(players, board="", dead="", **options):
    rng = np.random.default_rng(7)
    cards = parse_cards(board), parse_cards(dead)
    return range_equity(ranges_of(players), *cards, rng=rng, **options)


def plain_equity(players, board, dead):
    held = [{COMBOS[i]: hands.weights[i] for i in hands.combos} for hands in ranges_of(players)]
    return plain.equity(held, board, dead)


def assert_within_error(result, expected):
    for share, error, true in zip(result.shares, result.standard_errors, expected, strict=True):
        assert share == pytest.approx(true, abs=4 * error + 1e-12)


@pytest.mark.parametrize(
    "row",
    reference_rows("poker/equity.csv"),
    ids=lambda row: f"{row['players'][:30]} {row['board']}",
)
def test_reference_equities(row):
    # The four preflop rows against `random` take seconds each, so here they test the sampler.
    seconds = 0 if "random" in row["players"] and not row["board"] else 5
    result = equity(
        row["players"], row["board"], row["dead"], exact_seconds=seconds, samples=50_000
    )
    expected = list(map(float, row["equities"].split("|")))
    if seconds:
        assert result.exact
        assert result.shares == pytest.approx(expected, abs=1e-9)
    else:
        assert_within_error(result, expected)


WEIGHTED = "AA:0.5,AKs,KhQh:0.25|KK:0.75,AKs:0.1,AQs"
LOW_CARDS = DECK[:36]


@pytest.mark.parametrize(
    ("players", "board", "dead"),
    [
        (WEIGHTED, "Kd9h8h2c", ()),
        (WEIGHTED, "Jh9h8h", DECK[:24]),
        ("AKs,QQ:0.3|AQs,KQs:0.5|AJs:0.2,KJs", "Th9h2c3d", DECK[8:28]),
        ("AKs:0.5,AQs|AKs,KQs:0.3", "", (*LOW_CARDS, *parse_cards("JcJdJhJs"))),
        ("AKs,AhQh:0.5|KQs,AJs:0.3", "", (*LOW_CARDS, *parse_cards("JcJdQs"))),
    ],
)
def test_every_method_agrees_with_the_plain_twin(players, board, dead):
    board = parse_cards(board)
    expected = plain_equity(players, board, dead)
    table = exact.EquityTable(live_ranges(ranges_of(players), [*board, *dead]), board, dead)
    deals, reports = list_deals(table.ranges), []
    if board:
        tallies = [exact.by_showdowns(table, deals, reports.append)]
    else:
        tallies = [exact.by_match_ups(table, merge_alike(deals, dead), reports.append)]
    if len(table.ranges) == 2:
        tallies.append(exact.by_sweep(table, reports.append))
    for result in map(Equity.from_tally, tallies):
        np.testing.assert_allclose([result.shares, result.wins, result.ties], expected, atol=1e-12)
    rng = np.random.default_rng(1)
    sampled = range_equity(table.ranges, board, dead, rng=rng, exact_seconds=0, samples=50_000)
    assert_within_error(sampled, expected[0])


def test_the_standard_error_is_the_true_spread_when_ranges_clash():
    players, board = "AA,KK,72s:0.1|AK,QQ:0.2|A2s+,KQ", parse_cards("Ad7c2hKs")
    true = range_equity(ranges_of(players), board, rng=None).shares
    ranges, rng = ranges_of(players), np.random.default_rng(3)
    runs = [range_equity(ranges, board, rng=rng, exact_seconds=0, samples=2000) for _ in range(100)]
    misses = np.array([np.subtract(run.shares, true) / run.standard_errors for run in runs])
    assert np.abs(misses.mean(axis=0)).max() < 0.35
    assert misses.std(axis=0) == pytest.approx([1, 1, 1], abs=0.25)


def test_nine_narrow_ranges_are_sampled_fairly():
    assert_within_error(equity("|".join(["5%"] * 9), samples=30_000), [1 / 9] * 9)


@pytest.mark.parametrize(
    ("players", "board", "cause"),
    [
        ("AA|", "", "Player 2's range is empty"),
        ("AA|KK", "AsAhAd", r"Player 1's range has no hand left.*As Ah Ad"),
        ("AA|AA|AA", "", "players 1, 2 and 3 cannot be dealt"),
        ("random|A2+|A2+|A2+|A2+|A2+", "", "players 2, 3, 4, 5 and 6 cannot be dealt"),
        ("AsKs,AhKh|AsKh,AhKs", "", "cannot be dealt together"),
        ("AsKs|AsQs", "", "ace of spades"),
        ("|".join(["AA"] * 10), "", "2 to 9 players"),
    ],
)
def test_impossible_ranges_say_so(players, board, cause):
    with pytest.raises(ImpossibleInputError, match=cause):
        equity(players, board)


def test_sampling_gives_up_on_ranges_that_the_quick_checks_miss():
    with pytest.raises(ImpossibleInputError, match="dealt together"):
        equity("AA,AK|AA,AK|AA,KK|KK,AK|AA,KK,AK" + "|random" * 4)
    with pytest.raises(ImpossibleInputError, match="seldom or never"):
        equity("|".join(["22+"] * 9), dead="2c3c4c5c6c7c8c9cTcJcQcKcAc2d2h3d3h4d4h5d5h6d6h")


@pytest.mark.parametrize(
    ("players", "board"),
    [("20%|30%", ""), ("AsKs|20%", ""), ("5%|5%|5%", "Qh7h2c"), ("random|random|random", "")],
)
def test_progress_rises_and_cancels(players, board):
    reports = []

    def progress(done):
        reports.append(done)
        if len(reports) == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        equity(players, board, progress=progress)
    assert 0 <= reports[0] <= reports[1] <= reports[2] < reports[3] < 0.5


def test_equity_after_each_next_card():
    board = parse_cards("Jh7h2c")
    after = next_card_equity(ranges_of("AhKh|QsQd"), board, rng=None)
    assert len(after) == 45
    assert after[parse_cards("3s")[0]].shares[0] == pytest.approx(0.340909090909)
    assert np.mean([result.shares[0] for result in after.values()]) == pytest.approx(0.544444444444)


def test_a_card_that_the_range_always_holds_cannot_come_next():
    after = next_card_equity(ranges_of("7c7d|AsKs,AsQs"), parse_cards("Jh7h2c3d"), rng=None)
    assert set(DECK) - set(after) == set(parse_cards("7c7dJh7h2c3dAs"))
