"""Tries the Linux bundle as a new user would, and reports its size and its first launch.

It unpacks the archive that `python run.py --bundle` made, and runs it from a read-only folder, with
an empty home and nothing on the path. It uses the display if there is one.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from touring import IN_CHINESE, PROBE, files_in, make_read_only, require_whole_tour

DIST = Path(__file__).resolve().parent.parent / "dist"
# Root may write anywhere, so root runs the bundle as somebody else.
USER = "nobody" if os.getuid() == 0 else None


class NewUser:
    def __init__(self, app: Path, home: Path) -> None:
        self._app, self.home = app, home
        home.mkdir()
        if USER:
            shutil.chown(home, USER)
        self._environment = {"HOME": str(home), "PATH": str(home / "nothing"), "LANG": "C.UTF-8"}
        display = {name: os.environ[name] for name in {"DISPLAY", "XAUTHORITY"} & set(os.environ)}
        self._environment |= display if "DISPLAY" in display else {"QT_QPA_PLATFORM": "offscreen"}

    def run(self, *arguments: object, program: str = "card-trainer", **variables: str) -> bytes:
        command = [self._app / program, *map(str, arguments)]
        environment = self._environment | variables
        return subprocess.check_output(command, env=environment, cwd=self.home, user=USER)

    def launch(self, which: str) -> None:
        began = time.time()
        bare = float(self.run("-m", "trainer.benchmark.driver.bare_window")) - began
        at = self._figures("start")
        at["engines"] = self._figures("engines")["engines"]
        print(
            f"{which} launch: first paint {at['paint']:.2f} s, first hint {at['hints']:.2f} s, "
            f"every engine {at['engines']:.1f} s (a bare window {bare:.2f} s)"
        )

    def _figures(self, script: str) -> dict[str, float]:
        return dict(json.loads(self.run(*PROBE, self.home / "data", time.time(), script)))

    def kernels(self) -> dict[Path, int]:
        return {path: path.stat().st_mtime_ns for path in self.home.rglob("*.kernel")}


def check(archive: Path, folder: Path) -> None:
    folder.chmod(0o755)
    shutil.unpack_archive(archive, folder / "my apps")
    make_read_only(app := folder / "my apps" / "card-trainer")
    unpacked = files_in(app)
    size = sum((app / file).lstat().st_size for file in unpacked)
    print(f"{archive.name}: {archive.stat().st_size / 1e6:.0f} MB, {size / 1e6:.0f} MB unpacked")

    user = NewUser(app, folder / "home")
    user.launch("First")
    compiled = user.kernels()
    user.launch("Second")
    if not compiled or user.kernels() != compiled:
        sys.exit("The second launch did not find the first one's kernels.")
    require_whole_tour(user.run(*PROBE, user.home / "data", 0, "tour", **IN_CHINESE))
    hand = json.loads(user.run("blackjack", "hand", 8, 8, "--up", 10, "--json"))
    if hand["best"] != "split":
        sys.exit(f"The command line misbehaved: {hand}")
    user.run(program="add-to-menu", PATH=os.defpath)
    entry = user.home / ".local/share/applications/card-trainer.desktop"
    if f'Exec="{app}/card-trainer"' not in entry.read_text(encoding="utf-8"):
        sys.exit("The desktop entry does not name the program.")
    if files_in(app) != unpacked:
        sys.exit(f"The bundle wrote {files_in(app) - unpacked}")
    print("The bundle passed.")


if __name__ == "__main__":
    if not (archives := sorted(DIST.glob("card-trainer-*.tar.gz"), key=os.path.getmtime)):
        sys.exit("There is no bundle to check. Build it with: python3 run.py --bundle")
    with TemporaryDirectory() as name:
        check(archives[-1], Path(name))
