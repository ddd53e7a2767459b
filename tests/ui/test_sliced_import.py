import subprocess
import sys
import time

import pytest

from trainer.ui.sliced_import import SlicedImport


@pytest.fixture
def library(tmp_path, monkeypatch):
    def write(source):
        (tmp_path / "sliced_library.py").write_text(source)
        (tmp_path / "sliced_neighbour.py").write_text("first = 1\nlast = 2\n")
        monkeypatch.syspath_prepend(tmp_path)
        return SlicedImport("sliced_library")

    yield write
    for name in ("sliced_library", "sliced_neighbour"):
        sys.modules.pop(name, None)


def test_the_import_moves_only_while_the_caller_waits(library):
    sliced = library("lines = []\n" + "lines.append(0)\n" * 5)
    for _ in range(3):
        assert not sliced.advance(-1)
    time.sleep(0.02)
    assert len(sys.modules["sliced_library"].lines) == 1
    assert len(sliced.load().lines) == 5
    assert sliced.advance(-1)


def test_it_never_pauses_inside_another_module(library):
    sliced = library("import sliced_neighbour\nafter = 1\n")
    seen = set()
    while not sliced.advance(-1):
        if neighbour := sys.modules.get("sliced_neighbour"):
            seen.add(getattr(neighbour, "last", None))
    assert seen == {2}


def test_a_failed_import_is_raised_to_whoever_needs_the_library(library):
    sliced = library("raise ImportError('no such library')\n")
    assert sliced.advance(60)
    with pytest.raises(ImportError, match="no such library"):
        sliced.load()


def test_the_warm_up_imports_nothing_of_qt_in_the_background():
    script = (
        "import sys; from trainer.ui import warm_up; before = set(sys.modules);"
        "[step() for _, step in warm_up._STEPS if callable(step)];"
        "print(*set(sys.modules) - before)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    imported = ran.stdout.split()
    assert "fsrs" in imported
    assert not [name for name in imported if name.startswith(("trainer.ui", "PySide", "pyqtgraph"))]
