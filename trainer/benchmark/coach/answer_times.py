"""How long the hold'em coach takes to answer, on all cores, with nothing solved beforehand."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from random import Random

import numpy as np

from trainer.benchmark.figures import Measurement, seconds
from trainer.core.cards import DECK, cards_text
from trainer.poker.evaluation.evaluate import evaluate, warm_up
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.action_text import parse_turn, play_text
from trainer.poker.game.rake import ONLINE_RAKE
from trainer.poker.game.turn import Play

_OPENINGS = (
    "f f f r2.5 f c",
    "f f r2.3 f f c",
    "r2.2 f f f f c",
    "f r2.5 f c f f",
    "f f f f r3 c",
    "f f f f c x",
    "f f f r2.5 r11 f c",
    "f r2.2 r7.5 f f f c",
)
_HANDS = 24
_TARGETS = {"flop": 1.5, "turn": 0.5, "river": 0.1}


def measure() -> Iterator[Measurement]:
    warm_up()
    rng, times = Random(1), defaultdict(list)
    for index in range(_HANDS):
        for street, point in _decisions(_OPENINGS[index % len(_OPENINGS)], rng):
            times[street].append(seconds(partial(evaluate, point)))
    slowest = 1000 * max(times["preflop"])
    yield Measurement("Coach: slowest answer before the flop", slowest, "ms", 50)
    for street, target in _TARGETS.items():
        median = float(np.median(times[street]))
        yield Measurement(f"Coach: median answer on the {street}", median, "s", target)
    yield Measurement(f"Coach: slowest of {_HANDS} answers on the flop", max(times["flop"]), "s", 4)


def _decisions(opening: str, rng: Random) -> Iterator[tuple[str, DecisionPoint]]:
    """In position with any two cards, against a check or a bet of any size, to the river."""
    hand, *dealt = np.split(np.array(rng.sample(DECK, 7)), [2, 5, 6])

    def point(line: str) -> DecisionPoint:
        return DecisionPoint(parse_turn(line, [*hand]), ONLINE_RAKE)

    yield "preflop", point(opening.rpartition(" ")[0])
    line = opening
    for street, cards in zip(_TARGETS, dealt, strict=True):
        line += f" / {cards_text(cards)}"
        turn, leads = parse_turn(line), rng.random() < 0.4
        bet = Play(turn.aggressive, turn.pot_sized(rng.uniform(0.3, 0.7)))
        line += f" {play_text(turn, bet)}" if leads else " x"
        yield street, point(line)
        line += " c" if leads else " x"
