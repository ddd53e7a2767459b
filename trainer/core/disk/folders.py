"""Where the program keeps things."""

import os
from pathlib import Path

import platformdirs

_APP = "card-trainer"


def data_folder(chosen: Path | None = None) -> Path:
    """The user's data: the folder chosen, else TRAINER_DATA_DIR, else the system's usual place."""
    named = chosen or os.environ.get("TRAINER_DATA_DIR")
    return Path(named).expanduser() if named else platformdirs.user_data_path(_APP, False)


def cache_folder() -> Path:
    """Compiled code, which is safe to delete."""
    return platformdirs.user_cache_path(_APP, False)
