import json
import os
from dataclasses import dataclass

import pytest
from hypothesis import settings

from trainer.__main__ import main

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["TRAINER_LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA_DIR", str(tmp_path / "data"))


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        """The one line that bad input must produce."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1)
        return self.err


@pytest.fixture
def trainer(capsys):
    """Runs the `trainer` command."""

    def run(*arguments):
        status = main(arguments)
        return Ran(status, *capsys.readouterr())

    return run
