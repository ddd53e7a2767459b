"""How soon the window paints and gives a hint, beside a bare Qt window."""

import statistics
from collections.abc import Iterator

from trainer.benchmark.driver.probes import Probes
from trainer.benchmark.figures import Measurement

_LAUNCHES = 7


def measure() -> Iterator[Measurement]:
    runs = [_one_of_each() for _ in range(_LAUNCHES)]
    at = {name: statistics.median(run[name] for run in runs) for name in runs[0]}
    yield Measurement("First paint of a bare Qt window", at["bare"], "s")
    for name, seconds, target, most_times in (
        ("First paint", at["later paint"], 1, 2),
        ("First paint, very first launch", at["first paint"], None, 2),
        ("First paint, very first launch in Chinese", at["Chinese paint"], None, 2),
        ("First page painted, very first launch", at["first page"], None, None),
        ("Hints ready, very first launch", at["first hints"], 15, 3),
        ("Hints ready, very first launch in Chinese", at["Chinese hints"], None, 3),
        ("Hints ready, later launches", at["later hints"], 2, 3),
    ):
        yield Measurement(name, seconds, "s", target)
        yield Measurement(f"{name}, over a bare window", seconds / at["bare"], "×", most_times)


def _one_of_each() -> dict[str, float]:
    """They take turns, since the machine's speed drifts."""
    with Probes(cold=True) as english, Probes(cold=True, language="zh-Hans") as chinese:
        found = {"bare": english.bare_paint()}
        for kind, probes in (("first", english), ("later", english), ("Chinese", chinese)):
            found |= {f"{kind} {name}": at for name, at in probes.run("start").items()}
    return found
