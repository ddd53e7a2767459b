"""Flattens the betting tree into tables, and gives each decision its place in memory."""

from collections.abc import Iterator, Sized
from dataclasses import dataclass

import numpy as np

from trainer.poker.game.hand_record import Street
from trainer.poker.solver.shapes import (
    CHUNK,
    DECISION,
    GROUP,
    LANES,
    OPENING,
    Table,
    WalkProgram,
    padded,
)
from trainer.poker.solver.spot import Side
from trainer.poker.solver.tree import Point, Tree

GROUP_ENDINGS = 48
"""Enough river subtrees to fill the lanes, and few enough to stay in the processor's cache."""

_SPARE_ROW, _FIRST_ROW = 2, 3  # rows 0 and 1 hold the two starting ranges


@dataclass(slots=True)
class Slot:
    """Where a point is in the tables. Rows are offsets into a scratch plane."""

    street: int
    """Counted from the spot's first."""
    group: int
    row: int
    reach: tuple[int, int]
    decision: int = 0
    """Its own, or the next in the table."""
    slot: int = 0


class Layout:
    """A board's block holds its street's groups in turn, and a group OOP's decisions, then IP's.

    Each decision is laid out as [chunk][action][hand].
    """

    def __init__(self, tree: Tree, hand_counts: tuple[int, int]) -> None:
        self.tree = tree
        self.widths = (padded(hand_counts[0], CHUNK), padded(hand_counts[1], CHUNK))
        self.width = max(self.widths)
        self.places: dict[Point, Slot] = {}
        self.decisions: list[list[Point]] = []
        """By street, parents first."""
        self.deal_rows: list[list[int]] = []
        """By street, counted in rows: the points where the next card comes."""
        self.block_sizes: list[int] = []
        self.street_ends: list[int] = []
        """By street: where its rows end. The river's groups all reuse the same rows."""
        self._groups: list[list[int]] = []
        self._decisions: list[tuple[int, ...]] = []
        self._endings: list[tuple[int, int, int]] = []
        self._stakes: list[tuple[float, float, float]] = []
        self._openings: list[tuple[int, int]] = []
        self._leaves: list[int] = []
        self._deals: dict[Point, Slot] = {}
        spans = []
        streets = tree.streets()
        for openings in streets:
            first = len(self._groups), len(self._decisions)
            self._add_street(openings, is_river=openings is streets[-1])
            spans.append((first[0], len(self._groups), first[1]))
        self._start_group()
        self.spans = np.array(spans, np.int64)
        self.program = WalkProgram(
            np.array(self._groups, np.int64).view(GROUP).ravel(),
            np.array(self._decisions, DECISION),
            np.array(self._endings, np.int64).T.copy(),
            np.array(self._stakes, np.float32).T.copy(),
            np.array(self._openings, OPENING),
            np.array(self._leaves, np.int64),
            self.width,
        )

    def spans_below(self, point: Point) -> Table:
        """The part of `spans` that a walk from this point needs."""
        spans, place = self.spans.copy(), self.places[point]
        spans[place.street] = place.group, place.group + 1, place.decision
        if point.street is not Street.RIVER:
            groups = [self.places[opening].group for opening in _river_openings(point)]
            spans[-1, :2] = (groups[0], groups[-1] + 1) if groups else (0, 0)
        return spans

    def _add_street(self, openings: list[Point], *, is_river: bool) -> None:
        start = self.street_ends[-1] if self.street_ends else _FIRST_ROW * self.width
        self.decisions.append([])
        self.deal_rows.append([])
        self.block_sizes.append(0)
        first, groups = len(self._groups), _river_groups(openings) if is_river else [openings]
        self.street_ends.append(max(self._add_group(group, start) for group in groups))
        slots = [group[-4:-2] for group in self._groups[first:]]
        slots.append([self.block_sizes[-1] + slot for slot in slots[0]])  # the next board's
        for group, following in zip(self._groups[first:], slots[1:], strict=True):
            group[-2:] = following

    def _start_group(self) -> None:
        tables: list[Sized] = [self._decisions, self._endings, self._openings, self._leaves]
        self._groups.append([*map(len, tables), 0, 0, 0, 0])

    def _add_group(self, openings: list[Point], row: int) -> int:
        """Returns the row after its last."""
        street, group = len(self.decisions) - 1, len(self._groups)
        self._start_group()
        endings: list[Point] = []
        decisions: list[Point] = []
        for opening in openings:
            deal = self._deals.get(opening)
            self.places[opening] = Slot(street, group, row, deal.reach if deal else (0, self.width))
            if deal:
                self._openings.append((row, deal.row))
            row += self.width
            for point in opening.on_street():
                place = self.places[point]
                place.decision = len(self._decisions) + len(decisions)
                if point.player is not None:
                    decisions.append(point)
                    self._place_children(point, row)
                    row += self.width * len(point.children)
                    continue
                if point.is_deal:
                    self._deals[point.children[0]] = place
                    self.deal_rows[-1].append(place.row // self.width)
                else:
                    endings.append(point)
                if point.street is not Street.RIVER:
                    self._leaves.append(place.row)
        self._add_endings(endings)
        self._add_decisions(decisions)
        return row

    def _place_children(self, point: Point, first_row: int) -> None:
        place, is_oop = self.places[point], point.player is Side.OOP
        for index, child in enumerate(point.children):
            row = first_row + index * self.width
            reach = (row, place.reach[1]) if is_oop else (place.reach[0], row)
            self.places[child] = Slot(place.street, place.group, row, reach)

    def _add_decisions(self, decisions: list[Point]) -> None:
        for player in Side:
            self._groups[-1][player - 4] = self.block_sizes[-1]
            for point in decisions:
                if point.player is player:
                    self.places[point].slot = self.block_sizes[-1]
                    self.block_sizes[-1] += len(point.children) * self.widths[player]
        self.decisions[-1] += decisions
        for point in decisions:
            place, children = self.places[point], self.places[point.children[0]].row
            is_ip, actions = point.player is Side.IP, len(point.children)
            self._decisions.append((is_ip, actions, place.slot, place.row, children, *place.reach))

    def _add_endings(self, endings: list[Point]) -> None:
        """In pots. Each player is taken to own half of the starting pot. The winner is raked."""
        for point in sorted(endings, key=lambda point: point.folder is not None):
            place = self.places[point]
            self._endings.append((*place.reach, place.row))
            stake, rake = self.tree.stake_at(point)
            if point.folder is None:
                self._stakes.append((-rake / 2, -rake / 2, stake - rake / 2))
            elif point.folder is Side.OOP:
                self._stakes.append((-stake, stake - rake, 0))
            else:
                self._stakes.append((stake - rake, -stake, 0))
        for _ in range(-len(endings) % LANES):
            self._endings.append((0, self.width, _SPARE_ROW * self.width))
            self._stakes.append((0, 0, 0))


def _river_groups(openings: list[Point]) -> Iterator[list[Point]]:
    group: list[Point] = []
    endings = 0
    for opening in openings:
        count = sum(not point.children for point in opening.on_street())
        if group and endings + count > GROUP_ENDINGS:
            yield group
            group, endings = [], 0
        group.append(opening)
        endings += count
    yield group


def _river_openings(point: Point) -> Iterator[Point]:
    if point.street is Street.RIVER:
        yield point
    else:
        for child in point.children:
            yield from _river_openings(child)
