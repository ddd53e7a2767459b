"""The live hold'em table: how quickly its opponents answer, and how they really play."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, quantiles, stdev

from trainer.benchmark.figures import Measurement, seconds
from trainer.poker.bots.simulation import duplicate_match, play_hands, ring_of
from trainer.poker.bots.styles import table_types
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.positions import TABLE_SIZES
from trainer.poker.opponents.opponent_types import OpponentType, default_thresholds
from trainer.poker.opponents.statistics import Counts

TIMED_HANDS, STYLE_HANDS, MATCH_DEALS = 30, 2000, 1500
_TIGHT = OpponentType.TIGHT_AGGRESSIVE


def measure() -> Iterator[Measurement]:
    yield from _speed()
    for seats in TABLE_SIZES:
        yield from _styles(seats)
    for rival in (OpponentType.CALLING_STATION, OpponentType.MANIAC):
        yield from _match(rival)


def _speed() -> Iterator[Measurement]:
    """Every decision of the opponents at a nine-seat table is timed."""
    rng = Random(1)
    ring = ring_of((table_types() * 2)[:9], rng)
    list(play_hands(ring, 30, rng))
    times: list[float] = []
    for _ in range(TIMED_HANDS):
        seating = ring.seating()
        dealer, seats = Dealer(seating, rng), [ring.seats[each.seat] for each in seating.players]
        while (turn := dealer.turn) and (bot := seats[turn.player].bot):
            times.append(seconds(lambda: dealer.play(bot.decide(turn))))  # noqa: B023
        ring.settle(dealer.record())
    cuts = quantiles(times, n=100)
    yield Measurement("Opponent's play, median", cuts[49] * 1000, "ms", 20)
    yield Measurement("Opponent's play, 99th percentile", cuts[98] * 1000, "ms", 20)


def _styles(seats: int) -> Iterator[Measurement]:
    rng, kinds = Random(seats), table_types()
    tables: Sequence[Sequence[OpponentType]] = [(kinds * 2)[:seats]]
    if seats == 2:
        tables = [kinds[:2], kinds[2:4], [kinds[4], _TIGHT]]
    seen: dict[OpponentType, Counts] = {}
    for table in tables:
        ring = ring_of(table, rng)
        list(play_hands(ring, STYLE_HANDS, rng))
        for seat in ring.seats:
            seen.setdefault(seat.kind, seat.counts)
    in_band = 0
    for kind, counts in seen.items():
        vpip, pfr = counts.vpip.share, counts.pfr.share
        in_band += default_thresholds(seats).classify(vpip, pfr) is kind
        yield Measurement(f"{kind.label}, {seats} seats, VPIP", vpip * 100, "%")
        yield Measurement(f"{kind.label}, {seats} seats, PFR", pfr * 100, "%")
    yield Measurement(f"Types within their band, {seats} seats", in_band, "types", len(kinds), True)


def _match(rival: OpponentType) -> Iterator[Measurement]:
    results = duplicate_match(_TIGHT, rival, MATCH_DEALS, 1)
    name = f"Tight player against the {rival.label.lower()}"
    yield Measurement(name, fmean(results) * 100, "bb/100", 0, higher_is_better=True)
    yield Measurement(
        f"{name}, standard error", stdev(results) / len(results) ** 0.5 * 100, "bb/100"
    )
