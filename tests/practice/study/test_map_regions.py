from dataclasses import replace

import numpy as np
import pytest

from trainer.analysis.study.map_regions import area, band_outline, type_regions
from trainer.poker.opponents.opponent_types import OpponentType, default_thresholds, profitable_band

EDITED = replace(default_thresholds(6), tight_vpip=27, loose_gap=0, station_raise_share=100)


@pytest.mark.parametrize("thresholds", [*map(default_thresholds, (2, 6, 9)), EDITED])
def test_the_regions_tile_the_map_and_agree_with_the_classifier(thresholds):
    regions, rng = type_regions(thresholds, 1.0), np.random.default_rng(0)
    assert sum(area(piece) for region in regions for piece in region.pieces) == pytest.approx(0.5)
    for region in regions:
        assert thresholds.classify(*region.centre) is region.kind
        for piece in region.pieces:
            inside = rng.dirichlet(np.ones(len(piece)), 50) @ np.array(piece)
            assert set(thresholds.type_map(*inside.T)) == {list(OpponentType).index(region.kind)}


def test_the_band_is_a_parallelogram():
    corners = {(round(x, 6), round(y, 6)) for x, y in band_outline(profitable_band(6), 0.6)}
    assert corners == {(0.15, 0), (0.35, 0.2), (0.35, 0.35), (0.15, 0.15)}
