"""What every page is given."""

from collections.abc import Callable
from dataclasses import dataclass, field

from trainer.store.profile import Profile
from trainer.store.settings import Settings
from trainer.ui.routes import Route
from trainer.ui.tasks import TaskRunner


@dataclass
class Context:
    profile: Profile
    runner: TaskRunner
    go: Callable[[Route], None] = lambda route: None
    unsaved: list[Callable[[], bool]] = field(default_factory=list)
    """Each says whether a decision still waits for its grade. Quitting waits for those."""

    @property
    def settings(self) -> Settings:
        return self.profile.settings
