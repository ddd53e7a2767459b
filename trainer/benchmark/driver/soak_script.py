"""The soak itself, inside a probe."""

from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.benchmark.driver.driving import pause, settle
from trainer.benchmark.driver.faults import Faults
from trainer.benchmark.driver.random_user import RandomUser
from trainer.benchmark.figures import own_megabytes
from trainer.benchmark.histories.made_up import made_up_hands
from trainer.benchmark.histories.site_text import WRITERS
from trainer.ui import routes
from trainer.ui.app import Program

_HANDS = 200


def _import_hands(program: Program, count: int) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "hands.txt")
        path.write_text(WRITERS["PokerStars"](made_up_hands(count)), encoding="utf-8")
        program.window.go(routes.importing([path]))
        settle(program.window)


def soak(program: Program, actions: str, seed: str = "1") -> dict[str, float]:
    _import_hands(program, _HANDS)
    user, faults, memory = RandomUser(program, int(seed)), Faults(program), []
    for _ in range(int(actions)):
        faults.trail.append(user.act())
        pause(0)
        memory.append(own_megabytes("VmRSS"))
    # The lowest, since a job or a large solve holds memory for a while.
    tenth = len(memory) // 10
    middle, end = (min(memory[n * tenth : (n + 1) * tenth]) for n in (4, 9))
    growth = {"megabytes": end, "growth": 100 * (end / middle - 1)} if end else {}
    return {"faults": faults.count, **growth}
