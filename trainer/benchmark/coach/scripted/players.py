"""The scripts, and the hands that one plays at a table of bots."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np

from trainer.benchmark.coach.scripted.luck import Tell, result_without_luck
from trainer.poker.bots.bot import Bot
from trainer.poker.bots.ring import Ring, Seat, seat_bot
from trainer.poker.evaluation.evaluate import evaluate
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.hand_record import HandRecord, Move
from trainer.poker.game.turn import Play
from trainer.poker.opponents.opponent_types import OpponentType

Script: TypeAlias = Callable[[DecisionPoint, Random], Play]

LOOSE = (OpponentType.CALLING_STATION, OpponentType.MANIAC, OpponentType.CALLING_STATION)


def follow_the_coach(point: DecisionPoint, rng: Random, effort: float = 1.0) -> Play:
    return evaluate(point, threads=1, prices_only=True, effort=effort).advised.play


def follow_the_exploit(point: DecisionPoint, rng: Random, effort: float = 1.0) -> Play:
    evaluation = evaluate(point, threads=1, effort=effort)
    exploit = evaluation.exploit
    return (exploit.best if exploit and exploit.gain else evaluation.advised).play


def always_call(point: DecisionPoint, rng: Random) -> Play:
    return Play(point.turn.passive)


def always_shove(point: DecisionPoint, rng: Random) -> Play:
    return Play(point.turn.passive) if point.turn.raise_refusal else point.turn.all_in


def fold_everything(point: DecisionPoint, rng: Random) -> Play:
    return Play(Move.FOLD if point.turn.to_call else Move.CHECK)


def play_at_random(point: DecisionPoint, rng: Random) -> Play:
    """Any legal play and any size, so that it reaches lines which nobody planned for."""
    turn, roll = point.turn, rng.random()
    if roll < 0.25 and not turn.raise_refusal:
        to = turn.least_raise * (turn.most_raise / turn.least_raise) ** (rng.random() ** 3 * 1.1)
        return Play(turn.aggressive, min(round(to), turn.most_raise))
    return Play(Move.FOLD if roll > 0.65 and turn.to_call else turn.passive)


class ScriptedHand(NamedTuple):
    decisions: list[tuple[DecisionPoint, Play]]
    record: HandRecord
    tells: list[Tell]

    def won(self) -> float:
        """In big blinds, without most of the luck."""
        rng = np.random.default_rng(int(self.record.hand_id))
        return result_without_luck(self.record, self.tells, rng)


def scripted_hands(
    script: Script, kinds: Sequence[OpponentType], hands: int, seed: int
) -> Iterator[ScriptedHand]:
    """A seed deals the same opponents, stacks and cards to every script. The bots start each hand
    with the same dice, so two scripts differ only in the hands that they play differently."""
    rng, whims, dice = Random(seed), Random(seed), Random()
    bots = [seat_bot(f"Seat {n}", kind, len(kinds) + 1, rng) for n, kind in enumerate(kinds, 1)]
    for seat in bots:
        seat.bot = seat.bot and Bot(seat.bot.style, dice)
    ring = Ring([Seat("Script"), *bots], Random(seed))
    stacks = [seat.stack for seat in ring.seats]
    for _ in range(hands):
        dice.seed(rng.getrandbits(64))
        seating = ring.seating()
        dealer, seats = Dealer(seating, rng), [ring.seats[each.seat] for each in seating.players]
        decisions, tells = [], []
        while turn := dealer.turn:
            if bot := seats[turn.player].bot:
                play, chances = bot.decide_openly(turn)
                tells.append(Tell(turn, play, chances))
            else:
                point = DecisionPoint(turn, counts=tuple(seat.counts for seat in seats))
                play = script(point, whims)
                decisions.append((point, play))
            dealer.play(play)
        record = dealer.record()
        ring.settle(record)
        for seat, stack in zip(ring.seats, stacks, strict=True):
            seat.stack = stack
        yield ScriptedHand(decisions, record, tells)
