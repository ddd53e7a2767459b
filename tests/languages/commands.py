"""Runs every command, and prints their output as JSON.

python -m tests.languages.commands FOLDER [--pseudo] [FLAG...]
"""

import json
import shlex
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from io import StringIO
from pathlib import Path

from tests.languages.pseudo import speak_pseudo

HAND, CANCELLED = (
    f"tests/data/histories/{name}.txt" for name in ("one-hand/PokerStars", "cancelled")
)
PLAYERS = ("Brisk", "Orla", "Quennel")
SPOT = {
    "board": "Ks7h2d9c4s",
    "pot": 10,
    "effective_stack": 20,
    "oop_range": "AK,77,QJs",
    "ip_range": "KQ,99,JTs",
    "sizes": {"river": {"bets": [0.5], "raises": ["allin"]}},
}
COMMANDS = (
    "blackjack hand 10 6 --up A --true-count 3 --surrender late",
    "blackjack edge --h17",
    "blackjack chart",
    "blackjack indices --indices illustrious-18",
    "blackjack simulate --rounds 2000",
    "blackjack simulate --rounds 2000 --count hi-lo --hands 2 --leave-below -1",
    "poker equity AsKs QQ+,AKo --board Jh7h2c",
    "poker outs AhKh --board Qh7h2c",
    "poker outs AhKh --board Qh7h2c --against JsJd",
    "poker odds --pot 150 --call 50 --equity 0.2",
    "poker chart --actions 'f f f'",
    "poker advise AhKh --actions 'f f f' --play c",
    f"poker stats {HAND} {CANCELLED} pyproject.toml",
    f"poker import {HAND} {CANCELLED}",
    f"poker review {HAND}",
    "poker solve {spot}",
    "progress",
)
MISTAKES = (
    "blackjack hand 10 6",
    "blackjack hand 10 6 --up 1 --decks 9",
    "blackjack edge --decks 2.5",
    "poker odds --pot 1 --call 2 --7",
    "poker equity AsKs AsQs",
    "poker advise AhKh --actions x",
)


def output_of(arguments):
    from trainer.__main__ import main

    with redirect_stdout(StringIO()) as out, redirect_stderr(out), suppress(SystemExit):
        main(arguments)
    return out.getvalue()


def run_all(folder, *flags):
    if "--pseudo" in flags:
        speak_pseudo()
    (spot := Path(folder, "spot.json")).write_text(json.dumps(SPOT))
    common = ["--data-dir", folder, "--seed", "1", *(each for each in flags if each != "--pseudo")]
    names = {" ".join(command.split()[:count]) for command in COMMANDS for count in (0, 1, 2)}
    lines = (*COMMANDS, *MISTAKES, *(f"{name} --help" for name in sorted(names)))
    return {
        line: output_of([*shlex.split(line.format(spot=spot.as_posix())), *common])
        for line in (COMMANDS if "--json" in flags else lines)
    }


if __name__ == "__main__":
    print(json.dumps(run_all(*sys.argv[1:])))
