"""What the player has observed of each seat, and the reads that they have committed to."""

from dataclasses import dataclass

from trainer.analysis.study.opponent_study import TypedFigures, band_note
from trainer.core.formatting import mid_sentence, percent, sentences
from trainer.core.words import _, ngettext
from trainer.poker.game.narration import shown_name
from trainer.poker.opponents.figure_words import aggression_text, rate_text
from trainer.poker.opponents.opponent_read import OpponentRead, contradiction, read_opponent
from trainer.poker.opponents.opponent_types import OpponentType, Thresholds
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
        guess, truth = mid_sentence(self.guess.label), mid_sentence(self.truth.label)
        return sentences(
            _("✓ Right.") if self.is_right else _("✗ You said {guess}.").format(guess=guess),
            _("The truth: {truth}, with a long-run VPIP of {vpip} and PFR of {pfr}.").format(
                truth=truth, vpip=percent(self.vpip), pfr=percent(self.pfr)
            ),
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
            return _("no hands yet")
        vpip, pfr = (round(100 * rate.share) for rate in (counts.vpip, counts.pfr))
        return _("{vpip}/{pfr} · AF {aggression} · {hands:,}h").format(
            vpip=vpip, pfr=pfr, aggression=aggression_text(counts), hands=counts.hands
        )

    @property
    def likeliest(self) -> str:
        if self.reveal:
            return self.reveal.truth.label
        return self.read.named_types[0] if self.counts.hands else _("type unknown")

    @property
    def details(self) -> str:
        counts = self.counts
        heading = ngettext(
            "{name}, over {count:,} hand: {types}",
            "{name}, over {count:,} hands: {types}",
            counts.hands,
        ).format(name=shown_name(self.name), count=counts.hands, types=self.read.summary)
        figures = _(
            "Plays (VPIP) {vpip}\nRaises (PFR) {pfr}\nAggression factor (AF) {aggression}\n"
            "The brackets are 95% intervals."
        ).format(
            vpip=rate_text(counts.vpip),
            pfr=rate_text(counts.pfr),
            aggression=aggression_text(counts, interval=True),
        )
        return f"{heading}\n{figures}"

    def advice(self, seats: int) -> str:
        if self.is_hero and self.read.chances:
            counts = self.counts
            return band_note(TypedFigures(counts.vpip.share, counts.pfr.share, counts.hands), seats)
        kind = self.reveal.truth if self.reveal else self.read.type
        if self.is_hero or kind is OpponentType.UNKNOWN:
            return kind.description
        caution = "" if self.reveal else contradiction(kind, self.counts)
        return "\n".join(filter(None, [caution, *(f"• {line}" for line in kind.advice)]))


def observe(seat: int, name: str, counts: Counts, thresholds: Thresholds) -> Observed:
    read = read_opponent(counts.vpip.share, counts.pfr.share, counts.opportunities, thresholds)
    return Observed(seat, name, counts, read)
