"""The whole program in a process of its own, as the benchmark drives it."""

import sys

import pytest

from trainer.benchmark import recovery
from trainer.benchmark.driver.probes import Probes


@pytest.fixture
def probes():
    with Probes() as made:
        yield made


@pytest.mark.slow
def test_random_use_brings_no_exception_no_warning_and_no_network(probes, capfd):
    assert probes.run("soak", "500")["faults"] == 0, capfd.readouterr().err


@pytest.mark.slow
def test_quitting_in_the_middle_of_a_job_is_clean(probes, capfd):
    assert probes.run("interrupt", "simulator")["busy"]
    assert "Traceback" not in capfd.readouterr().err
    assert not list(probes.folder.glob("data/*-wal"))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
@pytest.mark.parametrize("run", [recovery.full_disk, recovery.wrong_clock, recovery.two_copies])
def test_no_decision_is_lost_to_trouble(probes, run):
    assert recovery.lost(probes, run) == 0
