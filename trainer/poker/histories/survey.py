"""Each player's counts in some files, with nothing stored."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.poker.game.hand_record import HandRecord, Money
from trainer.poker.histories.formats import hidden_players
from trainer.poker.histories.reader import digest_histories
from trainer.poker.histories.skips import Skip
from trainer.poker.opponents.marks import SeatMarks, mark_hand
from trainer.poker.opponents.opponent_types import OpponentType, Thresholds, minimum_hands
from trainer.poker.opponents.statistics import (
    Counts,
    amounts_paid,
    packed_counts,
    rake_shares,
    unpacked,
)

_HEADS_UP_BELOW, _SHORT_UP_TO = 2.5, 6.5


def table_class(seats: float) -> int:
    """The nearest of the table sizes that have their own thresholds."""
    return 2 if seats < _HEADS_UP_BELOW else 6 if seats <= _SHORT_UP_TO else 9


def table_classes(seats: NDArray[np.float64]) -> NDArray[np.int64]:
    return np.select([seats < _HEADS_UP_BELOW, seats <= _SHORT_UP_TO], [2, 6], 9)


def player_type(counts: Counts, thresholds: Thresholds) -> OpponentType:
    if counts.opportunities < minimum_hands():
        return OpponentType.UNKNOWN
    return thresholds.classify(counts.vpip.share, counts.pfr.share)


@dataclass
class PlayerTally:
    packed: int = 0  # as `packed_counts`
    dealt_in: int = 0  # players, summed over this player's hands
    currency: str | None = ""  # empty for chips, and None if the hands are not all in one
    net: Money = 0
    rake_paid: Money = 0

    @cached_property
    def counts(self) -> Counts:
        return unpacked(self.packed)

    @property
    def seats(self) -> int:
        return table_class(self.dealt_in / self.counts.hands)


@dataclass
class Survey:
    hands: int = 0
    skipped: list[Skip] = field(default_factory=list)
    players: dict[tuple[str, str], PlayerTally] = field(
        default_factory=lambda: defaultdict(PlayerTally)
    )
    """By site and name."""
    pools: dict[str, PlayerTally] = field(default_factory=lambda: defaultdict(PlayerTally))
    """All the opponents together, for each site that hides their names."""

    def by_label(self) -> dict[str, PlayerTally]:
        """Most hands first. A name has its site only if it occurs on several."""
        uses = Counter(name for _, name in self.players)
        ranked = sorted(self.players.items(), key=lambda item: (-item[1].counts.hands, item[0]))
        return {
            f"{name} ({site})" if uses[name] > 1 else name: tally for (site, name), tally in ranked
        }


_Seat: TypeAlias = tuple[str, bool, SeatMarks, Money, Money]
"""The player's name, whether it is hidden, their marks, their net and their rake."""


def survey(paths: Iterable[Path], progress: Callable[[float], None] | None = None) -> Survey:
    result, seen = Survey(), set()
    for item in digest_histories(paths, _digest, progress):
        if isinstance(item, Skip):
            result.skipped.append(item)
        elif (item.site, item.hand_id) in seen:
            result.skipped.append(item.as_repeat())
        else:
            seen.add((item.site, item.hand_id))
            _add_hand(result, item.site, *item.digest)
    return result


def _digest(record: HandRecord) -> tuple[str, list[_Seat]]:
    paid = amounts_paid(record)
    rakes = rake_shares(record.rake, paid) if record.rake else [0] * len(paid)
    columns = record.players, hidden_players(record), mark_hand(record), paid, rakes
    return record.stakes.currency, [
        (player.name, is_hidden, marks, player.won + player.cash_out - put_in, rake)
        for player, is_hidden, marks, put_in, rake in zip(*columns, strict=True)
    ]


def _add_hand(result: Survey, site: str, currency: str, seats: list[_Seat]) -> None:
    """A seat with no name counts only in its site's pool."""
    result.hands += 1
    for name, is_hidden, marks, net, rake in seats:
        tallies = [result.players[site, name]] if name else []
        for tally in [*tallies, result.pools[site]] if is_hidden else tallies:
            tally.packed += packed_counts(marks)
            tally.dealt_in += len(seats)
            tally.net += net
            tally.rake_paid += rake
            if currency != tally.currency:
                tally.currency = currency if tally.dealt_in == len(seats) else None
