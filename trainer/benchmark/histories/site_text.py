"""A hand record as each site would write it. It is a cash hand with two plain blinds."""

import csv
import io
from collections.abc import Callable, Iterable

from trainer.benchmark.histories.wording import (
    PARTY,
    POKER_888,
    POKERNOW,
    STARS,
    WINAMAX,
    Words,
    money_text,
    play_lines,
)
from trainer.poker.game.hand_record import HandRecord


def _seats(record: HandRecord, words: Words, layout: str) -> list[str]:
    seated = sorted(record.players, key=lambda player: player.seat)
    return [layout.format(each.seat, each.name, money_text(words, each.stack)) for each in seated]


def _blinds(record: HandRecord, words: Words) -> str:
    blinds = record.stakes.small_blind, record.stakes.big_blind
    return "/".join(money_text(words, blind) for blind in blinds)


def _button(record: HandRecord) -> str:
    return f"Seat #{record.players[-1].seat} is the button"


def _summary(record: HandRecord, words: Words) -> list[str]:
    pot = sum(player.won for player in record.players) + record.rake
    lines = [
        "*** SUMMARY ***",
        f"Total pot {money_text(words, pot)} | Rake {money_text(words, record.rake)}",
    ]
    lines += [f"Board [{words.cards(record.board)}]"] * bool(record.board)
    for each in record.players:
        result = f"won ({money_text(words, each.won)})" if each.won else "did not win the pot"
        lines.append(f"Seat {each.seat}: {each.name} {result}")
    return lines


def _stars(record: HandRecord, start: str = "PokerStars Hand #") -> list[str]:
    game = f"Hold'em No Limit ({_blinds(record, STARS)})"
    return [
        f"{start}{record.hand_id}: {game} - {record.played_at:%Y/%m/%d %H:%M:%S} ET",
        f"Table 'Larkspur' {record.seats}-max {_button(record)}",
        *_seats(record, STARS, "Seat {}: {} ({} in chips)"),
        *play_lines(record, STARS),
        *_summary(record, STARS),
    ]


def _winamax(record: HandRecord) -> list[str]:
    game = f"Holdem no limit ({_blinds(record, WINAMAX)}) - {record.played_at:%Y/%m/%d %H:%M:%S}"
    return [
        f"Winamax Poker - CashGame - HandId: #{record.hand_id} - {game} UTC",
        f"Table: 'Larkspur' {record.seats}-max (real money) {_button(record)}",
        *_seats(record, WINAMAX, "Seat {}: {} ({})"),
        "*** ANTE/BLINDS ***",
        *play_lines(record, WINAMAX),
        *_summary(record, WINAMAX),
    ]


def _plain(record: HandRecord, words: Words, brand: str, game: str) -> list[str]:
    return [
        f"***** {brand}Hand History for Game {record.hand_id} *****",
        f"{_blinds(record, words)} {game.format(record.played_at)}",
        f"Table Larkspur {record.seats} Max (Real Money)",
        _button(record).replace("#", ""),
        f"Total number of players : {len(record.players)}/{record.seats}",
        *_seats(record, words, "Seat {}: {} ( {} )"),
        *play_lines(record, words),
    ]


def _pokernow(records: Iterable[HandRecord]) -> str:
    """It takes no rake, so that goes back to a winner."""
    rows = []
    for number, record in enumerate(records, 1):
        dealer, winner = record.players[-1].name, max(record.players, key=lambda p: p.won).name
        start = f'(id: {record.hand_id})  (No Limit Texas Hold\'em) (dealer: "{dealer}")'
        lines = [
            f"-- starting hand #{number} {start} --",
            "Player stacks: " + " | ".join(_seats(record, POKERNOW, '#{} "{}" ({})')),
            *play_lines(record, POKERNOW),
            POKERNOW.wins.format(name=winner, won=money_text(POKERNOW, record.rake)),
            f"-- ending hand #{number} --",
        ]
        at = f"{record.played_at:%Y-%m-%dT%H:%M:%S}.000Z"
        rows += [(line, at, number * 1000 + order) for order, line in enumerate(lines)]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([("entry", "at", "order"), *reversed(rows)])
    return text.getvalue()


def _each(write: Callable[[HandRecord], list[str]]) -> Callable[[Iterable[HandRecord]], str]:
    return lambda records: "".join("\n".join(write(record)) + "\n\n\n" for record in records)


_888_GAME = "Blinds No Limit Holdem - *** {:%d %m %Y %H:%M:%S}"
_PARTY_GAME = "NL Texas Hold'em - {:%A, %B %d, %H:%M:%S EST %Y}"
WRITERS = {
    "PokerStars": _each(_stars),
    "GGPoker": _each(lambda record: _stars(record, "Poker Hand #HD")),
    "888poker": _each(lambda record: _plain(record, POKER_888, "888poker ", _888_GAME)),
    "PartyPoker": _each(lambda record: _plain(record, PARTY, "", _PARTY_GAME)),
    "Winamax": _each(_winamax),
    "PokerNow": _pokernow,
}
"""Each gives the text of one file."""
