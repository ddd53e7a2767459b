"""A walk through the betting before the flop, one play at a time."""

from dataclasses import replace

from trainer.core.errors import ImpossibleInputError
from trainer.core.numbers import parse_amount
from trainer.core.words import _
from trainer.poker.game.action_text import parse_play, parse_turn
from trainer.poker.game.betting import after_play, next_to_act, turn_at
from trainer.poker.game.narration import action_words
from trainer.poker.game.table_state import history
from trainer.poker.game.turn import Play, Turn
from trainer.poker.preflop.pricing import preflop_plays

MOST_STACK = 1000


def parse_depth(text: str) -> float:
    stack = float(parse_amount(text, _("The stack"), "bb"))
    if not 2 <= stack <= MOST_STACK:
        raise ImpossibleInputError(
            _("The stack is from 2 to {most_stack:,} big blinds.").format(most_stack=MOST_STACK)
        )
    return stack


def first_turn(seats: int, stack: float) -> Turn:
    return parse_turn("", stacks=[stack] * seats)


def turn_after(turn: Turn, play: Play) -> Turn:
    """Raises where the play ends the betting, since no chart follows it."""
    state = after_play(turn, play)
    if (player := next_to_act(state)) is not None:
        return turn_at(state, player)
    raise ImpossibleInputError(
        _("That ends the hand, so no chart follows it.")
        if len(state.live) == 1
        else _("That closes the betting before the flop, so no chart follows it.")
    )


def typed_raise(turn: Turn, text: str) -> Play:
    size = parse_amount(text, _("A raise"), "bb")
    return parse_play(turn, f"r{size}")


def turns_to(turn: Turn) -> list[Turn]:
    """From the hand's first turn to this one."""
    decisions = [(state, each) for state, each in history(turn.state) if each.move.is_decision]
    return [*(turn_at(state, each.player) for state, each in decisions), replace(turn, cards=())]


def trail_words(turn: Turn) -> list[str]:
    """One for each of `turns_to`: what was done there, and last whose turn it is."""
    state = turn.state
    done = [
        action_words(before, action, state.position(action.player))
        for before, action in history(state)
        if action.move.is_decision
    ]
    return [*done, _("{position} to act").format(position=state.position(turn.player))]


def at_other_table(turn: Turn, seats: int, stack: float) -> Turn:
    """The same kinds of play at another depth, as far as they can be made there."""
    moved = first_turn(seats, stack)
    if seats != len(turn.state.stacks):
        return moved
    for before, action in history(turn.state):
        if action.move.is_decision:
            like = [play for play in preflop_plays(moved).values() if play.move is action.move]
            is_all_in = action.amount == before.stacks[action.player]
            if not like or next_to_act(after_play(moved, like[-is_all_in])) is None:
                break
            moved = turn_after(moved, like[-is_all_in])
    return moved
