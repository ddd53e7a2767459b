"""The round of betting before the flop, in big blinds, and the sizes that the solves use."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

SMALL_BLIND = 0.5
COMMITTED = 0.4
"""A raise of more than this share of the stack is played as an all-in."""

_DEEP, _PUSH_OR_FOLD = 35, 8  # stacks
_USUAL_SHOVE, _USUAL_FOUR_BET_SHOVE = 7, 2.5
"""Where there is a smaller raise, an all-in of more than this many pots is left out of the solve,
and priced beside it."""


class PreflopMove(StrEnum):
    FOLD = "f"
    CALL = "c"  # a check too
    RAISE = "r"
    ALL_IN = "a"


@cache
def _members(players: int) -> tuple[int, ...]:
    """Those in a mask of bits."""
    return tuple(player for player in range(players.bit_length()) if players >> player & 1)


@cache
def _following(player: int, among: int) -> tuple[int, ...]:
    """The others, in the order in which they would act."""
    return tuple(sorted(_members(among & ~(1 << player)), key=lambda other: other < player))


class Betting(NamedTuple):
    """Players are in their order after the flop. A set of players is a mask of bits."""

    stacks: tuple[float, ...]  # bets included
    bets: tuple[float, ...]
    dead: float
    waiting: tuple[int, ...]  # who has yet to act, in turn
    live: int
    level: float = 1.0  # the bet to match
    entered: int = 0  # who has put in chips by choice
    aggressors: int = 0
    raises: int = 0
    raiser: int = -1  # the last
    callers: int = 0  # since the last raise; before any, the limpers

    @property
    def player(self) -> int:
        return self.waiting[0]

    @property
    def pot(self) -> float:
        return sum(self.bets) + self.dead

    @property
    def players(self) -> tuple[int, ...]:
        """Those who have not folded."""
        return _members(self.live)

    @property
    def to_call(self) -> float:
        player = self.waiting[0]
        return min(self.level, self.stacks[player]) - self.bets[player]

    @property
    def pot_after_call(self) -> float:
        """As much of it as the player can win."""
        stack = self.stacks[self.waiting[0]]
        bets = self.bets if stack >= self.level else [min(bet, stack) for bet in self.bets]
        return sum(bets) + self.dead + self.to_call

    @property
    def effective_stack(self) -> float:
        player, stacks = self.waiting[0], self.stacks
        return min(stacks[player], max([stacks[rival] for rival in _following(player, self.live)]))

    @property
    def is_open_limp(self) -> bool:
        """Whether a call would be the first chips in, with more than one player behind."""
        return not self.entered and self.live.bit_count() > 2

    def after(self, choice: PreflopMove, to: float = 0.0) -> "Betting":
        stacks, bets, dead, waiting, live, level, entered, aggressors, raises, raiser, callers = (
            self
        )
        player, waiting = waiting[0], waiting[1:]
        if choice is PreflopMove.FOLD:
            live &= ~(1 << player)
        else:
            to = (
                stacks[player]
                if choice is PreflopMove.ALL_IN
                else min(max(to, level), stacks[player])
            )
            if to > level:
                waiting = tuple([p for p in _following(player, live) if stacks[p] > bets[p]])
                level, raises, raiser, callers = to, raises + 1, player, 0
                aggressors |= 1 << player
            elif to > bets[player]:
                callers += 1
            entered |= (to > bets[player]) << player
            bets = (*bets[:player], to, *bets[player + 1 :])
        if live.bit_count() == 1:
            waiting = ()
        return Betting(
            stacks, bets, dead, waiting, live, level, entered, aggressors, raises, raiser, callers
        )

    def after_usual(self, choice: PreflopMove) -> "Betting":
        return self.after(choice, self.usual_raise() if choice is PreflopMove.RAISE else 0)

    def usual_raise(self) -> float:
        """The amount to raise to, whether or not the stacks allow it."""
        player = self.waiting[0]
        if self.raises:
            in_position = player > self.raiser
            if self.raises > 1:
                times = 2.2 if in_position else 2.5
            elif self.effective_stack >= _DEEP:
                times = 3.0 if in_position else 4.4
            else:
                times = 2.6 if in_position else 3.4
            return round(2 * self.level * (times + self.callers / self.raises)) / 2
        deep = self.effective_stack >= _DEEP * self.level
        if self.callers:
            in_position = self.entered >> player == 0
            return self.level * ((2.5 if deep else 2) + self.callers + (0 if in_position else 1))
        blind_on_blind = self.live.bit_count() == 2 and self.live >> player > 1
        return self.level * ((2.5 if deep else 2) + (0.5 if blind_on_blind else 0))

    def sized_raise(self) -> float | None:
        """None where the only sensible raise is all-in."""
        to, stack = self.usual_raise(), self.effective_stack
        has_room = self.raises < 4 if self.raises else stack >= _PUSH_OR_FOLD * self.level
        return to if has_room and to <= COMMITTED * stack else None


def solved_choices(betting: Betting) -> list[PreflopMove]:
    """Those that the solve chooses among. An open limp and a huge all-in are not."""
    call, stack = betting.to_call, betting.effective_stack
    choices = [PreflopMove.FOLD] if call else []
    if not (betting.is_open_limp and call and stack > betting.level):
        choices.append(PreflopMove.CALL)
    if stack > betting.level:
        sized = betting.sized_raise()
        if sized:
            choices.append(PreflopMove.RAISE)
        most = _USUAL_SHOVE if betting.raises < 2 else _USUAL_FOUR_BET_SHOVE
        if not sized or stack - betting.level <= most * (betting.pot + call + 1):
            choices.append(PreflopMove.ALL_IN)
    return choices


def first_in(players: int, stack: float, *, heads_up: bool = False) -> Betting:
    """Even stacks, with everyone before folded. Heads-up, the small blind has the button."""
    bets = (1.0, SMALL_BLIND) if heads_up else (SMALL_BLIND, 1.0, *(0.0,) * (players - 2))
    waiting = (1, 0) if heads_up else (*range(2, players), 0, 1)
    return Betting((float(stack),) * players, bets, 0.0, waiting, (1 << players) - 1)
