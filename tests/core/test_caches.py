import pytest

from trainer.blackjack.counting.cache import RowCache
from trainer.core.jit import kernel


def flip_a_late_bit(data):
    place = len(data) - 3
    return data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "one bit": flip_a_late_bit,
    "a hole": lambda data: data[: len(data) // 4] + bytes(9) + data[len(data) // 4 + 9 :],
}


@pytest.fixture
def cache(kernel_folder, monkeypatch):
    monkeypatch.setattr("trainer.blackjack.counting.cache.cache_folder", lambda: kernel_folder)
    return kernel_folder


@pytest.fixture
def load(tmp_path, cache):
    """Defines a kernel afresh, as a new run of the program would."""

    def load(name, body, **imported):
        path = tmp_path / f"{name}.py"
        path.write_text(f"def {name}():\n    return {body}\n")
        namespace = {"__name__": name, **imported}
        exec(compile(path.read_text(), path, "exec"), namespace)
        return kernel(namespace[name])

    return load


def spoil(folder, damage):
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert files
    for path in files:
        path.write_bytes(damage(path.read_bytes()))


def answer_and_hits(compiled):
    return compiled(), compiled.stats.cache_hits.total()


def test_a_change_in_another_file_gives_a_kernel_a_new_cache_entry(load):
    def cache_name(callee_body, constant):
        caller = load("caller", "callee() + X", callee=load("callee", callee_body), X=constant)
        return caller.py_func.__qualname__

    assert cache_name("1", 5) == cache_name("1", 5)
    assert len({cache_name("1", 5), cache_name("2", 5), cache_name("1", 6)}) == 3


def test_a_kernel_is_kept_until_its_own_file_changes(load):
    runs = [answer_and_hits(load("answer", body)) for body in ("42", "42", "43")]
    assert runs == [(42, 0), (42, 1), (43, 0)]


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_damaged_compiled_code_is_made_again_and_kept(load, cache, damage):
    load("answer", "42")()
    spoil(cache, damage)
    assert [answer_and_hits(load("answer", "42")) for _ in range(2)] == [(42, 0), (42, 1)]


def test_a_kernel_runs_when_its_cache_can_no_longer_be_written(load, cache):
    compiled = load("answer", "42")
    cache.rename(cache.with_name("gone"))
    cache.touch()  # no folder can be made where a file is
    assert compiled() == 42


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_damaged_rows_are_made_again_even_if_they_still_parse(cache, damage):
    def get(make):
        return RowCache("rows", list, tuple).get("key", make)

    get(lambda: [(1, 22), (3, 44)])
    assert get(list) == ((1, 22), (3, 44))
    spoil(cache, damage)
    assert get(lambda: [(5, 6)]) == get(list) == ((5, 6),)


def test_rows_are_given_when_the_cache_cannot_be_written(cache):
    cache.touch()
    assert RowCache("rows", list, tuple).get("key", lambda: [(1, 2)]) == ((1, 2),)
