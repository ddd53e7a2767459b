"""The user's own figures, against the profitable band and the usual ranges by position."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from trainer.analysis.histories.filters import TABLE_SIZES
from trainer.analysis.histories.player_report import AtPlace, by_position
from trainer.analysis.histories.sample import Sample
from trainer.analysis.histories.seat_index import summed
from trainer.analysis.study.opponent_study import TypedFigures, band_note
from trainer.core.formatting import counted
from trainer.core.intervals import Interval
from trainer.poker.opponents.opponent_types import minimum_hands
from trainer.poker.opponents.places import Usual, usual_ranges
from trainer.poker.opponents.statistics import Counts, Rate
from trainer.store.hands.seat_rows import Rows, chosen


class PositionStanding(NamedTuple):
    at: AtPlace
    usual: Usual | None

    @property
    def faults(self) -> list[str]:
        """Only where the whole interval is outside the usual range, so luck is no fault."""
        if self.usual is None:
            return []
        counts = self.at.counts
        played = ("too tight", "", "too loose")[1 + _side(counts.vpip, self.usual.vpip)]
        raised = ("few raises", "", "many raises")[1 + _side(counts.pfr, self.usual.pfr)]
        return [fault for fault in (played, raised) if fault]

    @property
    def words(self) -> str:
        if self.faults:
            return "! " + ", ".join(self.faults).capitalize()
        if self.usual is None:
            return "–"
        rates = zip((self.at.counts.vpip, self.at.counts.pfr), self.usual, strict=True)
        is_inside = all(span.low <= rate.share <= span.high for rate, span in rates)
        is_enough = self.at.counts.opportunities >= minimum_hands()
        return "✓ Usual" if is_inside and is_enough else "Too soon to say"


def _side(rate: Rate, usual: Interval) -> int:
    return (rate.interval.low > usual.high) - (rate.interval.high < usual.low)


@dataclass(frozen=True)
class OwnGame:
    """Of one kind of game only, since each has its own standards."""

    seats: Rows  # oldest first
    table: int  # 2, 6 or 9
    is_tournament: bool
    is_no_limit: bool
    left_out: int  # the user's hands of other kinds
    counts: Counts
    standings: list[PositionStanding]

    @property
    def title(self) -> str:
        kind = "tournament" if self.is_tournament else "cash"
        betting = "no-limit" if self.is_no_limit else "limit"
        hands = counted(len(self.seats), f"{betting} {kind} hand")
        return f"Your {hands}, {TABLE_SIZES[self.table].lower()}"

    @property
    def remarks(self) -> str:
        counts, lines = self.counts, []
        if counts.opportunities < minimum_hands():
            lines.append(f"It takes {minimum_hands()} hands to set you against the band.")
        else:
            seen = TypedFigures(counts.vpip.share, counts.pfr.share, counts.opportunities)
            lines.append(band_note(seen, self.table))
        if self.is_tournament or not self.is_no_limit:
            lines.append("The band and the usual ranges are for no-limit cash: hold them loosely.")
        if self.left_out:
            others = counted(self.left_out, "hand")
            lines.append(f"Left out: {others} of other kinds of game, which the filters can show.")
        return " ".join(lines)


def own_game(sample: Sample) -> OwnGame | None:
    """The kind of game that the user has played most, of those that pass the filters."""
    own, seat_index = sample.own, sample.seat_index
    if not len(own):
        return None
    kinds = {n: (g.seats, g.tournament, g.is_no_limit) for n, g in seat_index.games.items()}
    played = np.bincount(own["game"], minlength=max(kinds) + 1)
    games = {kind: [n for n in kinds if kinds[n] == kind] for kind in kinds.values()}
    kind = max(games, key=lambda kind: played[games[kind]].sum())
    table, is_tournament, is_no_limit = kind
    seats = chosen(own, np.isin(np.arange(len(played)), games[kind]).take(own["game"]))
    # At a larger table that has emptied, heads-up play is still another game.
    judged = chosen(seats, seats["dealt"] > 2) if table > 2 else seats
    if not len(judged):
        table, judged = 2, seats
    usual = usual_ranges(table)
    standings = [PositionStanding(at, usual.get(at.place)) for at in by_position(judged)]
    left_out = len(own) - len(judged)
    return OwnGame(judged, table, is_tournament, is_no_limit, left_out, summed(judged), standings)
