"""How a player of a given style acts with each of the 1,326 hands.

A bot plays its own hand's row. The coach runs the same model backwards, with a style estimated
from what it has seen, to narrow a range.
"""

from math import log
from typing import NamedTuple

import numpy as np

from trainer.poker.bots.holdings import holdings, starting_ranks
from trainer.poker.bots.styles import Style, scaled_odds
from trainer.poker.game.hand_record import Money, Move, Street
from trainer.poker.game.table_state import TableState
from trainer.poker.hands.evaluator import Floats

_BY_PLAYERS_BEHIND = (1.25, 1.6, 1.9, 1.3, 1.0, 0.82, 0.72, 0.65, 0.6)  # BB, SB, BTN, CO...
_HEADS_UP = (0.75, 1.9)
_CUTOFF = 3  # players behind
_NEVER_FOLDED = 0.014  # aces and kings


class Chances(NamedTuple):
    stay: Floats  # does not fold
    attack: Floats  # bets or raises; never above `stay`

    def of(self, move: Move, *, can_raise: bool = True) -> Floats:
        if move is Move.FOLD:
            return 1 - self.stay
        if move.is_aggressive:
            return self.attack
        return self.stay - self.attack if can_raise else self.stay


def chances(state: TableState, player: int, style: Style, to: Money) -> Chances:
    """`to` is the size that a bet or raise would have. A larger one takes a better hand."""
    if state.street is Street.PREFLOP:
        stay, attack = _before_the_flop(state, player, style, to)
    elif state.to_call(player):
        stay, attack = _facing_a_bet(state, player, style)
    else:
        attack = _betting(state, player, style, to)
        stay = attack
    if not state.to_call(player):
        stay = np.ones_like(attack)
    return Chances(np.maximum(stay, attack), attack)


def price(state: TableState, player: int) -> float:
    """The equity that a call needs."""
    call = state.to_call(player)
    return call / (state.pot_for(player) + call)


def _above(values: Floats, threshold: float, softness: float) -> Floats:
    """From 0 to 1 around the threshold, so that hands near it are played both ways."""
    shares: Floats = (1 + np.tanh((values - threshold) / (2 * softness))) / 2
    return shares


def _top(share: float) -> Floats:
    """The best hands, softened in odds so that even the widest range has an edge."""
    ranks, share = starting_ranks(), min(max(share, _NEVER_FOLDED), 0.999)
    return _above(np.log((1 - ranks) / ranks), log((1 - share) / share), 0.16)


def _before_the_flop(
    state: TableState, player: int, style: Style, to: Money
) -> tuple[Floats, Floats]:
    factors = _HEADS_UP if len(state.stacks) == 2 else _BY_PLAYERS_BEHIND
    place = factors[min(state.players_behind(player), len(factors) - 1)]
    place **= 0.3 + 0.7 * style.pfr / style.vpip  # passive players pay less heed to position
    moves = [action.move for action in state.moves(Street.PREFLOP)]
    level = state.bet_to_match(player) / state.big_blind
    usual = 3.5 * level + moves.count(Move.CALL)
    oversized = min(usual * 1.5 * state.big_blind / max(to, 1), 1) ** 0.6
    if Move.RAISE not in moves:
        opens = place * oversized * (0.8 if Move.CALL in moves else 1)
        # An aggressive player who is first in raises or folds.
        limps = 1 if Move.CALL in moves else min(max(3.5 * (0.75 - style.pfr / style.vpip), 0), 1)
        attack = _top(scaled_odds(style.pfr, 1.15 * opens))
        return attack + limps * (_top(scaled_odds(style.vpip, 1.2 * place)) - attack), attack
    owed = state.to_call(player) / state.big_blind
    expense = max((owed + 1) * (price(state, player) / 0.4) ** 2.5, 0.01)
    reraises = moves.count(Move.RAISE) - 1
    stays = place**0.5 * 0.8**reraises * 0.7 * (3 / expense) ** 0.53
    attacks = place**0.5 * 0.55**reraises * 0.55 * (3 / max(level, 3)) ** 0.75 * oversized
    opener = _attackers(state)[0]
    if not reraises:
        attacks *= style.three_betting
        is_steal = Move.CALL not in moves and state.players_behind(opener) <= _CUTOFF
        stays *= style.defending if is_steal and state.players_behind(player) <= 1 else 1
    elif reraises == 1 and opener == player:
        stays *= style.standing_firm
    return _top(scaled_odds(style.vpip, stays)), _top(scaled_odds(style.pfr, attacks))


