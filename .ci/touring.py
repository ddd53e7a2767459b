"""What the checks of the wheel and of the bundle share."""

import json
import sys
from pathlib import Path

PROBE = ["-m", "trainer.benchmark.driver.window_probe"]
IN_CHINESE = {"TRAINER_LANGUAGE": "zh-Hans"}
"""The tour is made in Chinese, which needs all that English does and the catalogues too."""
_TIMES = {"paint", "page", "quitting at"}


def files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def make_read_only(folder: Path) -> None:
    for path in (folder, *folder.rglob("*")):
        path.chmod(path.stat().st_mode & ~0o222)


def require_whole_tour(output: bytes) -> None:
    done = {name: count for name, count in json.loads(output).items() if name not in _TIMES}
    print("The tour:", ", ".join(f"{name} {count:d}" for name, count in done.items()))
    if done.pop("faults") or not all(done.values()):
        sys.exit("The tour met a fault, or left something undone.")
