"""`trainer poker stats` and `trainer poker import`"""

import argparse
from collections.abc import Sequence
from dataclasses import fields
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.cli.command import Commands, Report, add_command, terminal_progress
from trainer.cli.layout import columns
from trainer.core.formatting import number, percent
from trainer.core.words import _, ngettext

if TYPE_CHECKING:
    from trainer.poker.histories.skips import Skip
    from trainer.poker.histories.survey import PlayerTally

_SKIPS_SHOWN = 20


def add_commands(group: Commands) -> None:
    for name, summary, run in (
        ("stats", _("each player's figures in hand histories; stores nothing"), _stats),
        ("import", _("add hand histories to your data, for the Players page"), _import),
    ):
        add_command(group, name, summary, run).add_argument(
            "paths",
            nargs="+",
            type=Path,
            metavar="PATH",
            help=_("a file, a folder or a zip archive"),
        )


def printable(text: str) -> str:
    """A name from a file must not steer the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def skips_data(skips: Sequence["Skip"]) -> list[dict[str, object]]:
    return [
        {"file": skip.file, "line": skip.line, "cause": skip.cause}
        | {"reason": skip.reason, "reason_id": skip.why.id}
        for skip in skips
    ]


def read_text(hands: int, skips: Sequence["Skip"]) -> str:
    return ngettext(
        "{count:,} hand read, {skipped:,} skipped.",
        "{count:,} hands read, {skipped:,} skipped.",
        hands,
    ).format(count=hands, skipped=len(skips))


def _skip_text(skip: "Skip") -> str:
    if skip.line:
        return _("{file}, line {line}: {reason}").format(
            file=skip.file, line=skip.line, reason=skip.reason
        )
    return _("{file}: {reason}").format(file=skip.file, reason=skip.reason)


def skips_text(skips: Sequence["Skip"]) -> list[str]:
    lines = [printable(f"  {_skip_text(skip)}") for skip in skips[:_SKIPS_SHOWN]]
    if (more := len(skips) - _SKIPS_SHOWN) > 0:
        lines.append("  " + _("and {more:,} more, which --json lists.").format(more=more))
    return ["", _("Skipped:"), *lines] if lines else []


def _tally_data(tally: "PlayerTally") -> dict[str, object]:
    data: dict[str, object] = {
        key.name: getattr(tally.counts, key.name) for key in fields(tally.counts)
    }
    data["vpip"], data["pfr"] = data.pop("played"), data.pop("raised")
    for key, hundredths in (("net", tally.net), ("rake_paid", tally.rake_paid)):
        money = hundredths / 100 if hundredths % 100 else hundredths // 100
        data[key] = None if tally.currency is None else money
    return data | {"currency": tally.currency}


def _tally_row(tally: "PlayerTally") -> list[str]:
    counts, currency = tally.counts, tally.currency
    net = number(tally.net / 100, 2 if currency or tally.net % 100 else 0, signed=True)
    rates = (counts.vpip, counts.pfr, counts.three_bet, counts.went_to_showdown)
    return [
        f"{counts.hands:,}",
        *(percent(rate.share) if rate.chances else "–" for rate in rates),
        number(counts.bets / counts.calls, 1) if counts.calls else "–",
        "–" if currency is None else f"{net} {currency}".strip(),
    ]


def _stats(options: argparse.Namespace) -> Report:
    from trainer.poker.histories.reader import hidden_names_note
    from trainer.poker.histories.survey import player_type, survey
    from trainer.poker.opponents.opponent_types import default_thresholds

    with terminal_progress() as progress:
        found = survey(options.paths, progress)
    players = {}
    rows = [
        [
            _("Player"),
            _("Hands"),
            "VPIP",
            "PFR",
            "3-bet",
            _("Showdown"),
            _("Aggression"),
            _("Net"),
            _("Type"),
        ]
    ]
    for name, tally in found.by_label().items():
        kind = player_type(tally.counts, default_thresholds(tally.seats))
        players[name] = _tally_data(tally) | {"type": kind.value}
        rows.append([printable(name), *_tally_row(tally), kind.label])
    rows += [
        [printable(_("{site} pool").format(site=site)), *_tally_row(pool), ""]
        for site, pool in found.pools.items()
    ]
    lines = [columns(rows, "<>>>>>>><"), ""] if found.hands else []
    lines.append(read_text(found.hands, found.skipped))
    lines += [printable(hidden_names_note(site)) for site in found.pools]
    data: dict[str, object] = {
        "hands": found.hands,
        "skipped": skips_data(found.skipped),
        "players": players,
        "pools": {site: _tally_data(pool) for site, pool in found.pools.items()},
    }
    return Report(data, "\n".join(lines + skips_text(found.skipped)))


def _import(options: argparse.Namespace) -> Report:
    from trainer.analysis.histories.importer import import_histories
    from trainer.core.disk.folders import data_folder
    from trainer.poker.histories.sources import list_files
    from trainer.store.recovery import open_to_add

    files = list_files(options.paths)  # a mistyped path must not leave a new data folder
    with (
        open_to_add(data_folder(options.data_dir), datetime.now()) as database,
        terminal_progress() as progress,
    ):
        report = import_histories(database, files, progress)
    data: dict[str, object] = {
        "imported": report.imported,
        "duplicates": report.duplicates,
        "skipped": skips_data(report.skipped),
        "skipped_count": report.skips,
    }
    lines = [report.summary, *map(printable, report.remarks), *skips_text(report.skipped)]
    return Report(data, "\n".join(lines))
