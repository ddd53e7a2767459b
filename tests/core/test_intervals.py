import pytest

from trainer.core.intervals import wilson_interval


@pytest.mark.parametrize(("trials", "expected"), [(30, (0.13, 0.43)), (100, (0.18, 0.34))])
def test_an_observed_quarter(trials, expected):
    assert wilson_interval(0.25, trials) == pytest.approx(expected, abs=0.005)


def test_each_end_is_the_stated_number_of_deviations_away():
    for end in wilson_interval(0.3, 40, confidence=0.99):
        assert abs(end - 0.3) / (end * (1 - end) / 40) ** 0.5 == pytest.approx(2.575829)


def test_extremes():
    assert wilson_interval(0, 0) == (0, 1)
    assert (wilson_interval(0, 7).low, wilson_interval(1, 7).high) == (0, 1)
