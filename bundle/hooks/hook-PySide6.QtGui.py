"""Takes only the Qt plug-ins that are used. The rest would bring GTK, QML and a PDF reader."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

WANTED = {
    "platforms": ("xcb", "wayland", "windows", "cocoa", "offscreen"),
    "platforminputcontexts": ("compose", "ibus"),  # for accents and for Chinese
    "platformthemes": ("xdgdesktopportal",),  # the desktop's own file dialog
    "iconengines": ("svg",),
    "imageformats": ("svg",),
    "wayland-decoration-client": ("bradient",),
    "wayland-shell-integration": ("xdg-shell",),
}


def is_wanted(plugin: Path) -> bool:
    return any(word in plugin.name for word in WANTED.get(plugin.parent.name, ()))


hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in plugins if is_wanted(Path(source))]
