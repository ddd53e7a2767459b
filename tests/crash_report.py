"""Puts a crashed worker's stack in the failure's report. pytest prints it far above, unlabelled."""

import faulthandler
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

STACK_FILE = "stack_file"


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    folder = TemporaryDirectory()
    node.config.add_cleanup(folder.cleanup)
    node.workerinput[STACK_FILE] = str(Path(folder.name) / "stack.txt")


def pytest_sessionstart(session):
    if path := getattr(session.config, "workerinput", {}).get(STACK_FILE):
        faulthandler.enable(os.open(path, os.O_WRONLY | os.O_CREAT))


@pytest.hookimpl(optionalhook=True)
def pytest_handlecrashitem(report):
    lines = Path(report.node.workerinput[STACK_FILE]).read_text().splitlines()
    noise = ("_pytest", "pluggy", "xdist", "execnet", "threading.py", "Extension modules")
    stack = [line for line in lines if not any(word in line for word in noise)]
    report.longrepr = "\n".join([str(report.longrepr), *stack])
