"""Reads hand histories into the database, a few hands to a transaction."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from trainer.analysis.histories.counting import hands_text
from trainer.core.errors import DamagedDataError, StorageError
from trainer.core.formatting import sentences
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.poker.histories.reader import Digested, digest_histories, hidden_names_note
from trainer.poker.histories.skips import Cause, Skip
from trainer.store.database import Database
from trainer.store.hands.imports import ImportLabel
from trainer.store.hands.records import HandWriter, Prepared, prepare

MAX_LISTED = 100_000
"""Skips and repeats past this many of each are counted, but not listed."""
_SITES_NAMED = 12
_BATCH = 150  # hands, so that play can be saved between two transactions


@dataclass
class ImportReport:
    sites: Counter[str] = field(default_factory=Counter)
    """How many hands were imported from each."""
    duplicates: int = 0
    skips: int = 0
    repeated: list[Skip] = field(default_factory=list)
    skipped: list[Skip] = field(default_factory=list)
    hidden_sites: set[str] = field(default_factory=set)
    stopped: bool = False

    @property
    def imported(self) -> int:
        return self.sites.total()

    @property
    def counts(self) -> str:
        hands, repeated, skipped = hands_text(self.imported), self.duplicates, self.skips
        return _("{hands} imported, {repeated:,} repeated, {skipped:,} skipped.").format(
            hands=hands, repeated=repeated, skipped=skipped
        )

    @property
    def summary(self) -> str:
        return (
            _("Stopped: {counts} Import again to finish.").format(counts=self.counts)
            if self.stopped
            else self.counts
        )

    @property
    def remarks(self) -> list[str]:
        most = self.sites.most_common(_SITES_NAMED)
        lines = [
            _("{site}: {hands}.").format(site=site[:40], hands=hands_text(count))
            for site, count in most
        ]
        if self.hidden_sites:
            lines.append(hidden_names_note(*sorted(self.hidden_sites)))
        if max(self.skips, self.duplicates) > MAX_LISTED:
            lines.append(
                _("Only the first {max_listed:,} are listed.").format(max_listed=MAX_LISTED)
            )
        return lines

    def leave_out(self, skip: Skip) -> None:
        is_repeat = skip.cause is Cause.DUPLICATE
        self.duplicates += is_repeat
        self.skips += not is_repeat
        listed = self.repeated if is_repeat else self.skipped
        if len(listed) < MAX_LISTED:
            listed.append(skip)


def label_of(paths: Sequence[Path], now: datetime) -> ImportLabel:
    """It is named after its one file or folder, or else after the folder of the first."""
    named = [path.absolute() if len(paths) == 1 else path.absolute().parent for path in paths[:1]]
    return ImportLabel("".join(path.name or str(path) for path in named), now)


def import_histories(
    database: Database,
    paths: Iterable[Path],
    progress: Progress | None = None,
    should_stop: Callable[[], bool] = lambda: False,
    report: ImportReport | None = None,
    label: ImportLabel | None = None,
) -> ImportReport:
    """However it ends, each hand is in whole or not at all, and a second run adds the rest.

    A `report` that is given is added to, so its counts can be watched, and outlast a failure.
    """
    try:
        # Hands added to a damaged file would be set aside with it. Those that come with a label
        # trickle in while the window is open, and that has checked the file.
        if label is None:
            database.check()
    except DamagedDataError as error:
        raise DamagedDataError(
            _(
                "The file {path} is damaged, so nothing was imported. Card Trainer's window can "
                "set it aside and restore a backup."
            ).format(path=database.path)
        ) from error
    paths = list(paths)
    label = label or label_of(paths, datetime.now().astimezone())
    report, writer = report or ImportReport(), HandWriter(database, label)
    batch: list[Digested[Prepared]] = []

    def save() -> None:
        try:
            added = writer.add([hand.digest for hand in batch]) if batch else []
        except StorageError as error:
            kept = _("{hands} had been imported: import again to finish.").format(
                hands=hands_text(report.imported)
            )
            raise StorageError(sentences(str(error), kept)) from error
        for hand, is_new in zip(batch, added, strict=True):
            if not is_new:
                report.leave_out(hand.as_repeat())
                continue
            report.sites[hand.site] += 1
            if hand.digest.hidden:
                report.hidden_sites.add(hand.site)
        batch.clear()

    with closing(digest_histories(paths, prepare, progress)) as items:
        for item in items:
            if should_stop():
                report.stopped = True
                break
            if isinstance(item, Skip):
                report.leave_out(item)
            else:
                batch.append(item)
            if len(batch) == _BATCH:
                save()
    save()
    return report
