"""What makes a set of hold'em cards valid."""

from collections.abc import Sequence

from trainer.core.cards import DECK, Card, require_distinct
from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _

MAX_PLAYERS = 9


def require_hand(hand: Sequence[Card], whose: str = "") -> None:
    if len(hand) != 2:
        raise ImpossibleInputError(
            _("{whose} is two cards, not {count}.").format(
                whose=whose or _("A hand"), count=len(hand)
            )
        )


def require_board(board: Sequence[Card]) -> None:
    if len(board) not in (0, 3, 4, 5):
        raise ImpossibleInputError(
            _("A board is three, four or five cards, not {count}.").format(count=len(board))
        )


def require_flop(hand: Sequence[Card], board: Sequence[Card]) -> None:
    """A hand on the flop or later."""
    require_hand(hand)
    require_board(board)
    if not board:
        raise ImpossibleInputError(
            _("The board is empty: give at least the three cards of the flop.")
        )
    require_distinct([*hand, *board])


def require_card_to_come(hand: Sequence[Card], board: Sequence[Card]) -> None:
    require_flop(hand, board)
    if len(board) == 5:
        raise ImpossibleInputError(
            _("The river is out, so no card is to come and there are no outs.")
        )


def require_table(players: int, board: Sequence[Card], dead: Sequence[Card]) -> None:
    require_board(board)
    require_room(players, board, dead)


def require_room(players: int, board: Sequence[Card], dead: Sequence[Card]) -> None:
    """The deck can serve this many players, whether or not the board is finished."""
    if not 2 <= players <= MAX_PLAYERS:
        raise ImpossibleInputError(
            _("Equity needs 2 to {max_players} players, not {players}.").format(
                max_players=MAX_PLAYERS, players=players
            )
        )
    require_distinct([*board, *dead])
    if 2 * players + 5 + len(dead) > len(DECK):
        raise ImpossibleInputError(
            _("With {count} dead cards, too few are left for {players} hands and a board.").format(
                count=len(dead), players=players
            )
        )


def unseen_cards(*seen: Sequence[Card]) -> tuple[Card, ...]:
    gone = {card for cards in seen for card in cards}
    return tuple(card for card in DECK if card not in gone)
