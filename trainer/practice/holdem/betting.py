"""The plays and bet sizes that the table offers on a turn."""

from math import log
from typing import NamedTuple

from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import blinds_text
from trainer.core.numbers import parse_amount
from trainer.poker.game.hand_record import Money, Move
from trainer.poker.game.turn import Play, Turn
from trainer.questions.question import Choice

FOLD, PASSIVE, AGGRESSIVE = "fold", "passive", "aggressive"
IDLE_CHOICES = (
    Choice(FOLD, "Fold", "F"),
    Choice(PASSIVE, "Check or call", "C"),
    Choice(AGGRESSIVE, "Bet or raise", "R"),
)
_POT_SHARES = {"⅓": 1 / 3, "½": 1 / 2, "¾": 3 / 4, "Pot": 1}
IDLE_PRESETS = (*_POT_SHARES, "All-in")


class Preset(NamedTuple):
    label: str
    to: Money
    description: str


def prompt(turn: Turn) -> str:
    state = turn.state
    if state.is_unopened:
        return "Your move. Nobody has entered the pot."
    call, pot = (
        blinds_text(n / state.big_blind) for n in (turn.to_call, state.pot_for(turn.player))
    )
    return f"Your move. {call if turn.to_call else 'Nothing'} to call, with {pot} to win."


def presets(turn: Turn) -> list[Preset]:
    """Times the bet before the flop, and shares of the pot after it."""
    if turn.state.board:
        sizes = [
            Preset(label, turn.pot_sized(share), f"{share:.0%} of the pot")
            for label, share in _POT_SHARES.items()
        ]
    else:
        bet = turn.state.bet_to_match(turn.player)
        sizes = [
            Preset(f"{times:g}×", turn.legal_size(bet * times), f"{times:g} times the bet")
            for times in (2.5, 3, 4)
        ]
        sizes.append(Preset("Pot", turn.pot_sized(1), "100% of the pot"))
    return [*sizes, Preset("All-in", turn.most_raise, "All your chips")]


def usual_size(turn: Turn) -> Money:
    state = turn.state
    if state.board:
        return turn.pot_sized(2 / 3)
    if state.is_unopened:
        return turn.legal_size(2.5 * state.big_blind)
    calls = sum(action.move is Move.CALL for action in state.actions)
    return turn.legal_size(state.bet_to_match(turn.player) * (3 + calls))


def size_at(turn: Turn, share: float) -> Money:
    """A slider's place as a bet. Each step multiplies it, so that small bets get most room."""
    if not 0 < share < 1:
        return turn.most_raise if share >= 1 else turn.least_raise
    return turn.legal_size(turn.least_raise * (turn.most_raise / turn.least_raise) ** share)


def share_at(turn: Turn, size: Money) -> float:
    if turn.most_raise <= turn.least_raise or turn.raise_refusal:
        return 0.0
    return log(size / turn.least_raise) / log(turn.most_raise / turn.least_raise)


def typed_size(turn: Turn, text: str) -> Money:
    amount = parse_amount(text.lower().strip().removesuffix("bb"), "The bet")
    chips = amount * turn.state.big_blind
    if chips != int(chips):
        raise ImpossibleInputError("A bet has at most two decimals.")
    turn.require(Play(turn.aggressive, int(chips)))
    return int(chips)


def play_for(turn: Turn, answer: str, size: Money) -> Play:
    if answer == AGGRESSIVE:
        return Play(turn.aggressive, size)
    return Play(Move.FOLD if answer == FOLD else turn.passive)


def choices(turn: Turn, size: Money) -> tuple[Choice, ...]:
    call, to = (blinds_text(amount / turn.state.big_blind) for amount in (turn.to_call, size))
    passive = f"Call {call}" if turn.to_call else "Check"
    passive += ", all-in" * (turn.to_call == turn.state.stacks[turn.player])
    aggressive = f"Bet {to}" if turn.aggressive is Move.BET else f"Raise to {to}"
    if turn.raise_refusal:
        aggressive = turn.aggressive.capitalize()
    elif size == turn.most_raise:
        aggressive = f"All-in {to}"
    return tuple(
        Choice(idle.answer, label, idle.key, turn.refusal(play_for(turn, idle.answer, size)))
        for idle, label in zip(IDLE_CHOICES, ("Fold", passive, aggressive), strict=True)
    )
