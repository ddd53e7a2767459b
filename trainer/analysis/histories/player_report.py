"""All that the hands say of one player: figures with intervals, by position, and the type."""

from dataclasses import dataclass, replace
from math import isinf

from trainer.analysis.histories.counting import hands_text
from trainer.analysis.histories.figure_rows import FigureTable
from trainer.analysis.histories.filters import site_text
from trainer.analysis.histories.roster import RosterEntry
from trainer.analysis.histories.sample import Sample
from trainer.analysis.study.opponent_study import TypedFigures, band_note, certainty_note
from trainer.analysis.study.sheet import Figure
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import mid_sentence, number, percent, sentences
from trainer.core.glossary import define, term_name
from trainer.core.words import _, pgettext
from trainer.poker.histories.reader import hidden_names_note
from trainer.poker.opponents.figure_words import aggression_text
from trainer.poker.opponents.opponent_read import OpponentRead, contradiction, read_opponent
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.opponents.statistics import Counts, Rate
from trainer.store.hands import players
from trainer.store.hands.seat_rows import Role, Rows
from trainer.store.saver import Saver

MAX_NOTE = 2000


def share_text(rate: Rate) -> str:
    return percent(rate.share) if rate.chances else "–"


def figures(counts: Counts, *, only_unlisted: bool = False) -> list[Figure]:
    """`only_unlisted` leaves out those that a `FigureTable` has."""

    def about(term: str, seen: str) -> str:
        meaning = mid_sentence(define("Interval"))
        return "\n".join([define(term), seen, _("Under it: {meaning}").format(meaning=meaning)])

    def of_rate(caption: str, term: str, rate: Rate) -> Figure:
        low, high = (number(end * 100, 0) for end in rate.interval)
        span = (
            _("likely {low}–{high}%").format(low=low, high=high)
            if rate.chances
            else _("no chance yet")
        )
        seen = _("Seen: {times:,} of {chances:,}.").format(times=rate.times, chances=rate.chances)
        return Figure(caption, share_text(rate), span, about(term, seen))

    span = _("no chance yet")
    if counts.aggression is not None:
        low, high = ("∞" if isinf(end) else number(end, 1) for end in counts.aggression_interval)
        span = _("likely {low}–{high}").format(low=low, high=high)
    actions = about(
        "Aggression factor",
        _("Seen: {bets:,} to {calls:,}.").format(bets=counts.bets, calls=counts.calls),
    )
    gap = of_rate(term_name("Gap"), "Gap", counts.gap)
    aggression = Figure(_("Aggression"), aggression_text(counts), span, actions)
    if only_unlisted:
        return [gap, aggression]
    return [
        of_rate("VPIP", "VPIP", counts.vpip),
        of_rate("PFR", "PFR", counts.pfr),
        gap,
        of_rate("3-bet", "3-bet", counts.three_bet),
        aggression,
        of_rate(pgettext("how often", "Showdown"), "Went to showdown", counts.went_to_showdown),
    ]


@dataclass(frozen=True)
class PlayerReport:
    entry: RosterEntry
    read: OpponentRead
    seats: Rows
    table: FigureTable
    net: float  # in big blinds, as the rake is
    rake: float

    @property
    def subtitle(self) -> str:
        site, hands = site_text(self.entry.person.site), hands_text(self.entry.counts.hands)
        return f"{site} · {hands} · {self.read.summary}"

    @property
    def winnings(self) -> str:
        net, rake = number(self.net, 1, signed=True), number(self.rake, 1)
        return _("Result {net} bb, after {rake} bb of rake.").format(net=net, rake=rake)

    @property
    def caution(self) -> str:
        is_passing_id = self.entry.role is Role.HIDDEN and not self.entry.is_pool
        return hidden_names_note(self.entry.person.site) if is_passing_id else ""

    @property
    def advice(self) -> str:
        entry, kind, counts = self.entry, self.read.type, self.entry.counts
        seen = TypedFigures(counts.vpip.share, counts.pfr.share, counts.opportunities)
        lines = [
            _("{type}. {description}").format(type=kind.label, description=kind.description),
            certainty_note(seen, self.read),
        ]
        if entry.is_hero:
            if kind is not OpponentType.UNKNOWN:
                lines += [band_note(seen, entry.seats), _("What an opponent would do against you:")]
        elif entry.is_pool:
            lines[1] = _("This is the average of many players, and any one of them may differ.")
        notes = [contradiction(kind, counts), sentences(*lines)]
        basis = _(
            "The type is by VPIP and PFR, on the thresholds for {seats} seats. If these "
            "hands are from tables of different sizes, filter by one."
        ).format(seats=entry.seats)
        return "\n\n".join(filter(None, [*notes, *(f"• {line}" for line in kind.advice), basis]))


def player_report(sample: Sample, entry: RosterEntry) -> PlayerReport:
    counts, thresholds = entry.counts, sample.thresholds[entry.seats]
    read = read_opponent(counts.vpip.share, counts.pfr.share, counts.opportunities, thresholds)
    seats = sample.seats_of(entry.person.id)
    table, sums = (
        FigureTable(seats),
        (float(seats[name].sum(dtype=float)) for name in ("net", "rake")),
    )
    return PlayerReport(replace(entry, counts=table.counts), read, seats, table, *sums)


def save_note(saver: Saver, player: int, note: str) -> None:
    if len(note) > MAX_NOTE:
        raise ImpossibleInputError(
            _("Not saved: a note is at most {max_note:,} characters.").format(max_note=MAX_NOTE)
        )
    saver.replace(("player", player), lambda database: players.set_note(database, player, note))
