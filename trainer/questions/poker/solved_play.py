"""A decision in a solved spot, judged by the prices that it carries."""

from random import Random
from typing import Self

from trainer.core.cards import parse_cards
from trainer.core.errors import IllegalActionError, quoted
from trainer.core.grades import Grade
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game, poker_grade
from trainer.poker.ranges.hand_groups import GROUPS
from trainer.questions.poker.mixes import IN_THE_MIX
from trainer.questions.poker.priced import Priced
from trainer.questions.poker.solver_reasons import explanation
from trainer.questions.question import Choice, ChooseOne, PokerScene, Question, Verdict

KIND = "solver"
_HEADS_UP_STREETS = 0.05  # a rough, model-labelled share of hands, for each street and role
_UNSETTLED = 0.03  # of the pot, given up by the solution's own mix
_STREETS = {3: "flop", 4: "turn", 5: "river"}


class SolvedQuestion(Question):
    def __init__(self, priced: Priced) -> None:
        self.priced, self._hand = priced, priced.hands[0]
        self._labels = [play.label for play in priced.plays]
        self.right_answer, self.stake = self._labels[self._hand.usual], priced.pot
        self.ref = QuestionRef(Game.POKER, KIND, str(priced), "", "solver")
        self.prompt = f"{priced.story} What do you do?".strip()
        self._board = parse_cards(priced.board)
        self.scene = PokerScene(parse_cards(self._hand.cards), self._board, facts=priced.facts)
        self.form = ChooseOne(tuple(Choice(p.label, p.label, p.key) for p in priced.plays))
        self.lesson = self._lesson()

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        return cls(Priced.parse(ref.situation))

    def variation(self, rng: Random) -> "SolvedQuestion":
        return SolvedQuestion(self.priced.varied(rng))

    def judge(self, answer: str) -> Verdict:
        """A miss is priced against the solution's own mix, so the solve's error is never yours."""
        if answer not in self._labels:
            raise IllegalActionError(f"{quoted(answer)} is not a play that you have here.")
        hand, chosen = self._hand, self._labels.index(answer)
        solved_ev = sum(s * ev for s, ev in zip(hand.mix, hand.evs, strict=True)) / sum(hand.mix)
        cost = solved_ev - hand.evs[chosen]
        grade, comment = poker_grade(cost / self.stake), ""
        if not self.priced.is_on_path:
            grade, comment = Grade.NOT_GRADED, "The solution hardly plays this line: not graded."
        elif max(hand.evs) - solved_ev > _UNSETTLED * self.stake:
            grade, comment = Grade.NOT_GRADED, "The solve has not settled this hand: not graded."
        elif hand.mix[chosen] >= IN_THE_MIX:
            grade = Grade.RIGHT
            comment = "Any play in the mix is right." * (max(hand.mix) < 1 - IN_THE_MIX)
        elif grade is Grade.RIGHT:
            comment = "Yours is not in the mix, but gives up under 1% of the pot."
        elif self.priced.plays[chosen].share < IN_THE_MIX:
            comment = "Hardly any hand makes your play here, so its price is rough."
        best = chosen if hand.mix[chosen] >= IN_THE_MIX else hand.usual
        return Verdict(
            grade,
            cost if grade.is_miss else 0.0,
            self._labels[best],
            f"{explanation(self.priced, best, chosen)} {comment}".strip(),
            dict(zip(self._labels, hand.evs, strict=True)),
            f"Against the solution's range and sizes, solved to {self.priced.exploitability:.2g}% "
            f"of the pot. An EV counts from here on. {self.priced.remark}".strip(),
        )

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        _, street, role, group, verb = lesson.key.split("/")
        facing = " facing a bet" if role == "facing" else ""
        return f"{GROUPS[group].plural.capitalize()} to {verb}{facing} on the {street}"

    def _lesson(self) -> Lesson:
        priced, street = self.priced, _STREETS[len(self._board)]
        role, verb = "facing" if priced.call else "free", self._hand.plan(priced.plays)
        return Lesson(
            f"{KIND}/{street}/{role}/{priced.group[0]}/{verb}",
            _HEADS_UP_STREETS * max(priced.group_share, 0.01),
        )
