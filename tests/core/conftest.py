import numba
import pytest


@pytest.fixture
def kernel_folder(tmp_path):
    """An empty cache, for this process and for those that it starts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NUMBA_CACHE_DIR", str(folder := tmp_path / "cache"))
        numba.config.reload_config()
        yield folder
    numba.config.reload_config()
