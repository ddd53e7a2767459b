"""Runs Card Trainer from a checkout, with nothing but Python 3.11 or later.

    python run.py [ARGUMENTS]           the window, or any `trainer` command
    python run.py --test [ARGUMENTS]    the tests; the arguments go to pytest
    python run.py --bundle              an app that needs no Python, in dist/

The first run makes a virtual environment in .venv, and installs what the program needs there.
"""

import compileall
import hashlib
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def install(extras: str) -> None:
    """Skipped when this pyproject.toml has been installed with these extras before."""
    stamp = ENVIRONMENT / f"installed{extras.replace('[', '-').rstrip(']')}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {ENVIRONMENT} ...", file=sys.stderr)
    has_pip = any(PYTHON.parent.glob("pip*"))
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", ENVIRONMENT]):
        sys.exit("No virtual environment could be made. On Debian: sudo apt install python3-venv")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip.append("--prefer-binary")  # the newest numba has no wheel for Intel Macs
    if subprocess.call([*pip, "--editable", "." + extras], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The install failed: see pip's message above.")
    stamp.write_text(wanted)


def compile_sources() -> None:
    """pip compiles what it installs, but not a checkout, and Python may be told not to either."""
    compileall.compile_dir(ROOT / "trainer", quiet=2)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Card Trainer needs Python 3.11 or later.")
    if sys.argv[1:2] == ["--test"]:
        install("[test]")
        compile_sources()
        on_all_cores = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
        return subprocess.call([PYTHON, "-m", "pytest", *on_all_cores, *sys.argv[2:]], cwd=ROOT)
    if sys.argv[1:] == ["--bundle"]:
        install("[bundle]")
        return subprocess.call([PYTHON, ROOT / "bundle" / "build.py"])
    install("")
    compile_sources()
    return subprocess.call([PYTHON, "-m", "trainer", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
