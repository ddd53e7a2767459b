"""Read an opponent from a line of statistics: name the type, or choose the exploit."""

from collections.abc import Mapping
from dataclasses import asdict, astuple, dataclass
from random import Random
from typing import ClassVar, Self

import numpy as np

from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import mid_sentence, percent, sentences
from trainer.core.words import _, pgettext
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.poker.opponents.opponent_types import OpponentType, Thresholds
from trainer.questions.poker.poker_spots import LESSON_FREQUENCY, NOMINAL_COST
from trainer.questions.question import (
    Choice,
    ChooseOne,
    PokerScene,
    Question,
    Verdict,
    unpriced_verdict,
)

SEATS = 6


@dataclass(frozen=True)
class HudLine:
    vpip: int
    pfr: int
    hands: int

    def __str__(self) -> str:
        return f"{self.vpip}/{self.pfr}/{self.hands}"


def clear_points(thresholds: Thresholds, kind: OpponentType) -> list[tuple[int, int]]:
    """Plausible VPIP and PFR figures whose type a point either way would not change."""
    vpip, pfr = np.mgrid[8:66, 2:51]
    inside = pfr <= vpip - 2
    if kind in (OpponentType.TIGHT_PASSIVE, OpponentType.LOOSE_PASSIVE):
        inside &= pfr <= 0.6 * vpip  # whatever the gap, few would call a frequent raiser passive
    for more_played, more_raised in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
        types = thresholds.type_map((vpip + more_played) / 100, (pfr + more_raised) / 100)
        inside &= types == list(OpponentType).index(kind)
    return list(zip(vpip[inside].tolist(), pfr[inside].tolist(), strict=True))


_DEFINITIONS = {
    OpponentType.NIT: _("A nit has a VPIP under {tight_vpip:g}."),
    OpponentType.TIGHT_AGGRESSIVE: (
        _(
            "A tight-aggressive player has a VPIP from {tight_vpip:g} to under {loose_vpip:g}, and "
            "raises at least {aggressive_raise_share:g}% of those hands or has a gap of up to "
            "{tight_gap:g}."
        )
    ),
    OpponentType.TIGHT_PASSIVE: (
        _(
            "A tight-passive player has a VPIP from {tight_vpip:g} to under {loose_vpip:g}, raises "
            "under {aggressive_raise_share:g}% of those hands, and has a gap above {tight_gap:g}."
        )
    ),
    OpponentType.LOOSE_AGGRESSIVE: (
        _(
            "A loose-aggressive player has a VPIP of {loose_vpip:g} or more, and raises at least "
            "{aggressive_raise_share:g}% of those hands or has a gap of up to {loose_gap:g}."
        )
    ),
    OpponentType.LOOSE_PASSIVE: (
        _(
            "A loose-passive player has a VPIP of {loose_vpip:g} or more, raises under "
            "{aggressive_raise_share:g}% of those hands, and has a gap above {loose_gap:g}, but "
            "stops short of a calling station's figures."
        )
    ),
    OpponentType.CALLING_STATION: (
        _(
            "A calling station has a VPIP of {station_vpip:g} or more, and raises under "
            "{station_raise_share:g}% of those hands."
        )
    ),
    OpponentType.MANIAC: (
        _("A maniac has a VPIP of {maniac_vpip:g} or more and a PFR of {maniac_pfr:g} or more.")
    ),
}
_GAP_DEFINITIONS = {
    OpponentType.TIGHT_AGGRESSIVE: (
        _(
            "A tight-aggressive player has a VPIP from {tight_vpip:g} to under {loose_vpip:g} and "
            "a gap of up to {tight_gap:g}."
        )
    ),
    OpponentType.TIGHT_PASSIVE: (
        _(
            "A tight-passive player has a VPIP from {tight_vpip:g} to under {loose_vpip:g} and a "
            "gap above {tight_gap:g}."
        )
    ),
    OpponentType.LOOSE_AGGRESSIVE: (
        _(
            "A loose-aggressive player has a VPIP of {loose_vpip:g} or more and a gap of up to "
            "{loose_gap:g}."
        )
    ),
    OpponentType.LOOSE_PASSIVE: (
        _(
            "A loose-passive player has a VPIP of {loose_vpip:g} or more and a gap above "
            "{loose_gap:g}, but stops short of a calling station's figures."
        )
    ),
}


