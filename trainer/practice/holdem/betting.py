"""The plays and bet sizes that the table offers on a turn."""

from math import log
from typing import NamedTuple

from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import blinds_text, percent
from trainer.core.numbers import parse_amount
from trainer.core.words import _
from trainer.poker.evaluation.plays import offered_plays
from trainer.poker.game.hand_record import Money, Move
from trainer.poker.game.narration import play_label
from trainer.poker.game.turn import Play, Turn
from trainer.poker.preflop.pricing import preflop_plays
from trainer.questions.question import Choice

FOLD, PASSIVE, AGGRESSIVE = "fold", "passive", "aggressive"
IDLE_CHOICES = (
    Choice(FOLD, Move.FOLD.label, "F"),
    Choice(PASSIVE, _("Check or call"), "C"),
    Choice(AGGRESSIVE, _("Bet or raise"), "R"),
)
MOST_PRESETS = 4


class Preset(NamedTuple):
    label: str
    to: Money
    description: str


def prompt(turn: Turn) -> str:
    state = turn.state
    if state.is_unopened:
        return _("Your move. Nobody has entered the pot.")
    call, pot = (
        blinds_text(n / state.big_blind) for n in (turn.to_call, state.pot_for(turn.player))
    )
    if not turn.to_call:
        return _("Your move. Nothing to call, with {pot} to win.").format(pot=pot)
    return _("Your move. {call} to call, with {pot} to win.").format(call=call, pot=pot)


def priced_plays(turn: Turn) -> list[Play]:
    """Those that the coach will price. They never depend on the cards, and need no solve."""
    return offered_plays(turn) if turn.state.board else list(preflop_plays(turn).values())


def presets(turn: Turn) -> list[Preset]:
    state, found = turn.state, []
    for play in priced_plays(turn):
        amount = blinds_text(play.to / state.big_blind)
        pot = state.pot_for(turn.player) + turn.to_call
        share = percent((play.to - state.bet_to_match(turn.player)) / pot)
        if play == turn.all_in:
            found.append(Preset(_("All-in"), play.to, _("All your chips")))
        elif play.move.is_aggressive:
            label = f"{amount} · {share}" if state.board else f"{amount} bb"
            found.append(
                Preset(
                    label,
                    play.to,
                    _("{amount} bb, {share} of the pot").format(amount=amount, share=share),
                )
            )
    return found[-MOST_PRESETS:]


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
    amount = parse_amount(text, _("The bet"), "bb")
    chips = amount * turn.state.big_blind
    if chips != int(chips):
        raise ImpossibleInputError(_("A bet has at most two decimals."))
    turn.require(Play(turn.aggressive, int(chips)))
    return int(chips)


def play_for(turn: Turn, answer: str, size: Money) -> Play:
    if answer == AGGRESSIVE:
        return Play(turn.aggressive, size)
    return Play(Move.FOLD if answer == FOLD else turn.passive)


def choices(turn: Turn, size: Money) -> tuple[Choice, ...]:
    offered = []
    for idle in IDLE_CHOICES:
        play = play_for(turn, idle.answer, size)
        is_barred = play.move.is_aggressive and turn.raise_refusal
        label = play.move.label if is_barred else play_label(turn, play)
        offered.append(Choice(idle.answer, label, idle.key, turn.refusal(play)))
    return tuple(offered)
