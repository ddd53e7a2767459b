"""What every page is given."""

from collections.abc import Callable
from dataclasses import dataclass, field

from trainer.store.profile import Profile
from trainer.store.settings import Settings
from trainer.ui.tasks import TaskRunner


@dataclass
class Context:
    profile: Profile
    runner: TaskRunner
    go: Callable[[str], None] = lambda route: None
    """Opens a page by its route, such as `blackjack/chart` or `drills/pot-odds`."""
    unsaved: list[Callable[[], bool]] = field(default_factory=list)
    """Each says whether a decision still waits for its grade. Quitting waits for those."""
    parcel: object = None
    """What a page leaves for the one that it opens next, which takes it."""

    @property
    def settings(self) -> Settings:
        return self.profile.settings
