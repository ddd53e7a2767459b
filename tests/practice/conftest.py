import pytest

from tests.practice.doubles import SteppedClock
from trainer.store.database import Database
from trainer.store.profile import Profile


@pytest.fixture
def profile():
    profile = Profile(Database(None), 1, SteppedClock())
    yield profile
    profile.database.close()
    assert profile.problems == []
