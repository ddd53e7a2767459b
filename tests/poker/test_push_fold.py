from itertools import product
from random import Random

import numpy as np
import pytest

from tests.reference import reference_rows
from trainer.core.errors import ImpossibleInputError
from trainer.poker.equity.showdown import hand_equity
from trainer.poker.push_fold.equilibrium import Blind, solve_push_fold
from trainer.poker.push_fold.match_ups import half_pots_won, match_ups
from trainer.poker.ranges.hand_range import CELLS, COMBOS

PLACES = {str(cell): place for place, cell in enumerate(CELLS)}


@pytest.mark.parametrize("row", reference_rows("poker/push_fold.csv"), ids=lambda r: r["stack_bb"])
def test_it_matches_the_reference(row):
    solved = solve_push_fold(float(row["stack_bb"]))
    for blind, column in zip(Blind, ("push_percent", "call_percent"), strict=True):
        assert 100 * solved.charts[blind].share == pytest.approx(float(row[column]), abs=0.05)
    assert solved.value == pytest.approx(float(row["small_blind_ev_bb"]), abs=2e-6)


def test_the_bundled_table_is_what_the_evaluator_counts():
    (deals, equity), rng = match_ups(), Random(1)
    assert deals.sum() == 1326 * 1225
    for _ in range(25):
        mine, theirs = rng.sample(range(169), 2)
        pots = half_pots_won(CELLS[mine], CELLS[theirs]) / 2 / 1_712_304
        assert equity[mine, theirs] == pytest.approx(pots / deals[mine, theirs], abs=1e-12)


@pytest.mark.parametrize(("mine", "theirs"), [("AKs", "QQ"), ("A5o", "A4s"), ("76s", "87s")])
def test_a_match_up_is_the_mean_of_every_deal(mine, theirs):
    place = PLACES[mine], PLACES[theirs]
    deals = [(COMBOS[a], COMBOS[b]) for a, b in product(*(CELLS[each].combos for each in place))]
    shares = [hand_equity(deal).shares[0] for deal in deals if len({*deal[0], *deal[1]}) == 4]
    assert match_ups().deals[place] == len(shares)
    assert match_ups().equity[place] == pytest.approx(np.mean(shares), abs=1e-12)


@pytest.mark.parametrize("stack", [1, 1.5, 2.25, 7.3, 12, 25])
def test_no_hand_gains_by_leaving_its_chart(stack):
    """Each hand is priced again, one opposing hand at a time."""
    (deals, equity), charts = match_ups(), solve_push_fold(stack).charts
    pushes, calls = (charts[blind].plays for blind in Blind)
    for hand in range(169):
        showdowns = [stack * (2 * share - 1) for share in equity[hand]]
        outcomes = [c * won + (1 - c) for c, won in zip(calls, showdowns, strict=True)]
        gains = {
            Blind.SMALL: np.average(outcomes, weights=deals[hand]) + 0.5,
            Blind.BIG: np.average(showdowns, weights=deals[hand] * pushes) + 1,
        }
        for blind, gain in gains.items():
            assert charts[blind].gains[hand] == pytest.approx(gain, abs=1e-9)
            assert max(gain, 0) - charts[blind].plays[hand] * gain < 1e-3


@pytest.mark.parametrize("stack", [0.9, 25.1, float("nan")])
def test_other_stacks_are_refused(stack):
    with pytest.raises(ImpossibleInputError, match="from 1 to 25"):
        solve_push_fold(stack)
