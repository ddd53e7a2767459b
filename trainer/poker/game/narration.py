"""A hand's actions in words."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from trainer.core.cards import Card, cards_label
from trainer.core.formatting import blinds_text, clauses, sentences
from trainer.core.words import _, pgettext
from trainer.poker.game.hand_record import Action, Move, Street
from trainer.poker.game.table_state import TableState, history
from trainer.poker.game.turn import Play, Turn

YOU = "You"
"""The player's name in a record, in every language. `shown_name` words it."""

# Another player's action, and the player's own.
_ACTIONS = {
    Move.FOLD: (_("{name} folds"), _("You fold")),
    Move.CHECK: (_("{name} checks"), _("You check")),
    Move.CALL: (_("{name} calls {amount}"), _("You call {amount}")),
    Move.BET: (_("{name} bets {amount}"), _("You bet {amount}")),
    Move.RAISE: (_("{name} raises to {amount}"), _("You raise to {amount}")),
    Move.RETURN: (_("{name} takes back {amount}"), _("You take back {amount}")),
}
_POSTS = _("{name} posts {amount}"), _("You post {amount}")


class ActionTag(NamedTuple):
    """What shows at a player's seat."""

    move: Move
    is_all_in: bool

    @property
    def label(self) -> str:
        return _("All-in") if self.is_all_in else self.move.label


def shown_name(name: str) -> str:
    return _("You") if name == YOU else name


def _amount(before: TableState, action: Action) -> str:
    """A raise is given by its total."""
    already = before.bets[action.player] if action.move is Move.RAISE else 0
    return blinds_text((already + action.amount) / before.big_blind)


def _is_all_in(before: TableState, action: Action) -> bool:
    return action.move is not Move.RETURN and action.amount == before.stacks[action.player]


def action_tag(before: TableState, action: Action) -> ActionTag:
    return ActionTag(action.move, _is_all_in(before, action))


def action_words(before: TableState, action: Action, name: str) -> str:
    """`Reed raises to 7.5`"""
    template = _ACTIONS.get(action.move, _POSTS)[name == YOU]
    words = template.format(name=name, amount=_amount(before, action))
    return _("{action} (all-in)").format(action=words) if _is_all_in(before, action) else words


def play_label(turn: Turn, play: Play) -> str:
    """As on a button: `Call 2.5`, `Raise to 7.5`."""
    label = {
        Move.CALL: _("Call {amount}"),
        Move.BET: pgettext("poker play", "Bet {amount}"),
        Move.RAISE: _("Raise to {amount}"),
    }.get(play.move, play.move.label)
    if turn.price_of(play) == turn.state.stacks[turn.player]:
        label = _("Call {amount}, all-in") if play.move is Move.CALL else _("All-in {amount}")
    amount = play.to if play.move.is_aggressive else turn.to_call
    return label.format(amount=blinds_text(amount / turn.state.big_blind))


def story(state: TableState, names: Sequence[str]) -> str:
    """The betting so far, a sentence to a street, without the folds before the flop."""
    told = [
        (action.street, action_words(before, action, names[action.player]))
        for before, action in history(state)
        if action.move.is_decision and (before.board or action.move is not Move.FOLD)
    ]
    return sentences(
        *(
            street_story(street, [step[1] for step in steps])
            for street, steps in groupby(told, key=lambda step: step[0])
        )
    )


def street_story(street: Street, actions: Sequence[str]) -> str:
    return _("{street}: {actions}.").format(street=street.label, actions=clauses(*actions))


def hand_on_board(hand: Sequence[Card], board: Sequence[Card]) -> str:
    """`A♥ K♥ on K♠ 7♥ 2♦`"""
    if not board:
        return cards_label(hand)
    return _("{hand} on {board}").format(hand=cards_label(hand), board=cards_label(board))
