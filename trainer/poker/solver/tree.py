"""The betting tree. It is the same whichever cards come, so it holds none."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum
from typing import TypeAlias

from trainer.core.cards import Card
from trainer.core.errors import TrainerError
from trainer.core.words import _
from trainer.poker.game.hand_record import Street
from trainer.poker.game.rake import NO_RAKE, Rake
from trainer.poker.solver.spot import ALL_IN, Side, SolverSpot

MAX_POINTS = 50_000
MAX_LINE = 100
_NOTHING, _CHIP = Decimal(0), Decimal(1)


class TreeTooLargeError(TrainerError):
    """The message says what to cut."""


class ActionKind(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    ALL_IN = "allin"


@dataclass(frozen=True)
class TreeAction:
    kind: ActionKind
    amount: float = 0
    """For a bet, raise or all-in: the player's total on the street."""

    @property
    def is_aggressive(self) -> bool:
        return self.kind in (ActionKind.BET, ActionKind.RAISE, ActionKind.ALL_IN)

    def __str__(self) -> str:
        return f"{self.kind} {self.amount:.15g}" if self.is_aggressive else str(self.kind)


Step: TypeAlias = TreeAction | Card


def line_text(steps: Iterable[Step]) -> str:
    return ",".join(map(str, steps))


@dataclass(eq=False, slots=True)
class Point:
    """A decision; or a deal, whose one child opens the next street; or the end of the hand."""

    street: Street
    settled: Decimal
    """What each player put in on earlier streets."""
    bets: tuple[Decimal, Decimal] = (_NOTHING, _NOTHING)
    player: Side | None = None
    folder: Side | None = None
    actions: tuple[TreeAction, ...] = ()
    children: tuple["Point", ...] = field(default=(), repr=False)

    @property
    def is_deal(self) -> bool:
        return self.player is None and bool(self.children)

    def spent(self, player: Side) -> float:
        return float(self.settled + self.bets[player])

    def on_street(self) -> Iterator["Point"]:
        """This point and what can follow it before the next card, parents first."""
        waiting = [self]
        while waiting:
            yield (point := waiting.pop())
            if point.player is not None:
                waiting += reversed(point.children)


class Tree:
    """The rules are in docs/solver-methods.md. Amounts are decimal, so that halves round up."""

    def __init__(self, spot: SolverSpot, start: Point | None = None, rake: Rake = NO_RAKE) -> None:
        """`start` is a decision in the middle of the first street. The rake's cap is in chips."""
        self.spot, self.rake = spot, rake
        self._pot, self._stack = Decimal(str(spot.pot)), Decimal(str(spot.stack))
        self._threshold = Decimal(str(spot.all_in_threshold)) * self._stack
        self._points = 0
        self.root = start or Point(spot.street, _NOTHING, player=Side.OOP)
        self._decide(self.root, donk=False, depth=0)

    def stake_at(self, point: Point) -> tuple[float, float]:
        """In starting pots: half of the pot that has been matched there, and the rake on it."""
        pot, matched = self.spot.pot, float(point.settled + min(point.bets))
        return 0.5 + matched / pot, self.rake.of(pot + 2 * matched) / pot

    def streets(self) -> list[list[Point]]:
        """For each street from the first, the points that open it."""
        streets = [[self.root]]
        while streets[-1][0].street is not Street.RIVER:
            points = (point for opening in streets[-1] for point in opening.on_street())
            streets.append([point.children[0] for point in points if point.is_deal])
        return streets

    def lines(self) -> list[str]:
        def below(point: Point, line: tuple[TreeAction, ...]) -> Iterator[str]:
            if not point.children:
                yield line_text(line)
            for index, child in enumerate(point.children):
                yield from below(child, line + point.actions[index : index + 1])

        return list(below(self.root, ()))

    def _open(self, street: Street, settled: Decimal, donk: bool, depth: int) -> Point:
        if settled == self._stack:
            return self._close(Point(street, settled), False, depth)
        return self._decide(Point(street, settled, player=Side.OOP), donk, depth)

    def _close(self, point: Point, donk: bool, depth: int) -> Point:
        if point.street is not Street.RIVER:
            settled = point.settled + point.bets[0]
            point.children = (self._open(Street(point.street + 1), settled, donk, depth),)
        return point

    def _decide(self, point: Point, donk: bool, depth: int) -> Point:
        street, settled, player = point.street, point.settled, point.player
        assert player is not None
        faced, depth = point.bets[player.other], depth + 1
        options: dict[TreeAction, Point] = {}
        if faced:
            options[TreeAction(ActionKind.FOLD)] = Point(street, settled, point.bets, folder=player)
            called = Point(street, settled, (faced, faced))
            options[TreeAction(ActionKind.CALL)] = self._close(called, player is Side.OOP, depth)
        elif player is Side.OOP:
            checked = Point(street, settled, player=Side.IP)
            options[TreeAction(ActionKind.CHECK)] = self._decide(checked, False, depth)
        else:
            options[TreeAction(ActionKind.CHECK)] = self._close(
                Point(street, settled), False, depth
            )
        amounts = self.amounts(point, player, donk)
        self._count(len(options) + len(amounts), depth)
        for amount in amounts:
            kind = ActionKind.RAISE if faced else ActionKind.BET
            action = TreeAction(
                ActionKind.ALL_IN if settled + amount == self._stack else kind, float(amount)
            )
            bets = (amount, faced) if player is Side.OOP else (faced, amount)
            options[action] = self._decide(Point(street, settled, bets, player.other), False, depth)
        point.actions, point.children = tuple(options), tuple(options.values())
        return point

    def amounts(self, point: Point, player: Side, donk: bool) -> list[Decimal]:
        """The totals that the player may bet or raise to, rising."""
        faced, behind = point.bets[player.other], self._stack - point.settled
        if faced == behind:
            return []
        sizes = self.spot.sizes_for(point.street, player)
        leads = sizes.donks if donk and sizes.donks is not None else sizes.bets
        pot = self._pot + 2 * (point.settled + faced)
        least = faced + max(faced - point.bets[player], _CHIP)
        amounts = set()
        for size in sizes.raises if faced else leads:
            amount = behind if size == ALL_IN else faced + Decimal(str(size)) * pot
            amount = max(amount.to_integral_value(ROUND_HALF_UP), least)
            all_in = size == ALL_IN or point.settled + amount > self._threshold
            amounts.add(behind if all_in else amount)
        return sorted(amounts)

    def _count(self, points: int, depth: int) -> None:
        self._points += points
        if depth > MAX_LINE:
            raise TreeTooLargeError(
                _(
                    "A line of this tree runs past {max_line} actions: make the raise sizes larger."
                ).format(max_line=MAX_LINE)
            )
        if self._points > MAX_POINTS:
            raise TreeTooLargeError(
                _(
                    "This tree has more than {max_points:,} actions: use fewer bet sizes, and "
                    "fewer or larger raise sizes."
                ).format(max_points=MAX_POINTS)
            )
