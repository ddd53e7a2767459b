"""`trainer progress`"""

import argparse
from contextlib import closing
from typing import TYPE_CHECKING

from trainer.cli.command import Commands, Report, add_command
from trainer.cli.layout import columns
from trainer.core.disk.folders import data_folder
from trainer.core.formatting import number
from trainer.core.words import _

if TYPE_CHECKING:
    from trainer.practice.course.readiness import Readiness
    from trainer.practice.course.today import NextStep


def add_commands(commands: Commands) -> None:
    add_command(commands, "progress", _("how ready you are for each goal"), _run)


def _run(options: argparse.Namespace) -> Report:
    from trainer.practice.course.outline import goals
    from trainer.practice.course.record import StudentRecord
    from trainer.practice.course.today import plan_for
    from trainer.store import log, review_items
    from trainer.store.database import FILE_NAME, Database
    from trainer.store.profile import Profile

    file = data_folder(options.data_dir) / FILE_NAME
    with closing(Database(file if file.exists() else None)) as database:
        record = StudentRecord(Profile(database))
        states = [record.readiness(goal) for goal in goals()]
        steps = [plan_for(record, state)[0] for state in states]
        decisions, items = log.decision_count(database), review_items.item_count(database)
    totals = [[_("Decisions"), number(decisions, 0)], [_("Review items"), number(items, 0)]]
    data = {"decisions": decisions, "review_items": items, "goals": [*map(_data, states, steps)]}
    return Report(data, "\n\n".join([columns(totals, "<>"), *map(_text, states, steps)]))


def _data(state: "Readiness", step: "NextStep") -> dict[str, object]:
    form = state.form
    measured = {
        "accuracy": form.accuracy,
        "seconds": form.seconds,
        "loss": form.loss,
        "loss_interval": list(form.loss_interval),
    }
    return {
        "id": state.goal.id,
        "ready": state.is_ready,
        "next": step.title,
        "covered": state.lessons_done / state.lessons,
        "answers": form.answers,
    } | (measured if form.answers else dict.fromkeys(measured))


def _text(state: "Readiness", step: "NextStep") -> str:
    heading = _("{goal}: {verdict}").format(goal=state.goal.title, verdict=state.verdict)
    rows = [["", each.title, each.figure, each.detail] for each in state.criteria()]
    table = [columns(rows, "<<><"), f"  {state.reason}"] if state.is_started else []
    return "\n".join([heading, *table, "  " + _("Next: {step}").format(step=step.title)])
