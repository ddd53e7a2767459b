"""Spots that the solver's tests share."""

from functools import cache

from tests.reference import reference_json
from trainer.poker.solver.files.spot_json import spot_from_json
from trainer.poker.solver.solve import Solve

REFERENCE = {entry["name"]: entry for entry in reference_json("poker/solver_spots.json")}
SHOVE = {"bets": ["allin"]}
HALF = {"bets": [0.5], "raises": ["allin"]}


def reference_spot(name):
    return spot_from_json(REFERENCE[name]["spot"])


def spot_data(**changes):
    """By default, aces or queens against kings on the river, with a pot-sized shove."""
    return REFERENCE["river_polarised_pot"]["spot"] | changes


def spot(**changes):
    return spot_from_json(spot_data(**changes))


SMALL = {
    "river": spot(
        board="QsQd5c8h5d",
        oop_range="AA:0.5,JJ,AQs,A5s:0.75,JTs,76s",
        ip_range="JJ-99,AQs:0.5,KQs,T9s,76s",
        effective_stack=400,
        sizes={"river": {"bets": [0.5, 1], "raises": [1]}},
    ),
    # Clubs, diamonds and spades are all alike here.
    "turn": spot(
        board="Ah8h5h4h",
        oop_range="KK,99:0.5,76s,QJs",
        ip_range="QQ,88,KQo:0.25,JTs",
        effective_stack=300,
        sizes={"turn": HALF, "river": {"bets": [0.75]}},
    ),
    # Swapping clubs and diamonds swaps two cards of the board, and changes nothing.
    "flop": spot(
        board="7c7d2h",
        oop_range="AA,65s",
        ip_range="KK:0.5,A7s,QJs",
        sizes={"flop": {"oop": SHOVE}, "turn": {"ip": SHOVE}, "river": {"oop": SHOVE}},
    ),
}


@cache
def solved(name, iterations=12):
    """Shared between tests, so leave it as it is."""
    solve = Solve(SMALL[name])
    solve.run(0, max_iterations=iterations)
    return solve
