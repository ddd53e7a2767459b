"""Runs the scripts of `window_probe`, each in a new process."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from trainer.core.errors import TrainerError
from trainer.core.words import ENGLISH, LANGUAGE_VARIABLE


class Probes:
    """They share a temporary folder. With `cold`, the first has to compile the kernels."""

    def __init__(self, *, cold: bool = False, language: str = ENGLISH) -> None:
        self._temporary = TemporaryDirectory()
        self.folder = Path(self._temporary.name)
        self._environment = os.environ | {LANGUAGE_VARIABLE: language}
        if cold:
            for name in ("NUMBA_CACHE_DIR", "XDG_CACHE_HOME"):
                self._environment[name] = str(self.folder / "cache")
        if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
            self._environment.setdefault("QT_QPA_PLATFORM", "offscreen")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._temporary.cleanup()

    def bare_paint(self) -> float:
        """The seconds to the first paint of a Qt window that holds one label."""
        command, began = [sys.executable, "-m", f"{__package__}.bare_window"], time.time()
        return float(subprocess.check_output(command, env=self._environment)) - began

    def run(self, script: str, *arguments: str, data: str = "data") -> dict[str, float]:
        """Its figures, and `quit`: the seconds from its last word to the end of its process."""
        module = f"{__package__}.window_probe"
        start = [str(self.folder / data), repr(time.time()), script]
        command = [sys.executable, "-m", module, *start, *arguments]
        ran = subprocess.run(command, env=self._environment, stdout=subprocess.PIPE, check=False)
        ended = time.time()
        if ran.returncode:
            name = " ".join([script, *arguments])
            raise TrainerError(f"The window's script '{name}' ended with status {ran.returncode}.")
        figures: dict[str, float] = json.loads(ran.stdout)
        return figures | {"quit": ended - figures.pop("quitting at")}
