"""A leak in one player's strategy, the best response to it, and what that gains and risks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from trainer.analysis.solver.range_at import RangeAt
from trainer.analysis.solver.scenario import SolverScenario
from trainer.core.formatting import capitalised, percent
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.poker.ranges.hand_groups import groups_on
from trainer.poker.ranges.hand_range import Cell
from trainer.poker.solver.exploits.habits import USUAL_SHARE, OpponentHabit
from trainer.poker.solver.spot import Side
from trainer.poker.solver.tree import Step

if TYPE_CHECKING:
    from trainer.poker.solver.exploits.best_response import Exploit
    from trainer.poker.solver.solve import Solve

WHOLE_RANGE = _("The whole range")


@dataclass(frozen=True)
class Rule:
    """At one node, some hands play this mix."""

    line: tuple[Step, ...]
    mix: tuple[float, ...]
    hands: str
    combos: tuple[int, ...] = ()
    """Empty for the whole range, whose solved play is bent until it has this mix overall."""


@dataclass(frozen=True)
class OpponentLeak:
    opponent: Side = Side.IP
    habit: OpponentHabit | None = OpponentHabit.CALLS_TOO_MUCH
    share: float = USUAL_SHARE
    rules: tuple[Rule, ...] = ()


@dataclass(frozen=True)
class ExploitOutcome:
    gain: str
    risk: str
    words: str


def lockable_hands(hands: RangeAt, cell: Cell | None) -> dict[str, list[int]]:
    """By name: the whole range, the hand under the cursor, and each class."""
    parts = {str(cell): cell.combos} if cell else {}
    parts |= {capitalised(group.plural): each for group, each in groups_on(hands.board).items()}
    return {WHOLE_RANGE: []} | {
        name: [combo for combo in combos if hands.live[combo]]
        for name, combos in parts.items()
        if hands.held(combos)
    }


def with_share(mix: Sequence[float], place: int, share: float) -> list[float]:
    """The other actions make room in proportion."""
    others = [each + 1e-9 for each in (*mix[:place], *mix[place + 1 :])]
    scaled = [each * (1 - share) / sum(others) for each in others]
    return [*scaled[:place], share, *scaled[place:]]


def respond(solve: "Solve", leak: OpponentLeak, progress: Progress) -> "Exploit":
    from trainer.poker.solver.exploits.best_response import exploit
    from trainer.poker.solver.exploits.locks import Lock, lock_frequencies

    locks: dict[tuple[Step, ...], Lock] = {}
    for rule in leak.rules:
        node = solve.node(rule.line)
        if rule.combos:
            earlier = locks.get(rule.line)
            strategy = earlier.strategy.copy() if earlier else np.zeros_like(node.strategy)
            strategy[:, rule.combos] = np.array(rule.mix)[:, None]
            locks[rule.line] = Lock(rule.line, strategy)
        else:
            locks[rule.line] = lock_frequencies(node, rule.mix)
    return exploit(
        solve,
        leak.opponent,
        leak=leak.habit,
        share=leak.share,
        locks=list(locks.values()),
        progress=progress,
    )


def outcome_of(case: SolverScenario, result: "Exploit") -> ExploitOutcome:
    hero, rival = case.names[result.hero], case.names[result.hero.other]
    gain, risk = (f"{case.ev(chips)} {case.unit}" for chips in (result.gain, result.risk))
    unadjusted = case.ev(result.unadjusted_ev - result.equilibrium_ev, signed=True)
    words = _(
        "With no change of play, this leak is worth {unadjusted} a hand to {hero}. The gain comes "
        "on top of that, and is {share} of the pot. The risk is how far {hero} falls below the "
        "equilibrium if {rival} notices and adjusts perfectly."
    ).format(
        unadjusted=f"{unadjusted} {case.unit}",
        hero=hero,
        rival=rival,
        share=percent(result.gain / case.spot.pot, 1),
    )
    return ExploitOutcome(gain, risk, words)
