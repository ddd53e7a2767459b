import pytest

from tests.practice.doubles import InstantRunner
from trainer.analysis.solver.controller import SolveController
from trainer.analysis.solver.ready_spots import ready_case


@pytest.fixture
def controller(profile):
    return SolveController(InstantRunner(), profile.clock)


@pytest.fixture
def bluffing(controller):
    """30% winners bet the pot of 20 into a bluff catcher. By hand: 15% of the range bluffs, the
    catcher calls half the time, and the bettor's EV is 0.3 × 30 = 9."""
    controller.start(ready_case("bluffing"))
    return controller


@pytest.fixture
def turn(controller):
    controller.start(ready_case("3bet-turn"))
    return controller
