import numba

from trainer.core.jit import kernel


def test_a_change_in_another_file_gives_a_kernel_a_new_cache_entry(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))

    def load(name, body, **imported):
        path = tmp_path / f"{name}.py"
        path.write_text(f"def {name}():\n    return {body}\n")
        namespace = {"__name__": name, **imported}
        exec(compile(path.read_text(), path, "exec"), namespace)
        return kernel(namespace[name])

    def cache_name(callee_body, constant):
        caller = load("caller", "callee() + X", callee=load("callee", callee_body), X=constant)
        return caller.py_func.__qualname__

    assert cache_name("1", 5) == cache_name("1", 5)
    assert len({cache_name("1", 5), cache_name("2", 5), cache_name("1", 6)}) == 3
