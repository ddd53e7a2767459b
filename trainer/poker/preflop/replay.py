"""A real table's play before the flop, as a round of betting in big blinds."""

from typing import NamedTuple

from trainer.poker.game.hand_record import Move, Street
from trainer.poker.game.table_state import TableState
from trainer.poker.preflop.betting import Betting, PreflopMove

_CHOICES = {Move.FOLD: PreflopMove.FOLD, Move.CHECK: PreflopMove.CALL, Move.CALL: PreflopMove.CALL}


class PreflopStep(NamedTuple):
    before: Betting
    choice: PreflopMove
    to: float


def replay(state: TableState, player: int | None = None) -> tuple[list[PreflopStep], Betting]:
    """The steps so far, and the betting after them with `player` to act."""
    count, blind = len(state.stacks), state.big_blind
    stakes, posts, moves = list(state.stacks), [0] * count, []
    dead = state.dead
    for action in state.actions:
        _, who, move, amount = action
        if move is Move.ANTE:
            dead += amount
        elif move is not Move.DEAD:
            stakes[who] += -amount if move is Move.RETURN else amount
            if move is Move.BLIND:
                posts[who] += amount
            elif action.street is Street.PREFLOP and move is not Move.RETURN:
                moves.append(action)
    first = moves[0].player if moves else player or 0
    betting = Betting(
        tuple(stake / blind for stake in stakes),
        tuple(post / blind for post in posts),
        dead / blind,
        tuple(p for p in (*range(first, count), *range(first)) if stakes[p] > posts[p]),
        (1 << count) - 1,
        max(*posts, blind) / blind,
    )
    steps = []
    for _, who, move, amount in moves:
        betting = _with_turn(betting, who)
        posts[who] += amount
        to, choice = posts[who] / blind, _CHOICES.get(move, PreflopMove.RAISE)
        if choice is PreflopMove.RAISE and to <= betting.level:
            choice = PreflopMove.CALL
        steps.append(PreflopStep(betting, choice, to))
        betting = betting.after(choice, to)
    return steps, betting if player is None else _with_turn(betting, player)


def _with_turn(betting: Betting, player: int) -> Betting:
    """A hand history may skip a player who has left, or record a fold out of turn."""
    if betting.waiting[:1] == (player,):
        return betting
    return betting._replace(waiting=(player, *(p for p in betting.waiting if p != player)))
