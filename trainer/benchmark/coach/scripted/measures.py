"""The figures. A result is noisy, so each is the mean over many tables, played on every core."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean, stdev
from typing import NamedTuple

from trainer.benchmark.coach.scripted import players
from trainer.benchmark.coach.scripted.players import Script, ScriptedHand, scripted_hands
from trainer.benchmark.figures import Measurement
from trainer.core.parallel import map_on_all_cores
from trainer.poker.bots.styles import table_types
from trainer.poker.evaluation.evaluate import evaluate
from trainer.poker.opponents.opponent_types import OpponentType

_HANDS_A_TABLE, _HANDS_FOR_A_READ = 100, 250
_USUAL_TABLES, _TABLES = 80, {OpponentType.CALLING_STATION: 10, OpponentType.TIGHT_AGGRESSIVE: 160}
"""The less that a type loses, the more hands it takes to show."""
_EFFORT = 0.2
"""Of the heads-up solves in the long trials. Full ones would take hours."""
_CARELESS = {
    "Fold everything": players.fold_everything,
    "Always call": players.always_call,
    "Always shove": players.always_shove,
}
_CHARGED_HANDS = {"Always call": 6, "Always shove": 20}
"""At each table. Their charges are large and slow to price. Their results need no solve."""


class _Table(NamedTuple):
    script: Script
    kinds: Sequence[OpponentType]
    hands: int
    charged: int = 0  # how many of the first hands are graded


def measure() -> Iterator[Measurement]:
    yield from ranking()
    yield from against_each_type()
    yield from exploit_gain()


def ranking(tables: int = 10) -> Iterator[Measurement]:
    """At six-seat tables with one bot of each type."""
    charges, results = [], []
    for name, script in {"Follow the coach": players.follow_the_coach, **_CARELESS}.items():
        charged = _CHARGED_HANDS.get(name, _HANDS_A_TABLE)
        won, costs = _played(_Table(script, table_types(), _HANDS_A_TABLE, charged), range(tables))
        target, is_careless = (15, True) if name in _CARELESS else (0, False)
        yield from _per_100(f"{name}, charged", costs, target, at_least=is_careless)
        yield from _per_100(f"{name}, won", won)
        charges.append(fmean(costs))
        results.append(fmean(won))
    by_charge = [won for _, won in sorted(zip(charges, results, strict=True))]
    in_order = sum(better > worse for better, worse in pairwise(by_charge))
    yield Measurement("Scripts that rank as their results do", in_order + 1, "scripts", 4, True)


def against_each_type() -> Iterator[Measurement]:
    """Each type has deals of its own, so that their errors are independent."""
    script = partial(players.follow_the_coach, effort=_EFFORT)
    for place, kind in enumerate(table_types(), 1):
        seeds = range(1000 * place, 1000 * place + _TABLES.get(kind, _USUAL_TABLES))
        won, _ = _played(_Table(script, [kind] * 5, _HANDS_A_TABLE), seeds)
        yield from _per_100(f"Won from five of a type: {kind.label.lower()}", won, 0)


def exploit_gain(tables: int = 6) -> Iterator[Measurement]:
    """On the same deals, among loose players whose figures build up as the hands are played."""
    kinds = (players.LOOSE * 2)[:5]
    exploiting, sound = (
        _played(_Table(partial(script, effort=_EFFORT), kinds, _HANDS_FOR_A_READ), range(tables))[0]
        for script in (players.follow_the_exploit, players.follow_the_coach)
    )
    gains = [more - less for more, less in zip(exploiting, sound, strict=True)]
    yield from _per_100("Gained by following the exploit", gains, 0)


def _played(table: _Table, seeds: range) -> tuple[list[float], list[float]]:
    """By hand: what the script won, and what it was charged."""
    sittings = list(map_on_all_cores(partial(_sitting, table), seeds, alone=0, batch=1))
    return [n for won, _ in sittings for n in won], [n for _, costs in sittings for n in costs]


def _sitting(table: _Table, seed: int) -> tuple[list[float], list[float]]:
    won: list[float] = []
    costs: list[float] = []
    for hand in scripted_hands(table.script, table.kinds, table.hands, seed):
        won.append(hand.won())
        if len(costs) < table.charged:
            costs.append(_charged(hand))
    return won, costs


def _charged(hand: ScriptedHand) -> float:
    priced = partial(evaluate, threads=1, prices_only=True)
    return sum(priced(point, play).cost(play) for point, play in hand.decisions)


def _per_100(
    name: str, by_hand: Sequence[float], target: float | None = None, *, at_least: bool = True
) -> Iterator[Measurement]:
    error = stdev(by_hand) / len(by_hand) ** 0.5
    yield Measurement(name, 100 * fmean(by_hand), "bb/100", target, at_least)
    yield Measurement(f"{name}, standard error of {len(by_hand):,} hands", 100 * error, "bb/100")
