import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from tests.poker.plain import rank_hand
from tests.reference import reference_rows
from trainer.core.cards import cards_text, parse_cards
from trainer.core.errors import ImpossibleInputError
from trainer.poker.audit.chain import Call, Mark
from trainer.poker.audit.outs import Standing
from trainer.poker.audit.outs_audit import audit_outs
from trainer.poker.audit.spot import parse_spot
from trainer.poker.audit.spot_dealer import deal_spot
from trainer.poker.audit.verdicts import Topic
from trainer.poker.equity.calculator import range_equity
from trainer.poker.ranges.hand_range import COMBOS
from trainer.poker.ranges.notation import parse_range


def audit(spot, opponent=None):
    result = audit_outs(parse_spot(spot), opponent and parse_range(opponent))
    return result.chain, {verdict.topic: verdict.text for verdict in result.verdicts}


def cards_of(rated):
    return tuple(sorted(each.card for each in rated))


@pytest.mark.parametrize("row", reference_rows("poker/outs.csv"), ids=lambda row: row["hand"])
def test_against_a_known_hand_the_clean_outs_are_the_reference_outs(row):
    chain, _ = audit(f"{row['hand']} on {row['board']} vs {row['against']} pot 3 call 1")
    assert cards_of(chain.marked(Mark.CLEAN)) == parse_cards(row["outs"])
    other_side, _ = audit(f"{row['against']} on {row['board']} vs {row['hand']} pot 3 call 1")
    assert cards_of(other_side.feared) == tuple(sorted(parse_cards(row["outs"] + row["ties"])))


def test_times_four_misleads_when_the_call_buys_one_card():
    spot = "6h2h on AhKh9c pot 150 call 50"
    chain, said = audit(spot, "AsQs,AdQd")
    assert (chain.multiplier, chain.discounted_outs, chain.shortcut) == (2, 9, 0.18)
    assert (chain.hit_chance, chain.priced_equity) == pytest.approx((9 / 47, 9 / 45))
    assert (chain.ev, chain.implied_needed) == pytest.approx((-10, 50))
    assert (chain.call, chain.settled) == (Call.DEPENDS, False)
    assert all(words in said[Topic.TRAP] for words in ("Times 4 does not apply", "+22", "−10"))

    chain, said = audit(spot + " all-in", "AsQs,AdQd")
    assert (chain.multiplier, chain.call, chain.settled) == (4, Call.RIGHT, True)
    assert Topic.TRAP not in said


def test_tainted_outs_turn_a_textbook_call_into_a_fold():
    chain, said = audit("AhKh on Qh7h2c vs 7s7d pot 150 call 100 all-in")
    assert cards_text(cards_of(chain.marked(Mark.TAINTED))) == "2hKcKdKsAcAdAs"
    assert chain.marked(Mark.TAINTED)[0].spoiled_by == "a full house"
    assert (chain.textbook_shortcut, chain.call) == (0.6, Call.WRONG)
    assert "says call" in said[Topic.TRAP]


def test_the_textbook_can_also_miss_a_call():
    chain, said = audit("6s5s on Ks9d2h vs AdQh pot 100 call 20 all-in")
    assert (chain.textbook_outs, len(chain.marked(Mark.CLEAN))) == ((), 6)
    assert "says fold" in said[Topic.TRAP]


def test_a_backdoor_flush_is_worth_about_one_out_and_only_with_two_cards():
    chain, _ = audit("8s3s on KsQd2h vs AdKh pot 100 call 5 all-in")
    assert [out.makes for out in chain.outs] == ["a flush draw"] * 10
    assert chain.discounted_outs == pytest.approx(45 / 44)
    assert replace(chain, spot=replace(chain.spot, all_in=False)).discounted_outs == 0


def test_a_card_that_improves_only_the_board_is_no_out():
    chain, _ = audit("AsKd on 7h7c2d pot 100 call 50", "88-QQ")
    assert cards_text(cards_of(chain.outs)) == "KcKhKsAcAdAh"


def test_a_hand_that_is_ahead_is_told_so():
    chain, said = audit("7s7d on Qh7h2c vs AhKh pot 150 call 50")
    assert (chain.standing, chain.outs, len(chain.feared)) == (Standing.AHEAD, (), 8)
    assert "already ahead" in said[Topic.STANDING]
    assert said[Topic.FEARS] == "Fear 8 cards, which can give them a flush."
    assert not {Topic.OUTS, Topic.RULE, Topic.TRAP} & set(said)


def test_the_river_is_a_plain_price():
    chain, said = audit("9s9d on Kh7h2c3s4d pot 150 call 50", "KQs,AhQh,QhJh")
    assert (chain.equity, chain.ev) == pytest.approx((0.4, 30))
    assert (chain.outs, chain.call, said[Topic.PRICE][-5:]) == ((), Call.RIGHT, "Call.")
    assert "must work 33%" in said[Topic.BETTOR]


def test_figures_against_a_weighted_range_match_other_methods():
    opponent, rng = parse_range("TT+:0.5,AQs+,KJo:0.25,76s,55"), np.random.default_rng(5)
    for spot in (deal_spot(rng) for _ in range(8)):
        chain = audit_outs(spot, opponent).chain
        players = [parse_range(cards_text(spot.hand)), opponent]
        assert chain.equity == pytest.approx(range_equity(players, spot.board, rng=rng).shares[0])
        for out in (out for out in chain.outs if out.mark is not Mark.BACKDOOR):
            board = (*spot.board, out.card)
            live, own = opponent.without([*spot.hand, *board]), rank_hand((*spot.hand, *board))
            theirs = [rank_hand((*COMBOS[i], *board)) for i in live.combos]
            leads = [(own > other) + (own == other) / 2 for other in theirs]
            assert out.worth == pytest.approx(np.average(leads, weights=live.weights[live.combos]))


@pytest.mark.parametrize(
    ("spot", "opponent", "cause"),
    [
        ("AhKh pot 3 call 1", "random", "flop"),
        ("AhKh on Qh7h2c pot 3 call 1", None, "hand or range"),
        ("AhAs on Ad7h2c pot 3 call 1", "AA", "no hand left"),
    ],
)
def test_refusals(spot, opponent, cause):
    with pytest.raises(ImpossibleInputError, match=cause):
        audit(spot, opponent)


def test_only_the_kernels_import_numba():
    names = "audit.outs_audit audit.spot_dealer equity.calculator equity.warm_up ranges.contents"
    names += " opponents.opponent_read ranges.presets"
    modules = ", ".join(f"trainer.poker.{name}" for name in names.split())
    script = f"import sys, {modules}; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