def _definition(kind: OpponentType, limits: Thresholds) -> str:
    definitions = _DEFINITIONS | (_GAP_DEFINITIONS if limits.goes_by_gap else {})
    return definitions[kind].format_map(asdict(limits))


class HudQuestion(Question):
    kind: ClassVar[str]
    options: ClassVar[Mapping[OpponentType, str]]
    titled: ClassVar[str]

    def __init__(self, line: HudLine, thresholds: Thresholds, rules: str = "") -> None:
        """`rules` is the thresholds as they were stored, by which a review item is known."""
        self._line, self._thresholds, self.stake = line, thresholds, 1.0
        self._type = thresholds.classify(line.vpip / 100, line.pfr / 100)
        rules = rules or ",".join(map(repr, astuple(thresholds)))
        self.ref = QuestionRef(Game.POKER, self.kind, str(line), rules)
        self.lesson = Lesson(f"{self.kind}:{self._type}", LESSON_FREQUENCY)
        facts = {
            "VPIP": f"{line.vpip}%",
            "PFR": f"{line.pfr}%",
            pgettext("how many", "Hands"): f"{line.hands:,}",
        }
        self.scene = PokerScene(facts=(*facts.items(), (_("Seats"), str(SEATS))))
        numbered = enumerate(self.options.items(), 1)
        self.form = ChooseOne(tuple(Choice(kind, text, str(n)) for n, (kind, text) in numbered))
        self.right_answer = self._type

    @classmethod
    def lesson_keys(cls, thresholds: Thresholds) -> list[str]:
        """The user's thresholds may leave a type no room."""
        return [f"{cls.kind}:{kind}" for kind in cls.options if clear_points(thresholds, kind)]

    @classmethod
    def deal(cls, rng: Random, lesson_key: str, thresholds: Thresholds, rules: str = "") -> Self:
        points = clear_points(thresholds, OpponentType(lesson_key.partition(":")[2]))
        if not points:
            raise ImpossibleInputError(_("Your thresholds leave no room for this type of player."))
        return cls(HudLine(*rng.choice(points), rng.randrange(500, 4000)), thresholds, rules)

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        line = HudLine(*map(int, ref.situation.split("/")))
        return cls(line, Thresholds(*map(float, ref.rules.split(","))), ref.rules)

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        return cls.titled.format(
            type=mid_sentence(OpponentType(lesson.key.partition(":")[2]).label)
        )

    def variation(self, rng: Random) -> Self:
        return self.deal(rng, self.lesson.key, self._thresholds, self.ref.rules)

    def judge(self, answer: str) -> Verdict:
        line, kind, chosen = self._line, self._type, OpponentType(answer)
        seen = _(
            "This player enters {vpip}% of pots and raises in {pfr}%. That is {share} of the hands "
            "they play, and a gap of {gap} points."
        ).format(
            vpip=line.vpip,
            pfr=line.pfr,
            share=percent(line.pfr / line.vpip),
            gap=line.vpip - line.pfr,
        )
        explanation = sentences(seen, _definition(kind, self._thresholds), kind.advice[0])
        return unpriced_verdict(chosen is kind, kind, explanation, NOMINAL_COST)


class TypeQuestion(HudQuestion):
    kind, titled = "opponent", _("Naming the opponent: {type}")
    prompt = _("What type of player is this?")
    options: ClassVar = {
        kind: kind.label for kind in OpponentType if kind is not OpponentType.UNKNOWN
    }


class ExploitQuestion(HudQuestion):
    kind, titled = "exploit", _("Choosing the exploit: {type}")
    prompt = _("What works best against this player?")
    # Only the types whose remedies exclude each other, so that one answer is right.
    options: ClassVar = {
        OpponentType.CALLING_STATION: _("Bet big for value, and never bluff"),
        OpponentType.NIT: _("Steal often, and fold when they raise"),
        OpponentType.MANIAC: _("Let them bluff, and call down lighter"),
        OpponentType.TIGHT_AGGRESSIVE: _("Play soundly: there is little to exploit"),
    }
