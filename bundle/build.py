"""Builds the app for this system into `dist/`. `python run.py --bundle` installs what it needs."""

import platform
import shutil
import sys
from pathlib import Path

from PyInstaller.__main__ import run as pyinstaller
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from trainer import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK, DIST = ROOT / "build" / "bundle", ROOT / "dist"
ICON = ROOT / "resources" / "icon.svg"


def draw_icons() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    for name, pixels in (("icon.ico", 256), ("icon.icns", 1024)):
        reader = QImageReader(str(ICON))
        reader.setScaledSize(QSize(pixels, pixels))
        if not reader.read().save(str(WORK / name)):
            sys.exit(f"{WORK / name} could not be written.")


def build() -> Path:
    draw_icons()
    places = ["--workpath", str(WORK), "--distpath", str(DIST)]
    pyinstaller([str(HERE / "card-trainer.spec"), *places, "--noconfirm", "--log-level", "WARN"])
    app = DIST / ("Card Trainer.app" if sys.platform == "darwin" else "card-trainer")
    if sys.platform == "linux":
        shutil.copy(ICON, app / "card-trainer.svg")
        for name in ("card-trainer.desktop", "add-to-menu"):
            shutil.copy(HERE / name, app)
    return app


def pack(app: Path) -> Path:
    """A tar file keeps the links and permissions, which only Windows can do without."""
    name = f"card-trainer-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, app.name))


if __name__ == "__main__":
    archive = pack(built := build())
    print(f"Built {built}, and packed it as {archive} ({archive.stat().st_size / 1e6:.0f} MB).")
