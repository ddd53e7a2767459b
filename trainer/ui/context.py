"""What every page is given."""

from collections.abc import Callable
from dataclasses import dataclass, field

from trainer.store.profile import Profile
from trainer.store.settings import Settings
from trainer.ui.routes import Route
from trainer.ui.tasks import TaskRunner
from trainer.ui.upkeep import Upkeep


@dataclass(frozen=True)
class UnsavedWork:
    """Work that only the user can save, such as a long solve. Quitting asks about it."""

    title: str
    words: str
    is_at_risk: Callable[[], bool]
    save: Callable[[], bool]
    """Asks where, and begins. Returns False if the user called it off."""


@dataclass
class Context:
    profile: Profile
    runner: TaskRunner
    upkeep: Upkeep
    go: Callable[[Route], None] = lambda route: None
    unsaved: list[Callable[[], bool]] = field(default_factory=list)
    """Each says whether a decision still waits for its grade. Quitting waits for those."""
    unsaved_work: list[UnsavedWork] = field(default_factory=list)
    read_lesson: Callable[[str], None] = lambda lesson: None
    """Shows a lesson of the course over the page that is open."""

    @property
    def settings(self) -> Settings:
        return self.profile.settings
