"""The user's own figures, beside the coach's and against the profitable band."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from trainer.analysis.histories.counting import hands_text
from trainer.analysis.histories.figure_rows import FigureRow, FigureTable
from trainer.analysis.histories.filters import TABLE_SIZES
from trainer.analysis.histories.grades.book import GradeBook
from trainer.analysis.histories.sample import Sample
from trainer.analysis.study.opponent_study import TypedFigures, band_note
from trainer.core.formatting import clauses, mid_sentence, number, percent, sentences
from trainer.core.words import _, ngettext
from trainer.poker.opponents.opponent_types import minimum_hands
from trainer.store.hands.seat_rows import Rows, chosen


@dataclass(frozen=True)
class OwnGame:
    """Of one kind of game only, since each has its own standards."""

    seats: Rows  # oldest first
    table: int  # 2, 6 or 9
    is_tournament: bool
    is_no_limit: bool
    left_out: int  # the user's hands of other kinds
    figures: FigureTable

    @property
    def title(self) -> str:
        count = len(self.seats)
        words = {
            (True, False): ngettext(
                "Your {count:,} no-limit cash hand", "Your {count:,} no-limit cash hands", count
            ),
            (False, False): ngettext(
                "Your {count:,} limit cash hand", "Your {count:,} limit cash hands", count
            ),
            (True, True): ngettext(
                "Your {count:,} no-limit tournament hand",
                "Your {count:,} no-limit tournament hands",
                count,
            ),
            (False, True): ngettext(
                "Your {count:,} limit tournament hand",
                "Your {count:,} limit tournament hands",
                count,
            ),
        }[self.is_no_limit, self.is_tournament]
        return clauses(words.format(count=count), mid_sentence(TABLE_SIZES[self.table]))

    @cached_property
    def rows(self) -> list[FigureRow]:
        return self.figures.rows()

    @property
    def costliest(self) -> FigureRow | None:
        """Of the figures that differ from the coach's by more than luck explains."""
        gaps = [row for row in self.rows if row.side and row.cost_per_100]
        return max(gaps, key=lambda row: row.cost_per_100, default=None)

    @property
    def finding(self) -> str:
        if (row := self.costliest) and row.comparison:
            own, coach = percent(row.rate.share), percent(row.comparison.coach)
            return _(
                "Your costliest gap is {label}: {own}, where the coach has {coach}. Your "
                "misses there cost {cost_per_100} bb in every 100 hands."
            ).format(
                label=row.label, own=own, coach=coach, cost_per_100=number(row.cost_per_100, 1)
            )
        if any(row.comparison and row.comparison.is_whole for row in self.rows):
            return _("No figure is further from the coach's than luck explains.")
        if not self.is_no_limit:
            return _(
                "The coach grades only no-limit hands, so it has no figures to set beside these."
            )
        return _(
            "The coach's figures appear as it grades your hands. Leaks shows how far it has come."
        )

    @property
    def remarks(self) -> str:
        counts, lines = self.figures.counts, []
        if counts.opportunities < minimum_hands():
            lines.append(
                _("It takes {hands} to set you against the band.").format(
                    hands=hands_text(minimum_hands())
                )
            )
        else:
            seen = TypedFigures(counts.vpip.share, counts.pfr.share, counts.opportunities)
            lines.append(band_note(seen, self.table))
        if self.is_tournament or not self.is_no_limit:
            lines.append(_("The band is for no-limit cash: hold it loosely."))
        return sentences(*lines)

    @property
    def caveat(self) -> str:
        lines = [_("Priced in chips, and not in prize money.")] * self.is_tournament
        if self.left_out:
            lines.append(
                _("Left out: {hands} of other kinds of game.").format(
                    hands=hands_text(self.left_out)
                )
            )
        return sentences(*lines)


def own_game(sample: Sample, book: GradeBook) -> OwnGame | None:
    """The kind of game that the user has played most, of those that pass the filters."""
    own, seat_index = sample.own, sample.seat_index
    if not len(own):
        return None
    kinds = {n: (g.seats, g.tournament, g.is_no_limit) for n, g in seat_index.games.items()}
    played = np.bincount(own["game"], minlength=max(kinds) + 1)
    games = {kind: [n for n in kinds if kinds[n] == kind] for kind in kinds.values()}
    kind = max(games, key=lambda kind: played[games[kind]].sum())
    table, is_tournament, is_no_limit = kind
    is_kind = np.isin(np.arange(len(played)), games[kind]).take(own["game"])
    # At a larger table that has emptied, heads-up play is still another game.
    is_full = is_kind & (own["dealt"] > 2)
    if table > 2 and not is_full.any():
        table = 2
    seats = chosen(own, is_full if table > 2 else is_kind)
    figures = FigureTable(seats, book.spots.sums(book.among(seats)))
    left_out = len(own) - len(seats)
    return OwnGame(seats, table, is_tournament, is_no_limit, left_out, figures)
