import subprocess
import sys
from importlib import import_module

import numpy as np
import pytest

from trainer.core.compiler import compiler
from trainer.core.errors import TrainerError
from trainer.core.worker_process import WorkerProcess

SOURCE = "from trainer.core.jit import kernel\n@kernel\ndef twice(n):\n    return 2 * n\n"


@pytest.fixture
def twice(tmp_path, kernel_folder, monkeypatch):
    """A kernel that is in no cache yet, in a process that wants the compiler."""
    (tmp_path / "new_kernel.py").write_text(SOURCE)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(compiler, "is_wanted", True)
    yield import_module("new_kernel").twice
    compiler.close()
    del sys.modules["new_kernel"]


def test_a_new_kernel_is_compiled_in_another_process_and_only_loaded_here(twice, tmp_path):
    assert list(twice(np.arange(3))) == [0, 2, 4]
    assert (twice.stats.cache_hits.total(), twice.stats.cache_misses.total()) == (1, 0)
    assert compiler.is_running

    script = (  # a new process does not even import what numba compiles with
        "import sys, numpy, new_kernel;"
        "print(*new_kernel.twice(numpy.arange(3)), 'numba.np.linalg' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert said.split() == ["0", "2", "4", "False"]


def test_a_kernel_is_compiled_here_if_that_process_is_lost(twice, monkeypatch):
    def lose(worker, work):
        raise TrainerError("The background process stopped.")

    monkeypatch.setattr(WorkerProcess, "run", lose)
    assert (twice(21), twice.stats.cache_misses.total()) == (42, 1)
