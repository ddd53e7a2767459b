import pytest

from tests.practice.doubles import SteppedClock
from trainer.practice.profile import Profile
from trainer.store.database import Database


@pytest.fixture
def profile():
    profile = Profile(Database(None), 1, SteppedClock())
    yield profile
    profile.database.close()
    assert profile.problems == []
