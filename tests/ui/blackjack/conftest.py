import pytest

from trainer.blackjack.counting.systems import systems
from trainer.blackjack.simulation import survey
from trainer.practice.blackjack import saved_games
from trainer.practice.blackjack.forecast import Trial
from trainer.ui.blackjack.counting import simulator_page, system_page


@pytest.fixture(autouse=True)
def short_work(monkeypatch):
    monkeypatch.setattr(survey, "ROUNDS", 2_000_000)
    monkeypatch.setattr(saved_games, "FALLIBLE_ROUNDS", 500_000)
    monkeypatch.setattr(simulator_page, "EXAMPLE", Trial(rounds=1_000_000))
    monkeypatch.setattr(system_page, "effects_of_removal", lambda _: systems()["Hi-Lo"].tags)
