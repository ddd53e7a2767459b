import pytest

from tests.practice.doubles import SteppedClock
from trainer.store.profile import Profile


@pytest.fixture
def opened(tmp_path):
    """Each call opens the same folder again."""
    profiles = []

    def opened(**options):
        profiles.append(Profile.open(tmp_path, **options))
        profiles[-1].clock = SteppedClock()
        return profiles[-1]

    yield opened
    for profile in profiles:
        profile.database.close()
