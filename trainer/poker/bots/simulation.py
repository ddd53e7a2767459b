"""Bots playing one another, to measure how they really play."""

from collections.abc import Iterator, Sequence
from random import Random

from trainer.poker.bots.ring import FULL_STACK, Ring, seat_bot
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.opponents.opponent_types import OpponentType


def ring_of(kinds: Sequence[OpponentType], rng: Random) -> Ring:
    seats = [seat_bot(f"Seat {n}", kind, len(kinds), rng) for n, kind in enumerate(kinds, 1)]
    return Ring(seats, rng)


def play_bots(ring: Ring, dealer: Dealer) -> None:
    """Until the hand ends, or it is the turn of a seat that has no bot."""
    players = dealer.record().players
    while dealer.turn and (bot := ring.seats[players[dealer.turn.player].seat].bot):
        dealer.play(bot.decide(dealer.turn))


def play_hands(ring: Ring, hands: int, rng: Random) -> Iterator[HandRecord]:
    """Every hand starts from the same stacks, so that no lucky run changes the game."""
    stacks = [seat.stack for seat in ring.seats]
    for _ in range(hands):
        dealer = Dealer(ring.seating(), rng)
        play_bots(ring, dealer)
        record = dealer.record()
        ring.settle(record)
        for seat, stack in zip(ring.seats, stacks, strict=True):
            seat.stack = stack
        yield record


def duplicate_match(kind: OpponentType, rival: OpponentType, deals: int, seed: int) -> list[float]:
    """Three of each, in alternate seats: what one of the first kind wins a hand, in big blinds.

    Each deal is played again with the seats swapped, which cancels much of the luck.
    """
    results = [0.0] * deals
    for kinds in ([kind, rival] * 3, [rival, kind] * 3):
        ring = Ring(ring_of(kinds, Random(seed)).seats, Random(seed))
        for seat in ring.seats:
            seat.stack = FULL_STACK
        for deal, hand in enumerate(play_hands(ring, deals, Random(seed))):
            own = [n for n, player in enumerate(hand.players) if kinds[player.seat] is kind]
            results[deal] += sum(map(hand.net, own)) / hand.stakes.big_blind / len(kinds)
    return results
