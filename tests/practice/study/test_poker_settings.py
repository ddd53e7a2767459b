import pytest

from trainer.analysis.poker_settings import (
    SAVED_RANGES,
    THRESHOLDS,
    save_range,
    saved_ranges,
    thresholds_for,
)
from trainer.core.errors import TrainerError
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.poker.ranges.notation import parse_range
from trainer.store.database import Database
from trainer.store.profile import Profile


@pytest.fixture
def profile():
    database = Database(None)
    yield Profile(database)
    database.close()


def test_a_name_is_the_same_in_any_case_and_spacing(profile):
    save_range(profile.settings, "My  open", parse_range("AA"))
    assert save_range(profile.settings, " my OPEN ", parse_range("KK+")) == "My open"
    assert saved_ranges(profile.settings) == {"My open": "KK+"}


@pytest.mark.parametrize(
    ("name", "text", "cause"), [(" ", "AA", "name"), ("x" * 61, "AA", "60"), ("x", "", "empty")]
)
def test_what_cannot_be_saved_says_why(profile, name, text, cause):
    with pytest.raises(TrainerError, match=cause):
        save_range(profile.settings, name, parse_range(text))
    assert not saved_ranges(profile.settings)


@pytest.mark.parametrize("damage", ["[1]", "1 2 3", "nan " * 8])
def test_damaged_settings_fall_back_and_are_reported(profile, damage):
    profile.settings[THRESHOLDS[6]] = profile.settings[SAVED_RANGES] = damage
    reopened = Profile(profile.database)
    assert thresholds_for(reopened.settings, 6) == default_thresholds(6)
    assert not saved_ranges(reopened.settings)
    assert len(reopened.problems) == 2


def test_thresholds_stored_without_a_raise_share_keep_their_meaning(profile):
    profile.settings[THRESHOLDS[6]] = "18.0 27.0 6.0 8.0 36.0 50.0 40.0 30.0"
    reopened = Profile(profile.database)
    thresholds = thresholds_for(reopened.settings, 6)
    assert not reopened.problems and thresholds.station_vpip == 36
    assert thresholds.classify(0.24, 0.17) == "tight-passive"
