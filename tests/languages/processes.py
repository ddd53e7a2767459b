"""A process keeps the language that it started in, so each language needs a new one."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
CHINESE = ("zh-Hans", "zh-Hant")
_LANGUAGE_VARIABLES = ("TRAINER_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def run_module(module, *arguments, **variables):
    """With no language in its environment but that of `variables`."""
    kept = {name: value for name, value in os.environ.items() if name not in _LANGUAGE_VARIABLES}
    return subprocess.run(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=ROOT,
        env=kept | {"PYTHONIOENCODING": "utf-8"} | variables,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def findings(script, *arguments, language, **variables):
    """What one of this folder's scripts prints."""
    ran = run_module(
        f"tests.languages.{script}", *arguments, TRAINER_LANGUAGE=language, **variables
    )
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)
