"""An opponent at the live table."""

from dataclasses import replace
from math import exp
from random import Random

from trainer.poker.bots.policy import Chances, chances
from trainer.poker.bots.styles import Style, scaled_odds
from trainer.poker.game.hand_record import Money, Move, Street
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_range import combo_index

_ADAPTS = 0.03  # how quickly, for each hand
_MOST_ADAPTED = 0.9  # the log of a factor on the odds
_COMMITTED = 0.6  # a bet of this share of the stack might as well be all of it


class Bot:
    """It keeps to its VPIP and PFR at any table, by loosening when it is often raised."""

    def __init__(self, style: Style, rng: Random) -> None:
        self.style, self._rng = style, rng
        self._looser = self._bolder = 0.0

    def decide(self, turn: Turn) -> Play:
        return self.decide_openly(turn)[0]

    def decide_openly(self, turn: Turn) -> tuple[Play, dict[Play, Floats]]:
        """Also each hand's chance of every play, with which a trial can take out luck."""
        style, to = self.style, self._size(turn)
        is_first = all(action.player != turn.player for action in turn.state.moves(Street.PREFLOP))
        if is_first:
            vpip = scaled_odds(style.vpip, exp(self._looser))
            pfr = min(scaled_odds(style.pfr, exp(self._bolder)), vpip)
            style = replace(style, vpip=vpip, pfr=pfr)
        odds = chances(turn.state, turn.player, style, to)
        if is_first:
            self._adapt(turn, odds)
        hand, roll = combo_index(turn.cards), self._rng.random()
        fold, passive = Play(Move.FOLD), Play(turn.passive)
        attack = turn.all_in if to > _COMMITTED * turn.most_raise else Play(turn.aggressive, to)
        attack = passive if turn.raise_refusal else attack
        play = fold if roll >= odds.stay[hand] else passive if roll >= odds.attack[hand] else attack
        plays = [fold, passive, attack] if turn.to_call else [passive, attack]
        return play, {each: odds.of(each.move, can_raise=attack != passive) for each in plays}

    def _size(self, turn: Turn) -> Money:
        """It never depends on the cards, so it gives nothing away."""
        state, spread = turn.state, self._rng.choice((0.75, 1, 1, 1.25))
        if state.street is not Street.PREFLOP:
            to: float = turn.pot_sized(self.style.bet_size * spread)
        else:
            moves = [action.move for action in state.moves(Street.PREFLOP)]
            times = (self.style.open_size, 3.2, 2.4)[min(moves.count(Move.RAISE), 2)]
            to = state.bet_to_match(turn.player) * times + moves.count(Move.CALL) * state.big_blind
        half_blind = state.big_blind / 2
        return turn.legal_size(round(to / half_blind) * half_blind)

    def _adapt(self, turn: Turn, odds: Chances) -> None:
        """By what it would do here with every hand, so a run of cards changes nothing."""
        raises = 0.0 if turn.raise_refusal else float(odds.attack.mean())
        plays = float(odds.stay.mean()) if turn.to_call else raises
        self._looser = _nudged(self._looser, self.style.vpip, plays)
        self._bolder = _nudged(self._bolder, self.style.pfr, raises)


def _nudged(adapted: float, wanted: float, found: float) -> float:
    step = _ADAPTS * (wanted - found) / max(wanted * (1 - wanted), 0.01)
    return min(max(adapted + step, -_MOST_ADAPTED), _MOST_ADAPTED)
