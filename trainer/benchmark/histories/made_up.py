"""Any number of distinct hands: a few hundred that bots have played, varied as real ones are."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from itertools import permutations
from random import Random

from trainer.core.cards import DECK, Card, Suit
from trainer.poker.bots.simulation import play_bots, ring_of
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.hand_record import Action, HandRecord, Money, Move, Player, Stakes
from trainer.poker.opponents.opponent_types import OpponentType as Type

HERO = "Marlowe"
_TABLE = (
    Type.TIGHT_AGGRESSIVE,  # the hero
    Type.NIT,
    Type.LOOSE_AGGRESSIVE,
    Type.CALLING_STATION,
    Type.TIGHT_AGGRESSIVE,
    Type.MANIAC,
)
_NAMES = ("", "granite_", "Quick Fox ", "limpet", "sharp.", "Zéphyr")
_STAY, _PEOPLE_A_SEAT = 40, 4000  # hands before the table changes; names to draw from
_FIRST_DAY = datetime(2024, 1, 1)
_SUITINGS = [
    {card: Card(card.rank, suits[card.suit]) for card in DECK} for suits in permutations(Suit)
]


@cache
def played(count: int) -> list[HandRecord]:
    rng = Random(1)
    ring, records = ring_of(_TABLE, rng), []
    for _ in range(count):
        dealer = Dealer(ring.seating(), rng)
        play_bots(ring, dealer)
        records.append(dealer.record())
        ring.settle(records[-1])
        for seat in ring.seats:
            seat.stack = rng.randint(60, 140) * 100
    return records


def made_up_hands(count: int, originals: int = 600, first: int = 0) -> Iterator[HandRecord]:
    rng, records, names, scale = Random(first), played(originals), list(_NAMES), 1
    for number in range(first, first + count):
        if (number - first) % _STAY == 0:
            # A few are regulars, and most are seldom seen again.
            names = [f"{name}{int(_PEOPLE_A_SEAT * rng.random() ** 3)}" for name in _NAMES]
            names[0], scale = HERO, rng.choice((1, 2, 5))
        yield _varied(records[number % originals], number, names, scale, rng)


def _varied(
    record: HandRecord, number: int, names: list[str], scale: int, rng: Random
) -> HandRecord:
    suits, pot = rng.choice(_SUITINGS), sum(player.won for player in record.players)
    winner = max(record.players, key=lambda player: player.won)
    rake = min(pot * scale // 25, 300 * scale) if record.board else 0

    def player(each: Player, place: int) -> Player:
        put_in = sum(a.amount for a in record.actions if a[1] == place and a[2] is not Move.RETURN)
        stack: Money = each.stack * scale + (put_in < each.stack) * rng.randrange(2000)
        won = each.won * scale - rake * (each is winner)
        return Player(
            names[each.seat], each.seat + 1, stack, tuple(suits[card] for card in each.cards), won
        )

    return replace(
        record,
        hand_id=str(200_000_000_000 + number),
        played_at=_FIRST_DAY + timedelta(seconds=50 * number),
        stakes=Stakes(50 * scale, 100 * scale, "USD"),
        players=tuple(player(each, place) for place, each in enumerate(record.players)),
        actions=tuple(Action(*action[:3], action.amount * scale) for action in record.actions),
        board=tuple(suits[card] for card in record.board),
        rake=rake,
    )
