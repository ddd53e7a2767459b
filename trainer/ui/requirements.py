"""Finds out, before Qt aborts with a misleading message, what a Linux system lacks for a window."""

import ctypes
import os
import re
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from trainer.core.errors import TrainerError
from trainer.core.formatting import series
from trainer.core.words import _

_ODD_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def require_window_support(environment: Mapping[str, str] = os.environ) -> None:
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        raise TrainerError(_("The window needs Qt: pip install PySide6-Essentials"))
    if sys.platform != "linux":
        return
    platform = environment.get("QT_QPA_PLATFORM", "")
    if not platform and not environment.get("WAYLAND_DISPLAY"):
        platform = "xcb"
    if platform == "xcb" and not environment.get("DISPLAY"):
        raise TrainerError(
            _(
                "There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY "
                "is set. Run it from a desktop, or install a virtual one (sudo apt install xvfb) "
                "and use xvfb-run. The commands in 'trainer --help' need no display."
            )
        )
    qt = Path(spec.origin).parent / "Qt"
    plugin = qt / "plugins/platforms/libqxcb.so" if platform == "xcb" else qt / "lib/libQt6Gui.so.6"
    if plugin.exists():  # a distribution's own Qt lives elsewhere, and brings what it needs
        require_loadable(plugin)
    if platform == "xcb":
        _require_x_server(environment["DISPLAY"])


def require_loadable(library: Path) -> None:
    try:
        ctypes.CDLL(str(library))
    except OSError as error:
        missing = _missing_libraries(library) or re.findall(r"^(lib\S+\.so[.\d]*):", str(error))
        if not missing:
            raise TrainerError(_("Qt could not be loaded: {error}").format(error=error)) from None
        packages = " ".join(sorted(set(map(debian_package, missing))))
        raise TrainerError(
            _(
                "The window needs {missing}. On Debian or Ubuntu: sudo apt install {packages}"
            ).format(missing=series(missing), packages=packages)
        ) from None


def debian_package(library: str) -> str:
    """Debian names a package after its library: `libxcb-icccm.so.4` is `libxcb-icccm4`."""
    name, _so, version = library.lower().partition(".so.")
    joined = name[-1].isdigit()
    return _ODD_PACKAGES.get(library, name + "-" * joined + version)


def _missing_libraries(library: Path) -> list[str]:
    """The loader names only the first one, and ldd names them all."""
    import subprocess  # not needed for first paint

    try:
        listing = subprocess.run(["ldd", library], capture_output=True, text=True, check=False)
    except OSError:
        return []
    return sorted(set(re.findall(r"(\S+) => not found", listing.stdout)))


def _require_x_server(display: str) -> None:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(display.encode(), None))
    if xcb.xcb_connection_has_error(connection):
        raise TrainerError(
            _("The display {display} does not answer. Check DISPLAY, or use xvfb-run.").format(
                display=display
            )
        )
    # Left open: an X server resets when its last client leaves, and would then refuse Qt.
