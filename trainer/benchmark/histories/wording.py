"""How each site words the lines of play."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from trainer.core.cards import Card
from trainer.poker.game.hand_record import HandRecord, Money, Move, Street


class Words(NamedTuple):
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


STARS = Words(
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
POKER_888 = Words(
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
PARTY = POKER_888._replace(money="${} USD", wins="{name} wins {won}", wins_include_uncalled=True)
WINAMAX = STARS._replace(
    money="{}€",
    small="{name} posts small blind {added}",
    big="{name} posts big blind {added}",
    deal="Dealt to {name} [{cards}]\n*** PRE-FLOP ***",
    moves=_moves("{name}", "calls {added}", "bets {added}", "raises {by} to {total}"),
    shows="{name} shows [{cards}]",
    wins_include_uncalled=True,
)
POKERNOW = Words(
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


def money_text(words: Words, amount: Money) -> str:
    return words.money.format(f"{amount // 100}.{amount % 100:02}")


def play_lines(record: HandRecord, words: Words) -> Iterator[str]:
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
            named = {
                key: money_text(words, amount) for key, amount in amounts.items() if key in line
            }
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
            yield words.wins.format(name=player.name, won=money_text(words, amount))


def _street(record: HandRecord, words: Words, street: Street) -> str:
    cut = Street(street - 1).board_size
    old, new = record.board[:cut], record.board[cut : street.board_size]
    before = f"[{words.cards(old)}] " if old else ""
    return words.street.format(
        STREET=street.name, street=street.name.lower(), old=before, new=words.cards(new)
    )
