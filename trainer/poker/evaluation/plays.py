"""The plays that are offered after the flop, and how far from the best one is still right."""

from trainer.poker.game.hand_record import Money, Move, Street
from trainer.poker.game.turn import Play, Turn

BETS = {Street.FLOP: (0.33, 0.75), Street.TURN: (0.4, 1.0), Street.RIVER: (0.33, 0.75, 1.5)}
RAISES = (0.5, 1.0)
"""Shares of the pot: for a raise, of the pot after calling."""

_COMMITTED = 0.7
"""A bet of more than this share of the stack is replaced by all-in."""


def sized(
    shares: tuple[float, ...], pot: Money, faced: Money, least: Money, most: Money, big_blind: Money
) -> list[Money]:
    """Rising totals for the street, in tenths of a big blind. `pot` includes the call."""
    step = max(big_blind // 10, 1)
    totals = (max(round((faced + share * pot) / step) * step, least) for share in shares)
    return sorted({most if total > _COMMITTED * most else total for total in totals})


def offered_plays(turn: Turn, played: Play | None = None) -> list[Play]:
    """Fold if there is a bet, check or call, the usual sizes, all-in, and the size played."""
    state, player = turn.state, turn.player
    plays = [Play(Move.FOLD)] * bool(turn.to_call) + [Play(turn.passive)]
    if turn.raise_refusal:
        return plays
    faced = state.bet_to_match(player)
    deepest = max(state.stacks[other] + state.bets[other] for other in state.rivals(player))
    most, pot = min(turn.most_raise, deepest), state.pot_for(player) + turn.to_call
    shares = RAISES if faced else BETS[state.street]
    usual = sized(shares, pot, faced, turn.least_raise, most, state.big_blind)
    totals = {total for total in usual if total < most} | {turn.most_raise}
    if played and played.move.is_aggressive:
        totals.add(played.to)
    return plays + [Play(turn.aggressive, total) for total in sorted(totals)]


def tolerance(turn: Turn, share: float) -> float:
    """That share of the pot after a call, in big blinds. It never grows with the size played."""
    return share * (turn.state.pot_for(turn.player) + turn.to_call) / turn.state.big_blind
