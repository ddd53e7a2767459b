import pytest


def test_a_chart_has_every_hand_and_the_ranges_shares(trainer):
    chart = trainer("poker", "chart", "--actions", "f f f", "--json").json
    assert len(chart["hands"]) == 169
    assert chart["hands"]["AKs"] == {"fold": 0, "call": 0, "raise": 1}
    assert chart["hands"]["72o"] == {"fold": 1, "call": 0, "raise": 0}
    combos = {name: {"s": 4, "o": 12}.get(name[-1], 6) for name in chart["hands"]}
    raised = sum(combos[name] * mix["raise"] for name, mix in chart["hands"].items()) / 1326
    assert chart["frequencies"]["raise"] == pytest.approx(raised, abs=1e-3)
    assert "BTN, first in" in trainer("poker", "chart", "--actions", "f f f").out


def test_shares_are_of_the_range_that_comes_this_way_and_a_check_is_a_call(trainer):
    opener = trainer("poker", "chart", "--actions", "r2.5 r7.5 f f f f", "--json").json
    assert 0.3 < opener["frequencies"]["fold"] < 0.7 and opener["range"]["72o"] < 0.01
    limped = trainer("poker", "chart", "--seats", "2", "--actions", "c", "--json").json
    assert limped["frequencies"]["fold"] == 0 and limped["frequencies"]["call"] > 0.4


def test_a_chart_after_the_flop_is_refused(trainer):
    result = trainer("poker", "chart", "--actions", "f f f r2.5 f c / Ks7h2d")
    assert result.status == 2 and "before the flop" in result.err
