"""Names the situation that a player is in, such as facing a 3-bet, from the betting alone."""

from enum import StrEnum

from trainer.poker.game.hand_record import Money, Move, Street
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Turn


class BettingSituation(StrEnum):
    """These ids are part of stored lessons, so they never change."""

    FIRST_IN = "first-in"
    LIMPERS = "limpers"
    OPEN = "open"
    OPEN_AND_CALL = "open-and-call"
    LIMP_RAISED = "limp-raised"
    THREE_BET = "three-bet"
    COLD_THREE_BET = "cold-three-bet"  # two others have raised
    FOUR_BET = "four-bet"  # or more
    ALL_IN = "all-in"  # before the flop
    LEADING = "leading"  # the player made the last street's last bet, and nobody has bet yet
    BEFORE_LEADER = "before-leader"  # whoever made it has yet to act
    UNLED = "unled"  # nobody made one, or whoever did has checked
    BET = "bet"
    RAISE = "raise"


def situation_of(turn: Turn) -> BettingSituation:
    state, player = turn.state, turn.player
    moves = state.moves(state.street)
    raisers = [action.player for action in moves if action.move.is_aggressive]
    if state.board:
        if raisers:
            return BettingSituation.BET if len(raisers) == 1 else BettingSituation.RAISE
        leader = last_aggressor(state, Street(state.street - 1))
        if leader == player:
            return BettingSituation.LEADING
        has_checked = any(action.player == leader for action in moves)
        is_to_act = leader is not None and state.stacks[leader] and not has_checked
        return BettingSituation.BEFORE_LEADER if is_to_act else BettingSituation.UNLED
    if not raisers:
        return BettingSituation.FIRST_IN if state.is_unopened else BettingSituation.LIMPERS
    if not state.stacks[raisers[-1]] or turn.to_call == state.stacks[player]:
        return BettingSituation.ALL_IN
    if len(raisers) > 2:
        return BettingSituation.FOUR_BET
    if len(raisers) == 2:
        return BettingSituation.THREE_BET if player in raisers else BettingSituation.COLD_THREE_BET
    if any(action.player == player for action in moves):
        return BettingSituation.LIMP_RAISED
    last_in = next(action for action in reversed(moves) if action.move is not Move.FOLD)
    return BettingSituation.OPEN_AND_CALL if last_in.move is Move.CALL else BettingSituation.OPEN


def last_aggressor(state: TableState, street: Street) -> int | None:
    bettors = [action.player for action in state.moves(street) if action.move.is_aggressive]
    return bettors[-1] if bettors else None


def main_rival(turn: Turn) -> int:
    """The last opponent to bet or raise, or else to call, or else the last to act."""
    state, rivals = turn.state, turn.state.rivals(turn.player)
    acted = [a for a in state.actions if a.player in rivals and a.move.is_decision]
    telling = [a for a in acted if a.move.is_aggressive] or acted
    return telling[-1].player if telling else min(rivals, key=state.players_behind)


def is_in_position(turn: Turn, rival: int | None = None) -> bool:
    """Whether the player acts last after the flop: after that rival, or after all of them."""
    rivals = turn.state.rivals(turn.player) if rival is None else [rival]
    return turn.player > max(rivals)


def stack_after_call(turn: Turn) -> Money:
    """What could still be bet and called."""
    state = turn.state
    level = state.bets[turn.player] + turn.to_call
    deepest = max(state.stacks[other] + state.bets[other] for other in state.rivals(turn.player))
    return max(min(turn.most_raise, deepest) - level, 0)
