"""What the player has observed of each seat, and the reads that they have committed to."""

from dataclasses import dataclass

from trainer.core.formatting import counted, percent
from trainer.poker.opponents.figure_words import aggression_text, rate_text
from trainer.poker.opponents.opponent_read import OpponentRead, contradiction, read_opponent
from trainer.poker.opponents.opponent_types import OpponentType, Thresholds, profitable_band
from trainer.poker.opponents.statistics import Counts


@dataclass(frozen=True)
class Reveal:
    guess: OpponentType
    truth: OpponentType
    vpip: float
    pfr: float

    @property
    def is_right(self) -> bool:
        return self.guess is self.truth

    @property
    def words(self) -> str:
        said = "✓ Right." if self.is_right else f"✗ You said {self.guess.label.lower()}."
        return (
            f"{said} The truth: {self.truth.label.lower()}, with a long-run VPIP of "
            f"{percent(self.vpip)} and PFR of {percent(self.pfr)}."
        )


@dataclass(frozen=True)
class Observed:
    seat: int
    name: str
    counts: Counts
    read: OpponentRead
    reveal: Reveal | None = None

    @property
    def is_hero(self) -> bool:
        return self.seat == 0

    @property
    def hud(self) -> str:
        """The line at the seat."""
        counts = self.counts
        if not counts.opportunities:
            return "no hands yet"
        vpip, pfr = (round(100 * rate.share) for rate in (counts.vpip, counts.pfr))
        return f"{vpip}/{pfr} · AF {aggression_text(counts)} · {counts.hands:,}h"

    @property
    def likeliest(self) -> str:
        if self.reveal:
            return self.reveal.truth.label
        return self.read.summary.split(",")[0] if self.counts.hands else "type unknown"

    @property
    def details(self) -> str:
        counts = self.counts
        return (
            f"{self.name}, over {counted(counts.hands, 'hand')}: {self.read.summary}\n"
            f"Plays (VPIP) {rate_text(counts.vpip)}\n"
            f"Raises (PFR) {rate_text(counts.pfr)}\n"
            f"Aggression factor (AF) {aggression_text(counts, interval=True)}\n"
            "The brackets are 95% intervals."
        )

    def advice(self, seats: int) -> str:
        if self.is_hero and self.read.chances:
            band = profitable_band(seats)
            inside = band.contains(self.counts.vpip.share, self.counts.pfr.share)
            return (
                f"You are {'inside' if inside else 'outside'} the band where players profit: VPIP "
                f"{band.lowest_vpip:g}–{band.highest_vpip:g}, a gap of at most {band.widest_gap:g}."
            )
        kind = self.reveal.truth if self.reveal else self.read.type
        if self.is_hero or kind is OpponentType.UNKNOWN:
            return kind.description
        caution = "" if self.reveal else contradiction(kind, self.counts)
        return "\n".join(filter(None, [caution, *(f"• {line}" for line in kind.advice)]))


def observe(seat: int, name: str, counts: Counts, thresholds: Thresholds) -> Observed:
    read = read_opponent(counts.vpip.share, counts.pfr.share, counts.opportunities, thresholds)
    return Observed(seat, name, counts, read)
