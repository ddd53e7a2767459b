"""The stored hands by where they came from, so that some can be removed."""

from datetime import datetime
from typing import NamedTuple

from trainer.core.formatting import moment_text
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.poker.game.hand_record import OWN_SITE
from trainer.store.database import Database
from trainer.store.hands import removal
from trainer.store.hands.imports import StoredImport, stored_imports


class HandGroup(NamedTuple):
    origin: StoredImport | str  # or a site
    hands: int

    @property
    def title(self) -> str:
        if isinstance(self.origin, str):
            is_own = self.origin == OWN_SITE
            return (
                _("Every hand at the live table")
                if is_own
                else _("Every hand from {site}").format(site=self.origin)
            )
        label = self.origin.label
        return (
            _("Watching {folder}").format(folder=label.folder)
            if label.folder
            else label.title or _("The clipboard")
        )

    @property
    def when(self) -> str:
        return "" if isinstance(self.origin, str) else moment_text(self.origin.label.made_at)


def hand_groups(database: Database) -> list[HandGroup]:
    """The imports, the latest first, and then the sites."""
    imports = [HandGroup(each, each.hands) for each in stored_imports(database)]
    return imports + [HandGroup(*each) for each in removal.site_sizes(database).items()]


def remove_group(database: Database, group: HandGroup, now: datetime, progress: Progress) -> int:
    """After a backup. Returns how many hands went."""
    if isinstance(group.origin, str):
        return removal.remove_site(database, group.origin, now, progress)
    return removal.remove_import(database, group.origin.id, now, progress)
