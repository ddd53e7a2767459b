"""A hand record as one line of JSON that parses back. The database keeps hands this way."""

from datetime import datetime

import msgspec.json

from trainer.core.cards import DECK, Card
from trainer.core.errors import StorageError
from trainer.core.words import _
from trainer.poker.game.hand_record import Action, HandRecord, Limit, Move, Player, Stakes, Street

_CARDS = {str(card): card for card in DECK}
_NAMES = {card.rank * 4 + card.suit: str(card) for card in DECK}
_STREETS = {street.value: street for street in Street}
_MOVES = {move.value: move for move in Move}
_encode = msgspec.json.Encoder().encode  # many times as fast as the standard library's


def _text(cards: tuple[Card, ...]) -> str:
    return "".join([_NAMES[card.rank * 4 + card.suit] for card in cards])


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(_CARDS[text[at : at + 2]] for at in range(0, len(text), 2))


def record_text(record: HandRecord) -> str:
    stakes = record.stakes
    return _encode(
        [
            [record.site, record.hand_id, record.played_at and record.played_at.isoformat()],
            [record.table, record.tournament, record.seats, record.hero, record.rake, record.added],
            [stakes.small_blind, stakes.big_blind, stakes.currency, stakes.decimals, stakes.limit],
            [
                (name, seat, stack, _text(cards) if cards else "", won, cash_out)
                for name, seat, stack, cards, won, cash_out in record.players
            ],
            record.actions,
            [_text(board) for board in (record.board, *record.other_boards)],
        ]
    ).decode()


def parse_record(text: str) -> HandRecord:
    try:
        (site, hand_id, moment), setting, stakes, players, actions, boards = msgspec.json.decode(
            text
        )
        table, tournament, seats, hero, rake, added = setting
        small_blind, big_blind, currency, decimals, limit = stakes
        return HandRecord(
            site,
            hand_id,
            moment and datetime.fromisoformat(moment),
            seats,
            Stakes(small_blind, big_blind, currency, decimals, Limit(limit)),
            tuple(
                Player(name, seat, stack, _cards(cards), won, cash_out)
                for name, seat, stack, cards, won, cash_out in players
            ),
            tuple(
                Action(_STREETS[street], player, _MOVES[move], amount)
                for street, player, move, amount in actions
            ),
            _cards(boards[0]),
            hero,
            tuple(map(_cards, boards[1:])),
            rake,
            added,
            table,
            tournament,
        )
    except (ValueError, TypeError, LookupError, msgspec.DecodeError) as error:
        raise StorageError(_("A saved hand is damaged, and cannot be read.")) from error
