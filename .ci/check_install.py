"""Builds a wheel, installs it read-only outside the checkout, and tours the program.

With an argument, such as a git URL, it installs that instead of a wheel.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from touring import IN_CHINESE, PROBE, files_in, make_read_only, require_whole_tour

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
    if not any(path.suffix == ".pyc" for path in installed):
        sys.exit("The install has no bytecode, so every launch would compile it.")
    make_read_only(package)

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    hand = [programs / "trainer", "blackjack", "hand", "8", "8", "--up", "10"]
    subprocess.check_call(hand, cwd=folder)
    tour = [python, *PROBE, folder / "data", "0", "tour"]
    require_whole_tour(subprocess.check_output(tour, cwd=folder, env=os.environ | IN_CHINESE))
    # Root can write to a read-only folder, so look for what was written.
    if files_in(package) != installed:
        sys.exit(f"The install wrote {files_in(package) - installed}")
    print("The install passed.")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        check(Path(name), sys.argv[1] if sys.argv[1:] else None)
