"""Each player's counts in some files, with nothing stored."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from trainer.poker.game.hand_record import HandRecord, Money
from trainer.poker.histories.formats import hidden_players
from trainer.poker.histories.reader import read_histories
from trainer.poker.histories.skips import Skip
from trainer.poker.opponents.opponent_types import OpponentType, Thresholds, minimum_hands
from trainer.poker.opponents.statistics import Counts, count_hand, rake_shares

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
    counts: Counts = field(default_factory=Counts)
    dealt_in: int = 0  # players, summed over this player's hands
    currencies: set[str] = field(default_factory=set)  # an empty one is chips
    net: Money = 0
    rake_paid: Money = 0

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


def survey(paths: Iterable[Path], progress: Callable[[float], None] | None = None) -> Survey:
    result, seen = Survey(), set()
    for item in read_histories(paths, progress):
        if isinstance(item, Skip):
            result.skipped.append(item)
            continue
        record = item.record
        if (record.site, record.hand_id) in seen:
            result.skipped.append(item.as_repeat())
            continue
        seen.add((record.site, record.hand_id))
        result.hands += 1
        _add_hand(result, record)
    return result


def _add_hand(result: Survey, record: HandRecord) -> None:
    """A seat with no name counts only in its site's pool."""
    seats = zip(count_hand(record), rake_shares(record), hidden_players(record), strict=True)
    for place, (counts, rake, is_hidden) in enumerate(seats):
        name, net = record.players[place].name, record.net(place)
        tallies = [result.players[record.site, name]] if name else []
        for tally in [*tallies, result.pools[record.site]] if is_hidden else tallies:
            tally.counts += counts
            tally.dealt_in += len(record.players)
            tally.currencies.add(record.stakes.currency)
            tally.net += net
            tally.rake_paid += rake
