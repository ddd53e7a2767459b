"""The betting that can follow one point, cut down to a size that can be solved."""

from math import inf
from typing import NamedTuple

from trainer.poker.game.rake import Rake
from trainer.poker.preflop.betting import Betting, PreflopMove, solved_choices
from trainer.poker.preflop.flop_values import FlopValues, depth_step


class TreeLimits(NamedTuple):
    """A player whom a limit keeps out folds, or checks. The last newcomer that it lets in may
    call only if nobody else is left to enter."""

    newcomers: int  # who may still enter the pot, besides the player at the root
    callers: int  # of one raise, besides raisers and the player at the root
    back_raises: bool  # whether a player who only called may raise later
    earlier_raisers: bool = True  # whether they may always go on, as the last one may


class PotLayer(NamedTuple):
    amount: float  # after rake
    players: int
    depth: int  # a step of the flop values; 0 if it is settled without more betting
    raiser: int = -1  # the last


class BettingTree:
    """Lists by node. A node's children are consecutive, and come after it."""

    def __init__(self, root: Betting, hero: int, limits: TreeLimits, most: float = inf) -> None:
        """The hero's fold at the root ends the tree, since nobody's earlier choice hangs on it.
        Building stops once there are more than `most` nodes."""
        self._root, self.hero, self._limits = root, hero, limits
        self.bettings = [root if root.waiting[:1] == (hero,) else self._skip_forced(root)]
        self.choices = [PreflopMove.CALL]  # that led to the node
        self.children: list[range] = []
        for node, betting in enumerate(self.bettings):
            if (first := len(self.bettings)) > most:
                break
            for choice in self._choices(betting) if betting.waiting else ():
                after = betting.after_usual(choice)
                ends = not node and choice is PreflopMove.FOLD and betting.player == hero
                self.bettings.append(
                    after._replace(waiting=(), live=0) if ends else self._skip_forced(after)
                )
                self.choices.append(choice)
            self.children.append(range(first, len(self.bettings)))

    def _is_kept_out(self, betting: Betting) -> bool:
        player, root, limits = betting.player, self._root, self._limits
        has_raised = limits.earlier_raisers and betting.aggressors >> player & 1
        if player in (self.hero, root.raiser) or has_raised:
            return False
        if not betting.entered >> player & 1 and self._room(betting) < 1:
            return True
        before = root.callers if betting.raises == root.raises else 0
        before += (
            self.hero != betting.raiser
            and root.bets[self.hero] < betting.bets[self.hero] == betting.level
        )
        return betting.raises > 0 and betting.callers - before >= limits.callers

    def _skip_forced(self, betting: Betting) -> Betting:
        while betting.waiting and self._is_kept_out(betting):
            betting = betting.after(PreflopMove.FOLD if betting.to_call else PreflopMove.CALL)
        return betting

    def _choices(self, betting: Betting) -> list[PreflopMove]:
        player = betting.player
        if player == self.hero:
            return solved_choices(betting)
        if (betting.entered & ~betting.aggressors) >> player & 1 and not self._limits.back_raises:
            return [PreflopMove.FOLD, PreflopMove.CALL] if betting.to_call else [PreflopMove.CALL]
        choices = solved_choices(betting)
        if choices[-1] is not PreflopMove.CALL and self._call_would_shut_out(betting):
            return [choice for choice in choices if choice is not PreflopMove.CALL]
        return choices

    def _room(self, betting: Betting) -> int:
        """How many more may enter."""
        newcomers = betting.entered & ~self._root.entered & ~(1 << self.hero)
        return self._limits.newcomers - newcomers.bit_count()

    def _call_would_shut_out(self, betting: Betting) -> bool:
        """A call that no later player could raise would be worth far more than a real one."""
        if self._room(betting) > 1 or betting.entered >> betting.player & 1 or not betting.to_call:
            return False
        return any(not betting.entered >> later & 1 for later in betting.waiting[1:])


def pot_layers(betting: Betting, rake: Rake, values: FlopValues) -> list[PotLayer]:
    """The main pot, then each side pot. A bet that nobody called is a pot of one player."""
    players, bets, stacks = betting.players, betting.bets, betting.stacks
    if len(players) < 2:
        return [PotLayer(betting.pot, 1 << player, 0) for player in players]
    levels = sorted([bets[player] for player in players])
    lefts = sorted([stacks[player] - bets[player] for player in players])
    is_level = levels[0] == levels[-1]
    pot = betting.pot if is_level else sum(min(bet, levels[-2]) for bet in bets) + betting.dead
    depth = depth_step(lefts[-2] / pot)
    kept = 1 - values.expected_rake(rake, pot, depth) / pot
    if is_level:
        return [PotLayer(pot * kept, betting.live, depth if lefts[0] else 0, betting.raiser)]
    layers, below = [], 0.0
    for level in dict.fromkeys(levels):
        inside = [player for player in players if bets[player] >= level]
        total = betting.dead + sum(bets if level == levels[-1] else (min(b, level) for b in bets))
        plays_on = all(stacks[player] > level for player in inside)
        amount = (total - below) * (kept if len(inside) > 1 else 1)
        among = sum(1 << player for player in inside)
        layers.append(PotLayer(amount, among, depth if plays_on else 0, betting.raiser))
        below = total
    return layers
