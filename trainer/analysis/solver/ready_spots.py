"""The spots that come with the program."""

from functools import cache
from typing import Any

from trainer.analysis.solver.scenario import BIG_BLIND, SolverScenario
from trainer.core.disk.bundled import bundled_toml
from trainer.poker.solver.files.spot_json import spot_from_json
from trainer.poker.solver.story import READY_SPOTS, READY_STORY, READY_TITLE


@cache
def ready_rows() -> dict[str, dict[str, Any]]:
    """By key, in the order offered. Each has a `title`, a `kind` of pot and a `board`."""
    data = bundled_toml(READY_SPOTS)
    return {key: data["pots"][row["from"]] | row for key, row in data["spots"].items()}


@cache
def ready_case(key: str) -> SolverScenario:
    row = ready_rows()[key]
    spot = spot_from_json(
        {
            "board": row["board"],
            "oop_range": row["oop_range"],
            "ip_range": row["ip_range"],
            "pot": round(row["pot"] * BIG_BLIND),
            "effective_stack": round(row["stack"] * BIG_BLIND),
            "sizes": row["sizes"],
        }
    )
    story = tuple((READY_STORY, row[part]) for part in ("preflop", "since") if part in row)
    names = tuple(row["seats"])
    return SolverScenario(spot, (READY_TITLE, key), names, story, accuracy=row["accuracy"])
