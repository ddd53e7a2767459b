"""The speed of the poker engine, on one core."""

from collections.abc import Iterator
from math import comb

import numpy as np

from trainer.benchmark.figures import Measurement, median_seconds, seconds
from trainer.core.cards import parse_cards
from trainer.poker.audit.outs_audit import audit_outs
from trainer.poker.audit.spot import parse_spot
from trainer.poker.equity.calculator import range_equity
from trainer.poker.equity.showdown import hand_equity
from trainer.poker.hands.evaluator_kernel import count_hands
from trainer.poker.ranges.hand_range import Range
from trainer.poker.ranges.notation import parse_range

# 294 and 268 combinations: the ranges on which other engines were timed.
_OPENER = "22+,A2s+,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,ATo+,KTo+,QJo,JTo"
_CALLER = "JJ-22,AQs-A2s,K6s+,Q8s+,J8s+,T7s+,97s+,86s+,75s+,64s+,54s,AJo-ATo,KJo+,QJo"


def measure() -> Iterator[Measurement]:
    rng = np.random.default_rng(0)

    count_hands(5)
    rate = comb(52, 7) / seconds(lambda: count_hands(7)) / 1e6
    yield Measurement("Poker: all seven-card hands", rate, "million hands/s", higher_is_better=True)

    hands = [parse_cards("AsKs"), parse_cards("QdQc")]
    took = median_seconds(lambda: hand_equity(hands), 21)
    yield Measurement("Poker: hand against hand, preflop", 1000 * took, "ms", 10)

    ranges, flop = [parse_range(_OPENER), parse_range(_CALLER)], parse_cards("Td9d6h")
    took = median_seconds(lambda: range_equity(ranges, flop, rng=rng), 11)
    yield Measurement("Poker: range against range, flop", 1000 * took, "ms", 30)
    took = seconds(lambda: range_equity(ranges, rng=rng, exact_seconds=60))
    yield Measurement("Poker: range against range, preflop", took, "s", 5)

    range_equity(ranges, rng=rng, exact_seconds=0, samples=1000)
    took = seconds(lambda: range_equity(ranges * 3, rng=rng))
    yield Measurement("Poker: six ranges, sampled", took, "s")

    spot = parse_spot("9h8h on Th7c2h pot 150 call 50")
    took = median_seconds(lambda: audit_outs(spot, Range(1)), 11)
    yield Measurement("Poker: outs audit against any two cards", 1000 * took, "ms", 100)