def _attackers(state: TableState) -> list[int]:
    return [action.player for action in state.actions if action.move.is_aggressive]


def _pressure(state: TableState, player: int) -> int:
    """The bets and raises that others have made since the flop."""
    return sum(
        action.move.is_aggressive and action.player != player and action.street > Street.PREFLOP
        for action in state.actions
    )


def _facing_a_bet(state: TableState, player: int, style: Style) -> tuple[Floats, Floats]:
    """A rough chance of winning, against a bettor who has a top hand or sometimes a bluff."""
    made, outs = holdings(state.board)
    needed, pressure = price(state, player), _pressure(state, player)
    raises = sum(action.move is Move.RAISE for action in state.moves(state.street))
    top = min(0.42 * 0.7 ** (pressure + raises - 1) * (0.28 / needed) ** 0.5, 0.9)
    ahead = 0.24 * made + 0.76 * np.clip((made - 1 + top) / top, 0, 1)
    ahead **= len(state.rivals(player)) ** 0.4
    winning = ahead + (1 - ahead) * outs * (0.034 if state.street is Street.FLOP else 0.024)
    attackers = _attackers(state)
    is_cbet = state.street is Street.FLOP and not raises and attackers[-2:] == attackers[-1:] * 2
    calling = min(style.calling + is_cbet * style.calling_cbets, 1.1)
    stay = _above(winning, needed * (1.5 - 1.25 * calling), 0.025)
    keen = style.aggression
    value = _above(ahead, 0.92 - 0.22 * keen, 0.03) * (0.3 + 0.55 * keen)
    bluff = (0.16 * keen**4 + 0.4 * keen**2 * np.minimum(outs / 9, 1)) / (1 + raises) ** 2
    return stay, value + (1 - value) * bluff * (ahead < 0.3) / len(state.rivals(player))


def _betting(state: TableState, player: int, style: Style, to: Money) -> Floats:
    made, outs = holdings(state.board)
    keen, rivals = style.aggression, len(state.rivals(player))
    size = min(max(to / state.pot_for(player), 0.2), 4) / 0.66
    # The more that has gone in since the flop, the better the hands that are left.
    rounds = sum(a.move.is_aggressive and a.street > Street.PREFLOP for a in state.actions)
    top = (0.1 + 0.22 * keen) * 0.85**rounds / rivals**0.4 / size**0.3
    value = _above(made, 1 - top, 0.02) * (0.55 + 0.35 * keen)
    attackers = _attackers(state)
    initiative = 0.9 if not attackers else 1.3 if attackers[-1] == player else 0.55
    last_to_act = 1.25 if player == state.live[-1] else 1.0
    urge = initiative * last_to_act / rivals**0.7 / max(size, 1) ** 0.3 * 0.8**rounds
    # A middling hand has no need to bluff: it can win a showdown.
    weak = 1 - 0.7 * _above(made, 0.62, 0.04)
    bluff = urge * (0.5 * keen**2 * weak + 0.55 * keen * np.minimum(outs / 8, 1))
    attack: Floats = np.maximum(value, np.minimum(bluff, 0.85))
    if state.street is Street.FLOP and attackers[-1:] == [player]:
        # Extra c-bets come from every hand, and those that are missing from the bluffs first.
        fewer = attack * np.minimum(1.4 - value, 1 / max(-style.cbetting, 1e-9))
        return attack + style.cbetting * (1 - attack if style.cbetting > 0 else fewer)
    return attack
