"""Other processes that write decisions: `python -m tests.store.writer kill|race FOLDER`."""

import json
import multiprocessing
import sys
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from random import Random

from trainer.core.grades import Grade
from trainer.learning.decision import Decision, Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.store.profile import Profile

# Forking saves each of the hundred writers its imports.
PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "fork")
MISS = Decision(
    datetime(2030, 1, 1, tzinfo=UTC),
    "",
    QuestionRef(Game.BLACKJACK, "blackjack-play", "Th6d v 7c", "", "basic"),
    Lesson("hard-16-v-7:hit", 0.01),
    10,
    {"hit": -0.41, "stand": -0.48},
    "hit",
    "stand",
    0.07,
    Grade.MISTAKE,
    False,
    2.0,
)


def write(folder, name, pipe, limit=None):
    """Sends each decision's name once it has been recorded."""
    profile = Profile.open(folder)
    with closing(profile.database):
        for number in range(limit) if limit else count():
            profile.record(replace(MISS, source=f"{name}.{number}"))
            pipe.send(profile.problems or f"{name}.{number}")


def start(*arguments, limit=None):
    heard, told = PROCESSES.Pipe(duplex=False)
    writer = PROCESSES.Process(target=write, args=(*arguments, told, limit))
    writer.start()
    told.close()
    return writer, heard


def drain(pipe):
    try:
        while True:
            yield pipe.recv()
    except (EOFError, OSError):
        return


def kill(folder):
    rng = Random(1)
    for name in range(100):
        writer, heard = start(folder, name)
        if name > 4:  # the first few die as the file is being made
            yield heard.recv()
        time.sleep(rng.uniform(0, 0.01))
        writer.kill()
        writer.join()
        yield from drain(heard)


def race(folder):
    for _, heard in [start(folder, name, limit=150) for name in range(3)]:
        yield from drain(heard)


if __name__ == "__main__":
    import fsrs  # noqa: F401  (else every writer imports it)

    print(json.dumps(list({"kill": kill, "race": race}[sys.argv[1]](Path(sys.argv[2])))))
