"""`trainer poker stats` and `trainer poker import`"""

import argparse
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.cli.command import Commands, Report, add_command, columns, terminal_progress
from trainer.core.formatting import counted, number, percent

if TYPE_CHECKING:
    from trainer.poker.histories.skips import Skip
    from trainer.poker.opponents.statistics import Counts

_SKIPS_SHOWN = 20


def add_commands(group: Commands) -> None:
    for name, summary, run in (
        ("stats", "each player's figures in hand histories; stores nothing", _stats),
        ("import", "add hand histories to your data, for the Players page", _import),
    ):
        add_command(group, name, summary, run).add_argument(
            "paths", nargs="+", type=Path, metavar="PATH", help="a file, a folder or a zip archive"
        )


def _printable(text: str) -> str:
    """A name from a file must not steer the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _skips_data(skips: Sequence["Skip"]) -> list[dict[str, object]]:
    return [skip._asdict() for skip in skips]


def _skips_text(skips: Sequence["Skip"]) -> list[str]:
    lines = [
        _printable(f"  {skip.file}{f', line {skip.line}' if skip.line else ''}: {skip.reason}")
        for skip in skips[:_SKIPS_SHOWN]
    ]
    if len(skips) > _SKIPS_SHOWN:
        lines.append(f"  and {len(skips) - _SKIPS_SHOWN:,} more, which --json lists.")
    return ["", "Skipped:", *lines] if lines else []


def _counts_data(counts: "Counts") -> dict[str, object]:
    data: dict[str, object] = asdict(counts)
    data["vpip"], data["pfr"] = data.pop("played"), data.pop("raised")
    return data


def _counts_row(counts: "Counts") -> list[str]:
    rates = (counts.vpip, counts.pfr, counts.three_bet, counts.went_to_showdown)
    return [
        f"{counts.hands:,}",
        *(percent(rate.share) if rate.chances else "–" for rate in rates),
        number(counts.bets / counts.calls, 1) if counts.calls else "–",
    ]


def _stats(options: argparse.Namespace) -> Report:
    from trainer.poker.histories.reader import hidden_names_note
    from trainer.poker.histories.survey import player_type, survey
    from trainer.poker.opponents.opponent_types import default_thresholds

    with terminal_progress() as progress:
        found = survey(options.paths, progress)
    players = {}
    rows = [["Player", "Hands", "VPIP", "PFR", "3-bet", "Showdown", "Aggression", "Type"]]
    for name, tally in found.by_label().items():
        kind = player_type(tally.counts, default_thresholds(tally.seats))
        players[name] = _counts_data(tally.counts) | {"type": kind.value}
        rows.append([_printable(name), *_counts_row(tally.counts), kind.label])
    rows += [[f"{site} pool", *_counts_row(counts), ""] for site, counts in found.pools.items()]
    lines = [columns(rows, "<>>>>>><"), ""] if players else []
    lines.append(f"{counted(found.hands, 'hand')} read, {len(found.skipped):,} skipped.")
    lines += [_printable(hidden_names_note(site)) for site in found.pools]
    data: dict[str, object] = {
        "hands": found.hands,
        "skipped": _skips_data(found.skipped),
        "players": players,
        "pools": {site: _counts_data(counts) for site, counts in found.pools.items()},
    }
    return Report(data, "\n".join(lines + _skips_text(found.skipped)))


def _import(options: argparse.Namespace) -> Report:
    from trainer.analysis.histories.importer import import_histories
    from trainer.core.folders import data_folder
    from trainer.poker.histories.sources import list_files
    from trainer.store.database import FILE_NAME, Database

    files = list_files(options.paths)  # a mistyped path must not leave a new data folder
    with (
        closing(Database(data_folder(options.data_dir) / FILE_NAME)) as database,
        terminal_progress() as progress,
    ):
        report = import_histories(database, files, progress)
    data: dict[str, object] = {
        "imported": report.imported,
        "duplicates": report.duplicates,
        "skipped": _skips_data(report.skipped),
        "skipped_count": report.skips,
    }
    lines = [report.summary, *map(_printable, report.remarks), *_skips_text(report.skipped)]
    return Report(data, "\n".join(lines))
