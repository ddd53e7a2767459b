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
    assert not [name for name in imported if name.startswith(("trainer.ui", "PySide", "pyqtgraph"))]
