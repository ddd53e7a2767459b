"""The flags that describe a hold'em table and the play so far."""

import argparse
from collections.abc import Sequence
from typing import TYPE_CHECKING

from trainer.cli.parser import Parser
from trainer.core.cards import Card
from trainer.core.errors import ImpossibleInputError
from trainer.core.numbers import parse_amount, parse_count
from trainer.core.words import _
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE, Rake

if TYPE_CHECKING:
    from trainer.poker.game.turn import Turn

RAKES = {"none": NO_RAKE, "online": ONLINE_RAKE}
_USUAL_SEATS, _MOST_SEATS = 6, 9


def add_table_flags(parser: Parser) -> None:
    parser.add_argument("--seats", metavar="N", help=_("2 to 9 players (default 6)"))
    parser.add_argument(
        "--stack",
        nargs="+",
        default=["100"],
        metavar="BB",
        help=_("big blinds for everyone (default 100), or for each seat, first to act first"),
    )
    parser.add_argument(
        "--rake",
        choices=RAKES,
        default="none",
        help=_("online is 5%% of a pot that sees a flop, capped at 3 bb (default none)"),
    )
    parser.add_argument(
        "--actions",
        default="",
        metavar="LINE",
        help=_('the play so far, such as "f f f r2.5 f c / Ks7h2d x"'),
    )


def table_rake(options: argparse.Namespace) -> Rake:
    return RAKES[options.rake]


def table_turn(options: argparse.Namespace, cards: Sequence[Card] = ()) -> "Turn":
    from trainer.poker.game.action_text import parse_turn

    words = " ".join(options.stack).replace(",", " ").split() or [""]
    stacks = [float(parse_amount(word, _("A stack"))) for word in words]
    if options.seats is not None:
        seats = parse_count(options.seats, _("The number of seats"))
    else:
        seats = len(stacks) if len(stacks) > 1 else _USUAL_SEATS
    if not 2 <= seats <= _MOST_SEATS:
        raise ImpossibleInputError(
            _("A table has 2 to {most_seats} seats, not {seats}.").format(
                most_seats=_MOST_SEATS, seats=seats
            )
        )
    if len(stacks) not in (1, seats):
        raise ImpossibleInputError(
            _("Give one stack, or one for each of the {seats} seats, not {count}.").format(
                seats=seats, count=len(stacks)
            )
        )
    return parse_turn(options.actions, cards, stacks * (seats // len(stacks)))
