"""What does your ramp bet at this count?"""

import math
from random import Random
from typing import ClassVar, Self

from trainer.blackjack.counting.systems import CountSystem, count_text
from trainer.blackjack.simulation.ramp import Ramp
from trainer.core.formatting import money
from trainer.core.grades import Grade
from trainer.core.numbers import parse_count
from trainer.core.words import _
from trainer.learning.decision import QuestionRef
from trainer.questions.blackjack.counting import NOMINAL_COST, CountingQuestion
from trainer.questions.question import CountScene, TypeNumber, Verdict

KIND = "count-bet"
_PROMPTS = {
    1: _("What does your ramp bet at this count?"),
    2: _("What does your ramp bet on each of two hands at this count?"),
}
_REASONS = {
    1: _("At a {count_name} of {count} your ramp bets {bet}. It is {ramp}."),
    2: _("At a {count_name} of {count} your ramp bets {bet} on each hand. It is {ramp}."),
}


class BetQuestion(CountingQuestion):
    """It holds the ramp of the time, so a later change of ramp does not change its answer."""

    frequency = 0.5
    titles: ClassVar = {
        "count-bet:least": _("The bet with no edge"),
        "count-bet:raised": _("The bet with an edge"),
    }

    def __init__(self, system: CountSystem, ramp: Ramp, count: int, hands: int = 1) -> None:
        """The ramp is for each of `hands` hands."""
        self._system, self._ramp, self._count, self.bet = system, ramp, count, ramp.bet(count)
        self._topic, self._hands = _topic(ramp, count), hands
        self.file_under(KIND, self._topic, f"{count} {ramp}" + f" {hands}" * (hands > 1), system)
        self.stake, self.prompt = self.bet, _PROMPTS[hands]
        facts = (system.count_name, count_text(count)), (_("Least bet"), money(min(ramp.bets)))
        self.scene = CountScene(facts=facts)
        self.form, self.right_answer = TypeNumber(_("In dollars")), str(self.bet)

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        count, ramp, *hands = ref.situation.split()
        return cls(CountSystem.parse(ref.standard), Ramp.parse(ramp), int(count), *map(int, hands))

    def judge(self, answer: str) -> Verdict:
        said, ramp = parse_count(answer, _("The bet")), self._ramp
        doublings = abs(math.log2(max(said, 0.5) / self.bet))
        missed = Grade.INACCURACY if doublings < 1 else Grade.MISTAKE
        grade = Grade.RIGHT if said == self.bet else Grade.BLUNDER if doublings >= 2 else missed
        why = _REASONS[self._hands].format(
            count_name=self._system.count_name,
            count=count_text(self._count),
            bet=money(self.bet),
            ramp=ramp.words(money),
        )
        return Verdict(grade, NOMINAL_COST * doublings, self.right_answer, why)

    def label(self, answer: str) -> str:
        return money(parse_count(answer, _("The bet")))

    def variation(self, rng: Random) -> "BetQuestion":
        counts = counts_by_topic(self._ramp)[self._topic]
        return BetQuestion(self._system, self._ramp, rng.choice(counts), self._hands)


def _topic(ramp: Ramp, count: int) -> str:
    return "least" if ramp.bet(count) == min(ramp.bets) else "raised"


def counts_by_topic(ramp: Ramp) -> dict[str, list[int]]:
    """The counts worth asking: the ramp's steps, and one or two beyond either end."""
    topics: dict[str, list[int]] = {}
    for count in range(ramp.first - 1, max(ramp.steps, default=ramp.first) + 3):
        topics.setdefault(_topic(ramp, count), []).append(count)
    return topics
