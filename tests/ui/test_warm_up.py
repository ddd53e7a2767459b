import subprocess
import sys


def test_the_warm_up_imports_nothing_of_qt_in_the_background():
    script = (
        "import sys; from trainer.ui import warm_up; before = set(sys.modules);"
        "[step() for _, step in warm_up._STEPS];"
        "print(*set(sys.modules) - before)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    imported = ran.stdout.split()
    assert "fsrs" in imported
    assert not [name for name in imported if name.startswith(("trainer.ui", "PySide"))]


def test_the_way_to_first_paint_imports_no_game_and_no_large_library():
    script = "import sys, trainer.__main__, trainer.ui.app; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "trainer.ui.window" in imported
    late = ("numpy", "babel", "fsrs", "trainer.blackjack", "trainer.poker")
    assert not [name for name in imported if name.startswith(late)]
