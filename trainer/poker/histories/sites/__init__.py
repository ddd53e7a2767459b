"""One module for each format, with a `FORMAT`. To add a site, write its module and name it here."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from trainer.poker.game.hand_record import HandRecord
from trainer.poker.histories.draft import HandDraft

MODULES = (
    "pokerstars",
    "ggpoker",
    "poker888",
    "partypoker",
    "winamax",
    "winning",
    "ignition",
    "ipoker",
    "pokernow",
    "open_hand_history",
    "phh",
)

HandJobs: TypeAlias = Iterator[tuple[int, Callable[[], HandDraft]]]
"""Each hand's line, and the work of reading it."""


class HistoryFormat(NamedTuple):
    """It has `read_hand` if each hand stands alone, and `read_file` if not."""

    name: str
    signs: tuple[str, ...]
    """Patterns in lower case: the start of each hand, or else something near the file's start."""
    read_hand: Callable[[str], HandDraft] | None = None
    read_file: Callable[[Iterable[str]], HandJobs] | None = None
    """It takes the text in blocks of whole lines."""
    hides_names: Callable[[HandRecord], bool] | None = None
    """Whether the hand's opponents go by ids that may mean someone else in the next."""
