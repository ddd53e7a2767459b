"""A hand's actions and a player's figures, in words."""

from collections.abc import Sequence
from itertools import groupby
from math import isinf

from trainer.core.formatting import counted, number, percent
from trainer.poker.hand_record import Action, Move
from trainer.poker.live.table_state import TableState, history
from trainer.poker.live.turn import blinds_text
from trainer.poker.statistics import Counts, Rate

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


def rate_text(rate: Rate) -> str:
    """`24% (13–43)`"""
    low, high = (number(end * 100, 0) for end in rate.interval)
    return f"{percent(rate.share)} ({low}–{high})" if rate.chances else "–"


def aggression_text(counts: Counts, *, interval: bool = False) -> str:
    def figure(value: float) -> str:
        return "∞" if isinf(value) else number(value, 1)

    if counts.aggression is None:
        return "–"
    low, high = map(figure, counts.aggression_interval)
    return figure(counts.aggression) + (f" ({low}–{high})" if interval else "")


def figures_text(counts: Counts) -> str:
    if not counts.opportunities:
        return "no hands seen yet"
    return (
        f"VPIP {percent(counts.vpip.share)}, PFR {percent(counts.pfr.share)} and aggression "
        f"{aggression_text(counts).replace('–', 'unknown')} over {counted(counts.hands, 'hand')}"
    )
