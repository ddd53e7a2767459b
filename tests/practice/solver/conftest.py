import pytest

from tests.practice.doubles import InstantRunner
from trainer.practice.solver.desk import Desk
from trainer.practice.solver.ready_spots import ready_case


@pytest.fixture
def desk(profile):
    return Desk(InstantRunner(), profile.clock)


@pytest.fixture
def bluffing(desk):
    """30% winners bet the pot of 20 into a bluff catcher. By hand: 15% of the range bluffs, the
    catcher calls half the time, and the bettor's EV is 0.3 × 30 = 9."""
    desk.start(ready_case("bluffing"))
    return desk


@pytest.fixture
def turn(desk):
    desk.start(ready_case("3bet-turn"))
    return desk
