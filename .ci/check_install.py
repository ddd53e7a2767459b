"""Builds a wheel, installs it read-only outside the checkout, opens every page and plays.

With an argument, such as a git URL, it installs that instead of a wheel.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]


def build_wheel(python: Path, folder: Path) -> Path:
    """From a copy, so that no stale build folder in the checkout can hide a missing file."""
    source = folder / "source"
    for name in ("trainer", "resources"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    subprocess.check_call([python, *PIP, "wheel", "--no-deps", "--wheel-dir", folder, source])
    shutil.rmtree(source)
    return next(folder.glob("*.whl"))


def files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def check(folder: Path, requirement: str | None) -> None:
    subprocess.check_call([sys.executable, "-m", "venv", folder / "venv"])
    programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    python = programs / "python"
    subprocess.check_call([python, *PIP, "install", requirement or build_wheel(python, folder)])
    (package,) = (folder / "venv").glob("**/site-packages/trainer")
    installed = files_in(package)
    wanted = {path for path in files_in(ROOT / "resources") if "__pycache__" not in path.parts}
    if missing := wanted - files_in(package / "resources"):
        sys.exit(f"The install lacks {sorted(map(str, missing))}")
    for path in (package, *package.rglob("*")):
        path.chmod(path.stat().st_mode & ~0o222)

    os.chdir(folder)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    subprocess.check_call([programs / "trainer", "blackjack", "hand", "8", "8", "--up", "10"])
    tour = [python, "-m", "trainer.benchmark.driver.window_probe", folder / "data", "0", "tour"]
    found = json.loads(subprocess.check_output(tour))
    os.chdir(ROOT)
    # Root can write to a read-only folder, so look for what was written.
    if found["faults"] or not found["decisions"] or files_in(package) != installed:
        sys.exit(f"The install misbehaved: {found}, and wrote {files_in(package) - installed}")
    print("The installed program opened every page and played.")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        check(Path(name), sys.argv[1] if sys.argv[1:] else None)
