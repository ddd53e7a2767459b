"""What PyInstaller puts in the bundle. `build.py` runs it, after drawing the icons."""

import re
import sys
import tomllib
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

from trainer import __version__
from trainer.core.languages.choice import languages

HERE = Path(SPECPATH)
ROOT, ICONS = HERE.parent, Path(workpath).parent
SPOKEN = {"root", *(tag.split("-")[0] for tag in languages())}
# Libraries mention these, and the program never reaches them. readline is also under the GPL.
UNUSED = """
    PySide6.QtDBus PySide6.QtNetwork PySide6.QtPrintSupport PySide6.QtUiTools
    numba.cuda numba.pycc numba.testing numba.tests
    _pytest hypothesis mypy pkg_resources pytest setuptools
    curses dbm readline tkinter
""".split()
IMPORTED_FROM_C = ["_cffi_backend", "numba._devicearray"]


def own_modules() -> list[str]:
    """Pages and poker sites are imported by name, where PyInstaller cannot see them."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "trainer").rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def resources() -> list[tuple[str, str]]:
    files = (path for path in (ROOT / "resources").rglob("*") if path.is_file())
    kept = (path for path in files if "__pycache__" not in path.parts)
    return [(str(path), str("trainer" / path.parent.relative_to(ROOT))) for path in kept]


def licences() -> list[tuple[str, str]]:
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    names = (re.match(r"[\w-]+", need)[0] for need in needs)
    return [entry for name in names for entry in copy_metadata(name, recursive=True)]


def is_for_another_language(file: Path) -> bool:
    """Babel and Qt each bring a file for every language that they know."""
    if file.parent.name == "locale-data":
        return file.suffix == ".dat" and file.stem.split("_")[0] not in SPOKEN
    return file.suffix == ".qm" and not SPOKEN & set(file.stem.split("_"))


found = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT)],
    datas=resources() + licences(),
    hiddenimports=[*own_modules(), *IMPORTED_FROM_C],
    hookspath=[str(HERE / "hooks")],
    excludes=UNUSED,
    module_collection_mode={"trainer": "pyz+py"},  # a cached kernel is named after its source
)
data = [entry for entry in found.datas if not is_for_another_language(Path(entry[0]))]
code = PYZ(found.pure)


def program(name: str, *, console: bool) -> EXE:
    icon = {"win32": str(ICONS / "icon.ico"), "darwin": str(ICONS / "icon.icns")}.get(sys.platform)
    return EXE(
        code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False
    )


programs = [program("card-trainer", console=sys.platform == "linux")]
if sys.platform == "win32":  # where a program with no console cannot print
    programs.append(program("trainer", console=True))
folder = COLLECT(*programs, found.binaries, data, name="card-trainer", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Card Trainer.app",
        icon=str(ICONS / "icon.icns"),
        bundle_identifier="card-trainer",
        version=__version__,
    )
