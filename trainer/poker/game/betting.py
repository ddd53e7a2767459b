"""The rules of a no-limit betting round: who is next, and how much they may raise."""

from collections.abc import Sequence

from trainer.core.cards import Card
from trainer.core.words import _
from trainer.poker.game.hand_record import Action, Money, Move, Street
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Play, Turn


def turn_at(state: TableState, player: int, cards: Sequence[Card] = ()) -> Turn:
    """The least raise is the last full raise again, or all-in if that is less."""
    step, owed = _last_full_raise(state), state.bet_to_match(player)
    own = state.stacks[player] + state.bets[player]
    deepest = max(state.stacks[other] + state.bets[other] for other in state.rivals(player))
    refusal = None
    if own <= owed:
        refusal = _("Calling takes all your chips.")
    elif deepest <= owed:
        refusal = _("Nobody has the chips to call a raise.")
    elif state.to_call(player) < step and any(
        action.player == player for action in state.moves(state.street)
    ):
        refusal = _("The all-in was less than a full raise, so it does not reopen the betting.")
    least = 0 if refusal else min(owed + step, own)
    return Turn(state, player, tuple(sorted(cards, reverse=True)), least, refusal)


def _last_full_raise(state: TableState) -> Money:
    """A straddle counts as a big blind of its own size."""
    bets, step = [0] * len(state.stacks), state.big_blind
    top = step if state.street is Street.PREFLOP else 0
    for street, player, move, amount in state.actions:
        if street is state.street and (move.is_decision or move is Move.BLIND):
            bets[player] += amount
            step = max(step, bets[player] - (0 if move is Move.BLIND else top))
            top = max(top, bets[player])
    return step


def next_to_act(state: TableState) -> int | None:
    """None when the round is over. Nobody has a turn with nothing to call and nobody to bet at."""
    count, moves = len(state.stacks), state.moves(state.street)
    if len(state.live) < 2:
        return None
    last = moves[-1].player if moves else _before_the_first(state)
    acted = {action.player for action in moves}
    for player in ((last + step) % count for step in range(1, count + 1)):
        if player in state.folded or not state.stacks[player]:
            continue
        can_bet = player not in acted and any(state.stacks[each] for each in state.rivals(player))
        if can_bet or state.to_call(player):
            return player
    return None


def _before_the_first(state: TableState) -> int:
    """The big blind, or the last to straddle. After the flop, play starts left of the button."""
    if state.board:
        return -1
    highest = max(state.bets)
    if highest > state.big_blind:
        return state.bets.index(highest)
    return 0 if len(state.stacks) == 2 else 1


def with_blinds(state: TableState, small_blind: Money) -> TableState:
    """Heads-up, the button posts the small blind."""
    small, big = (1, 0) if len(state.stacks) == 2 else (0, 1)
    for player, blind in ((small, small_blind), (big, state.big_blind)):
        posted = min(blind, state.stacks[player])
        state = state.after(Action(Street.PREFLOP, player, Move.BLIND, posted))
    return state


def after_play(turn: Turn, play: Play) -> TableState:
    turn.require(play)
    return turn.state.after(Action(turn.state.street, turn.player, play.move, turn.price_of(play)))


def with_uncalled_returned(state: TableState) -> TableState:
    called, highest = sorted(state.bets)[-2:]
    if highest == called:
        return state
    bettor = state.bets.index(highest)
    return state.after(Action(state.street, bettor, Move.RETURN, highest - called))
