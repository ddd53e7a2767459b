"""The shapes on the VPIP/PFR map. A point is (VPIP, PFR), as shares from 0 to 1."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from trainer.poker.opponents.opponent_types import OpponentType, ProfitableBand, Thresholds

Point: TypeAlias = tuple[float, float]
Polygon: TypeAlias = tuple[Point, ...]
_Line: TypeAlias = tuple[float, float, float]
"""(a, b, c) is the line a·VPIP + b·PFR = c."""

_SLIVER = 1e-9


@dataclass(frozen=True)
class Region:
    kind: OpponentType
    pieces: tuple[Polygon, ...]
    centre: Point  # where its name goes


@lru_cache(maxsize=16)
def type_regions(thresholds: Thresholds, reach: float) -> tuple[Region, ...]:
    """Cut the map along every threshold, and let the thresholds name each piece."""
    pieces = [_triangle(reach)]
    for a, b, c in _threshold_lines(thresholds):
        halves = (_below(piece, line) for piece in pieces for line in ((a, b, c), (-a, -b, -c)))
        pieces = [half for half in halves if area(half) > _SLIVER]
    places = thresholds.type_map(*zip(*(_centre([piece]) for piece in pieces), strict=True))
    regions = []
    for place, kind in enumerate(OpponentType):
        if own := tuple(piece for piece, at in zip(pieces, places, strict=True) if at == place):
            centre = _centre(own)
            if thresholds.type_map(*centre) != place:  # a region can bend around its middle
                centre = _centre([max(own, key=area)])
            regions.append(Region(kind, own, centre))
    return tuple(regions)


def band_outline(band: ProfitableBand, reach: float) -> Polygon:
    outline = _below(_triangle(reach), (-1, 0, -band.lowest_vpip / 100))
    outline = _below(outline, (1, 0, band.highest_vpip / 100))
    return _below(outline, (1, -1, band.widest_gap / 100))


def map_reach(thresholds: Thresholds, vpips: Sequence[float]) -> float:
    """The highest VPIP to draw: few players are near 100%, and the tight types need room."""
    loosest = max(thresholds.maniac_vpip, thresholds.station_vpip) / 100
    needed = max([loosest + 0.15, *(vpip + 0.02 for vpip in vpips)])
    return next((reach for reach in (0.6, 0.8) if needed <= reach), 1.0)


def area(polygon: Polygon) -> float:
    return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in _edges(polygon)) / 2


def _triangle(reach: float) -> Polygon:
    return (0, 0), (reach, 0), (reach, reach)


def _threshold_lines(limits: Thresholds) -> list[_Line]:
    vpips = limits.tight_vpip, limits.loose_vpip, limits.station_vpip, limits.maniac_vpip
    return [
        *((1, 0, vpip / 100) for vpip in vpips),
        *((1, -1, gap / 100) for gap in (limits.tight_gap, limits.loose_gap)),
        (0, 1, limits.maniac_pfr / 100),
        (limits.station_raise_share / 100, -1, 0),
        (limits.aggressive_raise_share / 100, -1, 0),
    ]


def _edges(polygon: Polygon) -> list[tuple[Point, Point]]:
    return list(zip(polygon, polygon[1:] + polygon[:1], strict=True))


def _below(polygon: Polygon, line: _Line) -> Polygon:
    """The part of a convex polygon where a·VPIP + b·PFR is at most c."""
    a, b, c = line
    kept = []
    for (x, y), (next_x, next_y) in _edges(polygon):
        here, there = a * x + b * y - c, a * next_x + b * next_y - c
        if here <= 0:
            kept.append((x, y))
        if here * there < 0:
            along = here / (here - there)
            kept.append((x + along * (next_x - x), y + along * (next_y - y)))
    return tuple(kept)


def _centre(polygons: Sequence[Polygon]) -> Point:
    edges = [edge for polygon in polygons for edge in _edges(polygon)]
    weight = 6 * sum(map(area, polygons))
    vpip, pfr = (
        sum((p[axis] + q[axis]) * (p[0] * q[1] - q[0] * p[1]) for p, q in edges) / weight
        for axis in (0, 1)
    )
    return vpip, pfr
