"""A hand record as each site would write it. It is a cash hand with two plain blinds."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from trainer.core.cards import Card
from trainer.poker.hand_record import HandRecord, Money, Move, Street


class _Words(NamedTuple):
    """Templates for the lines of play. An empty one is a line that the site does not write."""

    money: str
    cards: Callable[[Sequence[Card]], str]
    small: str
    big: str
    deal: str
    moves: Mapping[Move, str]
    street: str
    shows: str
    wins: str
    wins_include_uncalled: bool = False


def _joined(separator: str) -> Callable[[Sequence[Card]], str]:
    return lambda cards: separator.join(map(str, cards))


def _moves(name: str, *said: str, returned: str = "") -> dict[Move, str]:
    """`said` is for a call, a bet and a raise."""
    moves = (Move.FOLD, Move.CHECK, Move.CALL, Move.BET, Move.RAISE)
    lines = (f"{name} {words}" for words in ("folds", "checks", *said))
    return dict(zip(moves, lines, strict=True)) | {Move.RETURN: returned}


_STARS = _Words(
    "${}",
    _joined(" "),
    "{name}: posts small blind {added}",
    "{name}: posts big blind {added}",
    "*** HOLE CARDS ***\nDealt to {name} [{cards}]",
    _moves(
        "{name}:",
        *("calls {added}", "bets {added}", "raises {by} to {total}"),
        returned="Uncalled bet ({added}) returned to {name}",
    ),
    "*** {STREET} *** {old}[{new}]",
    "{name}: shows [{cards}]",
    "{name} collected {won} from pot",
)
_888 = _Words(
    "${}",
    _joined(", "),
    "{name} posts small blind [{added}]",
    "{name} posts big blind [{added}]",
    "** Dealing down cards **\nDealt to {name} [ {cards} ]",
    _moves("{name}", "calls [{added}]", "bets [{added}]", "raises [{added}]"),
    "** Dealing {street} ** [ {new} ]",
    "{name} shows [ {cards} ]",
    "{name} collected [ {won} ]",
)
_PARTY = _888._replace(money="${} USD", wins="{name} wins {won}", wins_include_uncalled=True)
_WINAMAX = _STARS._replace(
    money="{}€",
    small="{name} posts small blind {added}",
    big="{name} posts big blind {added}",
    deal="Dealt to {name} [{cards}]\n*** PRE-FLOP ***",
    moves=_moves("{name}", "calls {added}", "bets {added}", "raises {by} to {total}"),
    shows="{name} shows [{cards}]",
    wins_include_uncalled=True,
)
_POKERNOW = _Words(
    "{}",
    lambda cards: ", ".join(card.label for card in cards),
    '"{name}" posts a small blind of {added}',
    '"{name}" posts a big blind of {added}',
    "Your hand is {cards}",
    _moves(
        '"{name}"',
        *("calls {total}", "bets {total}", "raises to {total}"),
        returned='Uncalled bet of {added} returned to "{name}"',
    ),
    "{street}: {old}[{new}]",
    '"{name}" shows a {cards}.',
    '"{name}" collected {won} from pot',
)


def _money(words: _Words, amount: Money) -> str:
    return words.money.format(f"{amount // 100}.{amount % 100:02}")


def _play(record: HandRecord, words: _Words) -> Iterator[str]:
    players, street = record.players, Street.PREFLOP
    bets, won = [0] * len(players), [player.won for player in players]
    for number, action in enumerate(record.actions):
        while street < action.street:
            street, bets = Street(street + 1), [0] * len(players)
            yield _street(record, words, street)
        total = bets[action.player] + action.amount
        amounts = {"added": action.amount, "total": total, "by": total - max(bets)}
        bets[action.player] = total
        if action.move is Move.RETURN and words.wins_include_uncalled:
            won[action.player] += action.amount
        if line := (words.small, words.big)[number] if number < 2 else words.moves[action.move]:
            named = {key: _money(words, amount) for key, amount in amounts.items() if key in line}
            yield line.format(name=players[action.player].name, **named)
        if number == 1:
            hero = players[record.hero or 0]
            yield words.deal.format(name=hero.name, cards=words.cards(hero.cards))
    while street.board_size < len(record.board):
        yield _street(record, words, street := Street(street + 1))
    for shown in record.showdown:
        yield words.shows.format(name=players[shown].name, cards=words.cards(players[shown].cards))
    for player, amount in zip(players, won, strict=True):
        if amount:
            yield words.wins.format(name=player.name, won=_money(words, amount))


def _street(record: HandRecord, words: _Words, street: Street) -> str:
    cut = Street(street - 1).board_size
    old, new = record.board[:cut], record.board[cut : street.board_size]
    before = f"[{words.cards(old)}] " if old else ""
    return words.street.format(
        STREET=street.name, street=street.name.lower(), old=before, new=words.cards(new)
    )


def _seats(record: HandRecord, words: _Words, layout: str) -> list[str]:
    seated = sorted(record.players, key=lambda player: player.seat)
    return [layout.format(each.seat, each.name, _money(words, each.stack)) for each in seated]


def _blinds(record: HandRecord, words: _Words) -> str:
    return f"{_money(words, record.stakes.small_blind)}/{_money(words, record.stakes.big_blind)}"


def _button(record: HandRecord) -> str:
    return f"Seat #{record.players[-1].seat} is the button"


def _summary(record: HandRecord, words: _Words) -> list[str]:
    pot = sum(player.won for player in record.players) + record.rake
    lines = [
        "*** SUMMARY ***",
        f"Total pot {_money(words, pot)} | Rake {_money(words, record.rake)}",
    ]
    lines += [f"Board [{words.cards(record.board)}]"] * bool(record.board)
    for each in record.players:
        result = f"won ({_money(words, each.won)})" if each.won else "did not win the pot"
        lines.append(f"Seat {each.seat}: {each.name} {result}")
    return lines


def _stars(record: HandRecord, start: str = "PokerStars Hand #") -> list[str]:
    game = f"Hold'em No Limit ({_blinds(record, _STARS)})"
    return [
        f"{start}{record.hand_id}: {game} - {record.played_at:%Y/%m/%d %H:%M:%S} ET",
        f"Table 'Larkspur' {record.seats}-max {_button(record)}",
        *_seats(record, _STARS, "Seat {}: {} ({} in chips)"),
        *_play(record, _STARS),
        *_summary(record, _STARS),
    ]


def _winamax(record: HandRecord) -> list[str]:
    game = f"Holdem no limit ({_blinds(record, _WINAMAX)}) - {record.played_at:%Y/%m/%d %H:%M:%S}"
    return [
        f"Winamax Poker - CashGame - HandId: #{record.hand_id} - {game} UTC",
        f"Table: 'Larkspur' {record.seats}-max (real money) {_button(record)}",
        *_seats(record, _WINAMAX, "Seat {}: {} ({})"),
        "*** ANTE/BLINDS ***",
        *_play(record, _WINAMAX),
        *_summary(record, _WINAMAX),
    ]


def _plain(record: HandRecord, words: _Words, brand: str, game: str) -> list[str]:
    return [
        f"***** {brand}Hand History for Game {record.hand_id} *****",
        f"{_blinds(record, words)} {game.format(record.played_at)}",
        f"Table Larkspur {record.seats} Max (Real Money)",
        _button(record).replace("#", ""),
        f"Total number of players : {len(record.players)}/{record.seats}",
        *_seats(record, words, "Seat {}: {} ( {} )"),
        *_play(record, words),
    ]


def _pokernow(records: Iterable[HandRecord]) -> str:
    """It takes no rake, so that goes back to a winner."""
    rows = []
    for number, record in enumerate(records, 1):
        dealer, winner = record.players[-1].name, max(record.players, key=lambda p: p.won).name
        start = f'(id: {record.hand_id})  (No Limit Texas Hold\'em) (dealer: "{dealer}")'
        lines = [
            f"-- starting hand #{number} {start} --",
            "Player stacks: " + " | ".join(_seats(record, _POKERNOW, '#{} "{}" ({})')),
            *_play(record, _POKERNOW),
            _POKERNOW.wins.format(name=winner, won=_money(_POKERNOW, record.rake)),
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
    "888poker": _each(lambda record: _plain(record, _888, "888poker ", _888_GAME)),
    "PartyPoker": _each(lambda record: _plain(record, _PARTY, "", _PARTY_GAME)),
    "Winamax": _each(_winamax),
    "PokerNow": _pokernow,
}
"""Each gives the text of one file."""
