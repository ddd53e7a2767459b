"""The decisions in a recorded hand, each as its player saw it."""

from collections.abc import Iterator
from enum import IntEnum

from trainer.core.words import _
from trainer.poker.game.betting import next_to_act, turn_at
from trainer.poker.game.hand_record import RAKED_TABLE, Action, HandRecord, Limit, Move
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE, Rake
from trainer.poker.game.table_state import TableState, first_state, states_before
from trainer.poker.game.turn import Play, Turn


class Unpriced(IntEnum):
    """Why a recorded decision has no price. The numbers are stored."""

    NO_HERO = 1
    FIXED_LIMIT = 2
    POT_LIMIT = 3
    NO_CARDS = 4
    TWO_BOARDS = 5
    LACKS_ACTION = 6
    OUT_OF_TURN = 7
    ODD_AMOUNT = 8
    FAILED = 10

    @property
    def words(self) -> str:
        return _WORDS[self]


_WORDS = {
    Unpriced.NO_HERO: _("The file names none of these players as you, so nothing is graded."),
    Unpriced.FIXED_LIMIT: _("This hand is fixed-limit, and only no-limit is graded."),
    Unpriced.POT_LIMIT: _("This hand is pot-limit, and only no-limit is graded."),
    Unpriced.NO_CARDS: _("The file does not give your cards, so nothing is graded."),
    Unpriced.TWO_BOARDS: _("This hand was played on two boards at once, so it is not graded."),
    Unpriced.LACKS_ACTION: _("The file lacks a blind or an action, so the pot is not known."),
    Unpriced.OUT_OF_TURN: _("This fold was made out of turn, as when a player leaves the table."),
    Unpriced.ODD_AMOUNT: _("The amount in the file does not fit the betting before it."),
    Unpriced.FAILED: _("The coach met an error in this hand. Its replay says more."),
}


def ungraded_for(record: HandRecord, player: int | None = None) -> Unpriced | None:
    """None if the decisions of the player, by default the hero, can be graded."""
    player = record.hero if player is None else player
    if player is None:
        return Unpriced.NO_HERO
    if record.stakes.limit is not Limit.NO_LIMIT:
        return Unpriced.FIXED_LIMIT if record.stakes.limit is Limit.FIXED else Unpriced.POT_LIMIT
    if len(record.players[player].cards) != 2:
        return Unpriced.NO_CARDS
    bet_on = record.actions[-1].street.board_size
    if any(board[:bet_on] != record.board[:bet_on] for board in record.other_boards):
        return Unpriced.TWO_BOARDS
    return None


def why_ungraded(record: HandRecord, player: int | None = None) -> str:
    return reason.words if (reason := ungraded_for(record, player)) else ""


def rake_of(record: HandRecord) -> Rake:
    """A file shows only what one pot paid, so any game for money is taken to be raked as usual."""
    is_raked = record.rake > 0 or bool(record.stakes.currency) or record.table == RAKED_TABLE
    return ONLINE_RAKE if is_raked and not record.tournament else NO_RAKE


def own_turns(record: HandRecord) -> Iterator[tuple[Turn, Play]]:
    """Those that can be graded. A turn holds no later card or action, and nobody else's hand."""
    if record.hero is None or ungraded_for(record):
        return
    for turn, play in recorded_turns(record, record.hero):
        if not unsound_for(turn, play):
            yield turn, play


def recorded_turns(record: HandRecord, player: int) -> Iterator[tuple[Turn, Play]]:
    """Every one, as the file has it. The play of a call is `to` what was really paid, if odd."""
    last = max((n for n, each in enumerate(record.actions) if each.player == player), default=-1)
    actions = record.actions[: last + 1]
    for state, action in states_before(first_state(record), actions, record.board):
        if action.player == player and action.move.is_decision and state.rivals(player):
            turn = turn_at(state, player, record.players[player].cards)
            yield turn, _play_of(turn, action)


def _play_of(turn: Turn, action: Action) -> Play:
    if not action.amount:
        return Play(action.move)
    to = turn.state.bets[turn.player] + action.amount
    if not action.move.is_aggressive:
        return Play(Move.CALL, 0 if action.amount == turn.to_call else to)
    if turn.raise_refusal and action.amount >= turn.to_call:
        return Play(turn.passive)  # some sites call it a raise when nobody can call more
    # Sites differ on the least raise, so one below ours is taken as ours.
    return Play(turn.aggressive, max(to, turn.least_raise))


def unsound_for(turn: Turn, play: Play) -> Unpriced | None:
    """None if a recorded play was a choice at a known price."""
    if not _is_in_order(turn.state):
        return Unpriced.LACKS_ACTION
    if turn.is_free_fold(play):
        return None if next_to_act(turn.state) == turn.player else Unpriced.OUT_OF_TURN
    if turn.refusal(play) or (play.move is Move.CALL and play.to):
        return Unpriced.ODD_AMOUNT
    return None


def why_unsound(turn: Turn, play: Play) -> str:
    return reason.words if (reason := unsound_for(turn, play)) else ""


def _is_in_order(state: TableState) -> bool:
    """A file that lacks a blind or a fold can still add up, but its prices would be wrong."""
    if not state.board:
        return any(state.bets)
    earlier = [paid - bet for paid, bet in zip(state.paid, state.bets, strict=True)]
    level = max(earlier) - state.big_blind / 2  # a newcomer may have paid no ante
    return all(
        earlier[player] > (max(level, 0) if state.stacks[player] else 0) for player in state.live
    )
