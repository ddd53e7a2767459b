import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.poker.solver.spots import SMALL, solved, spot_data
from trainer.core.errors import DamagedDataError, StorageError, TooNewDataError
from trainer.poker.solver.files.solve_file import is_solve_file, load_solve, save_solve
from trainer.poker.solver.solve import Solve
from trainer.poker.solver.spot import Side
from trainer.poker.solver.tree import TreeTooLargeError

FORMAT_1 = Path(__file__).parents[2] / "data" / "poker" / "format-1.solve"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("solves") / "river.solve"
    save_solve(solved("river"), path)
    return path


def rewritten(path, target, header=(), **changes):
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(target, "w") as new:
        new.writestr("solve.json", json.dumps(json.loads(old.read("solve.json")) | dict(header)))
        for name in ("strategy", "regrets"):
            new.writestr(f"{name}.f32", changes.get(name, bytes)(old.read(f"{name}.f32")))
    return target


@pytest.mark.parametrize("packed", [False, True])
def test_a_loaded_solve_goes_on_as_if_never_saved(tmp_path, packed):
    solve = Solve(SMALL["turn"], packed=packed)
    solve.notes = {"title": "Four hearts ♥"}
    solve.run(max_iterations=7)
    save_solve(solve, tmp_path / "any name")
    loaded = load_solve(tmp_path / "any name")
    assert is_solve_file(tmp_path / "any name")
    assert (loaded.spot, loaded.notes, loaded.history) == (solve.spot, solve.notes, solve.history)
    assert loaded.run(0.3) == solve.run(0.3)
    assert np.array_equal(loaded.node("check").strategy, solve.node("check").strategy)


def test_a_file_of_format_1_still_opens():
    solve = load_solve(FORMAT_1)
    assert (solve.iterations, solve.notes) == (40, {"title": "Format 1"})
    assert solve.ev(Side.OOP) == pytest.approx(93.6838, abs=1e-3)
    # Misplaced regrets would undo the solve.
    assert solve.run(0, max_iterations=50).exploitability < solve.history[-2][1]


def test_a_stopped_save_keeps_the_old_file(tmp_path):
    def stop(share):
        raise KeyboardInterrupt

    path = tmp_path / "kept.solve"
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt):
        save_solve(solved("river"), path, stop)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_later_format_is_refused(saved, tmp_path):
    with pytest.raises(TooNewDataError, match="later version"):
        load_solve(rewritten(saved, tmp_path / "new", {"format": 2, "spot": "unheard of"}))


@pytest.mark.parametrize(
    "changes",
    [
        {"header": {"kind": "other"}},
        {"header": {"iterations": -1}},
        {"header": {"history": [[1, float("nan")]]}},
        {"header": {"spot": spot_data()}},
        {"header": {"spot": {}}},
        {"header": {"notes": {"padding": " " * 2_000_000}}},
        {"strategy": lambda content: content[:-4]},
        {"regrets": lambda content: content + bytes(4)},
        {"regrets": lambda content: b"\xff" * len(content)},
    ],
)
def test_contents_that_make_no_sense_are_refused(saved, tmp_path, changes):
    with pytest.raises(DamagedDataError, match="bad is damaged"):
        load_solve(rewritten(saved, tmp_path / "bad", **changes))


def test_a_solve_too_large_for_this_machine_is_refused(saved, monkeypatch):
    monkeypatch.setattr("trainer.poker.solver.memory.available_bytes", lambda: 1000)
    with pytest.raises(TreeTooLargeError, match=r"river\.solve needs .* of memory"):
        load_solve(saved)


@given(st.data())
def test_a_damaged_file_is_refused_or_read_exactly(saved, data):
    content, path = bytearray(saved.read_bytes()), saved.with_name("damaged.solve")
    place = data.draw(st.integers(-300, 700) | st.integers(0, len(content) - 1))
    content[place] ^= data.draw(st.integers(1, 255))
    path.write_bytes(content[:place] if data.draw(st.booleans()) else content)
    try:
        loaded = load_solve(path)
    except DamagedDataError as error:
        assert "damaged.solve is damaged" in str(error)
    else:
        assert np.array_equal(loaded.node("check").strategy, solved("river").node("check").strategy)


def test_a_missing_file_or_folder_is_named(tmp_path):
    with pytest.raises(StorageError, match="could not be read"):
        load_solve(tmp_path / "missing.solve")
    with pytest.raises(StorageError, match="could not be written"):
        save_solve(solved("river"), tmp_path / "missing" / "new.solve")
