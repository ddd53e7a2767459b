"""A hand record as one line of JSON that parses back. The database keeps hands this way."""

import json
from datetime import datetime

from trainer.core.cards import DECK, Card
from trainer.core.errors import StorageError
from trainer.poker.game.hand_record import Action, HandRecord, Limit, Move, Player, Stakes, Street

_CARDS = {str(card): card for card in DECK}
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def _text(cards: tuple[Card, ...]) -> str:
    return "".join(map(str, cards)) if cards else ""


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(_CARDS[text[at : at + 2]] for at in range(0, len(text), 2))


def record_text(record: HandRecord) -> str:
    stakes = record.stakes
    return _encode(
        [
            [record.site, record.hand_id, record.played_at and record.played_at.isoformat()],
            [record.table, record.tournament, record.seats, record.hero, record.rake, record.added],
            [stakes.small_blind, stakes.big_blind, stakes.currency, stakes.decimals, stakes.limit],
            [(*each[:3], _text(each.cards), *each[4:]) for each in record.players],
            record.actions,
            [_text(board) for board in (record.board, *record.other_boards)],
        ]
    )


def parse_record(text: str) -> HandRecord:
    try:
        (site, hand_id, moment), setting, stakes, players, actions, boards = json.loads(text)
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
                Action(Street(street), player, Move(move), amount)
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
    except (ValueError, TypeError, LookupError) as error:
        raise StorageError("A saved hand is damaged, and cannot be read.") from error
