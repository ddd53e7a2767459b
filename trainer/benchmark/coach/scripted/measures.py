"""The figures. Their sizes are parameters, since nearly all of the time goes on heads-up solves."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, stdev

from trainer.benchmark.coach.scripted import players
from trainer.benchmark.coach.scripted.players import Script, ScriptedHand, scripted_hands
from trainer.benchmark.figures import Measurement
from trainer.poker.bots.styles import table_types
from trainer.poker.evaluation.evaluate import evaluate
from trainer.poker.opponents.opponent_types import OpponentType

_SEED = 1
_CARELESS = {
    "Fold everything": players.fold_everything,
    "Always call": players.always_call,
    "Always shove": players.always_shove,
}
_CHARGED_HANDS = {"Always call": 40, "Always shove": 100}
"""Their charges are large and slow to price. Their results need no solve."""


def measure() -> Iterator[Measurement]:
    yield from ranking()
    yield from against_each_type()
    yield from exploit_gain()


def ranking(hands: int = 400) -> Iterator[Measurement]:
    """At a six-seat table with one bot of each type."""
    charges, results = [], []
    for name, script in {"Follow the coach": players.follow_the_coach, **_CARELESS}.items():
        costs, won = [], []
        for number, hand in enumerate(scripted_hands(script, table_types(), hands, _SEED)):
            won.append(hand.won())
            if number < _CHARGED_HANDS.get(name, hands):
                costs.append(_charged(hand))
        target, is_careless = (15, True) if name in _CARELESS else (0, False)
        yield from _per_100(f"{name}, charged", costs, target, at_least=is_careless)
        yield from _per_100(f"{name}, won", won)
        charges.append(fmean(costs))
        results.append(fmean(won))
    by_charge = [won for _, won in sorted(zip(charges, results, strict=True))]
    in_order = sum(better > worse for better, worse in pairwise(by_charge))
    yield Measurement("Scripts that rank as their results do", in_order + 1, "scripts", 4, True)


def against_each_type(hands: int = 500) -> Iterator[Measurement]:
    """Each table has deals of its own, so that their errors are independent."""
    at_all_tables = []
    for seed, kind in enumerate(table_types(), _SEED + 1):
        won = _results(players.follow_the_coach, [kind] * 5, hands, seed)
        at_all_tables += won
        yield from _per_100(f"Won from five of a type: {kind.label.lower()}", won, 0)
    yield from _per_100("Won over those tables", at_all_tables, 0)


def exploit_gain(hands: int = 300) -> Iterator[Measurement]:
    """On the same deals, among loose players whose figures build up as the hands are played."""
    scripts = players.follow_the_exploit, players.follow_the_coach
    exploiting, sound = (_results(script, (players.LOOSE * 2)[:5], hands) for script in scripts)
    gains = [more - less for more, less in zip(exploiting, sound, strict=True)]
    yield from _per_100("Gained by following the exploit", gains, 0)


def _results(
    script: Script, kinds: Sequence[OpponentType], hands: int, seed: int = _SEED
) -> list[float]:
    return [hand.won() for hand in scripted_hands(script, kinds, hands, seed)]


def _charged(hand: ScriptedHand) -> float:
    return sum(evaluate(at, play, prices_only=True).cost(play) for at, play in hand.decisions)


def _per_100(
    name: str, by_hand: Sequence[float], target: float | None = None, *, at_least: bool = True
) -> Iterator[Measurement]:
    error = stdev(by_hand) / len(by_hand) ** 0.5
    yield Measurement(name, 100 * fmean(by_hand), "bb/100", target, at_least)
    yield Measurement(f"{name}, standard error of {len(by_hand):,} hands", 100 * error, "bb/100")
