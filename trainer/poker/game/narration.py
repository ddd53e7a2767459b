"""A hand's actions in words."""

from collections.abc import Sequence
from itertools import groupby

from trainer.core.formatting import blinds_text
from trainer.poker.game.hand_record import Action, Move
from trainer.poker.game.table_state import TableState, history
from trainer.poker.game.turn import Play, Turn

YOU = "You"


def _amount(before: TableState, action: Action) -> str:
    """A raise is given by its total."""
    already = before.bets[action.player] if action.move is Move.RAISE else 0
    return blinds_text((already + action.amount) / before.big_blind)


def _is_all_in(before: TableState, action: Action) -> bool:
    return action.move is not Move.RETURN and action.amount == before.stacks[action.player]


def action_tag(before: TableState, action: Action) -> str:
    """The word that shows at the player's seat."""
    if _is_all_in(before, action):
        return "All-in"
    return action.move.capitalize() if action.move.is_decision else ""


def action_words(before: TableState, action: Action, name: str) -> str:
    """`Reed raises to 7.5`"""
    verb, rest = {
        Move.FOLD: ("fold", ""),
        Move.CHECK: ("check", ""),
        Move.CALL: ("call", " {}"),
        Move.BET: ("bet", " {}"),
        Move.RAISE: ("raise", " to {}"),
        Move.RETURN: ("take", " back {}"),
    }.get(action.move, ("post", " {}"))
    ending = " (all-in)" if _is_all_in(before, action) else ""
    return f"{name} {verb}{'s' * (name != YOU)}{rest.format(_amount(before, action))}{ending}"


def play_label(turn: Turn, play: Play) -> str:
    """As on a button: `Call 2.5`, `Raise to 7.5`."""
    label = {
        Move.FOLD: "Fold",
        Move.CHECK: "Check",
        Move.CALL: "Call {amount}",
        Move.BET: "Bet {amount}",
        Move.RAISE: "Raise to {amount}",
    }[play.move]
    if turn.price_of(play) == turn.state.stacks[turn.player]:
        label = "Call {amount}, all-in" if play.move is Move.CALL else "All-in {amount}"
    amount = play.to if play.move.is_aggressive else turn.to_call
    return label.format(amount=blinds_text(amount / turn.state.big_blind))


def story(state: TableState, names: Sequence[str]) -> str:
    """The betting so far, a sentence to a street, without the folds before the flop."""
    told = [
        (before, action)
        for before, action in history(state)
        if action.move.is_decision and (before.board or action.move is not Move.FOLD)
    ]
    return " ".join(
        f"{street.name.capitalize()}: "
        + ", ".join(action_words(before, action, names[action.player]) for before, action in steps)
        + "."
        for street, steps in groupby(told, key=lambda step: step[1].street)
    )
