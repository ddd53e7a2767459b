"""Heads-up with a short stack: all-in or fold, from either blind."""

from collections.abc import Sequence
from random import Random
from typing import Self

from trainer.core.cards import Card, cards_label, cards_text, parse_cards
from trainer.core.errors import IllegalActionError, MalformedInputError, quoted
from trainer.core.formatting import big_blinds
from trainer.core.grades import Grade
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game, poker_grade
from trainer.poker.push_fold.equilibrium import BIG_BLIND, SMALL_BLIND, Blind, solve_push_fold
from trainer.poker.push_fold.words import ASSUMPTIONS, VERBS, hand_words
from trainer.poker.ranges.hand_range import CELLS, COMBOS, cell_of, combo_index
from trainer.questions.question import Choice, ChooseOne, PokerScene, Question, Verdict

KIND = "push-fold"
FOLD = "fold"
_BANDS = {"short": range(3, 8), "middle": range(8, 14), "deep": range(14, 26)}
_TITLES = {
    (Blind.SMALL, "push"): "Hands to push with {least} to {most} big blinds",
    (Blind.SMALL, FOLD): "Hands to fold with {least} to {most} big blinds",
    (Blind.BIG, "call"): "Hands to call against a push with {least} to {most} big blinds",
    (Blind.BIG, FOLD): "Hands to fold against a push with {least} to {most} big blinds",
}
_SHORT_STACKED = 0.02  # a rough, model-labelled share of hands, for each band and blind
_TOLERANCE = 1e-5  # quick enough for a question, whose hand is never near the edge
_NEAR = 0.5  # big blinds: a hand this far from the edge of the chart is dealt half as often
_CLEAR = 0.02  # of the pot: a drill deals no hand that is closer


def lesson_keys() -> list[str]:
    return [
        f"{KIND}/{blind}/{band}/{play}"
        for blind in Blind
        for band in _BANDS
        for play in (VERBS[blind], FOLD)
    ]


def _pot(blind: Blind, stack: float) -> float:
    return BIG_BLIND + (SMALL_BLIND if blind is Blind.SMALL else stack)


class PushFoldQuestion(Question):
    def __init__(self, hand: Sequence[Card], blind: Blind, stack: float) -> None:
        self.hand, self.blind, self.stack = COMBOS[combo_index(hand)], blind, stack
        self._chart, self._verb = solve_push_fold(stack, _TOLERANCE).charts[blind], VERBS[blind]
        place = CELLS.index(cell_of(hand))
        self._plays, self._gain = float(self._chart.plays[place]), float(self._chart.gains[place])
        self.right_answer = self._verb if self._plays >= 0.5 else FOLD
        self.stake = _pot(blind, stack)
        situation = f"{cards_text(self.hand)} {blind} {stack:g}"
        self.ref = QuestionRef(Game.POKER, KIND, situation, "", "equilibrium")
        self.lesson = self._lesson()
        facts = [("Position", str(blind)), ("Stack", big_blinds(stack))]
        if blind is Blind.SMALL:
            self.prompt = "Heads-up, you are in the small blind. Push all-in, or fold?"
        else:
            self.prompt = "Heads-up, the small blind pushes all-in. Call or fold?"
            facts.append(("To call", big_blinds(stack - BIG_BLIND)))
        self.scene = PokerScene(self.hand, facts=tuple(facts))
        play = Choice(self._verb, self._verb.capitalize(), self._verb[0].upper())
        self.form = ChooseOne((Choice(FOLD, "Fold", "F"), play))

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        try:
            cards, blind, stack = ref.situation.split()
            return cls(parse_cards(cards), Blind(blind), float(stack))
        except ValueError as error:
            raise MalformedInputError(
                f"{quoted(ref.situation)} is not a hand, a blind and a stack."
            ) from error

    @classmethod
    def deal(cls, rng: Random, lesson_key: str) -> Self:
        """Mostly hands near the edge of the chart, but none so near that both plays are right."""
        _, name, band, play = lesson_key.split("/")
        blind, stack = Blind(name), rng.choice(_BANDS[band])
        gains = solve_push_fold(stack, _TOLERANCE).charts[blind].gains
        margins = gains * (-1 if play == FOLD else 1)
        weights = [
            len(cell.combos) * 0.5 ** (margin / _NEAR) * (margin >= _CLEAR * _pot(blind, stack))
            for cell, margin in zip(CELLS, margins.tolist(), strict=True)
        ]
        return cls(COMBOS[rng.choice(rng.choices(CELLS, weights)[0].combos)], blind, stack)

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        _, blind, band, play = lesson.key.split("/")
        return _TITLES[Blind(blind), play].format(least=_BANDS[band][0], most=_BANDS[band][-1])

    @classmethod
    def summary_of(cls, ref: QuestionRef) -> str:
        cards, blind, stack = ref.situation.split()
        return f"{cards_label(parse_cards(cards))} · {blind} · {big_blinds(float(stack))}"

    def variation(self, rng: Random) -> "PushFoldQuestion":
        return self.deal(rng, self.lesson.key)

    def judge(self, answer: str) -> Verdict:
        if answer not in (self._verb, FOLD):
            raise IllegalActionError(f"{quoted(answer)} is not {self._verb} or fold.")
        is_in_mix = self._plays < 1 if answer == FOLD else self._plays > 0
        cost = 0.0 if is_in_mix else abs(self._gain)
        grade = poker_grade(cost / self.stake)
        return Verdict(
            grade,
            0.0 if grade is Grade.RIGHT else cost,
            self.right_answer,
            hand_words(self.stack, self.blind, cell_of(self.hand)),
            {self._verb: self._gain, FOLD: 0.0},
            ASSUMPTIONS,
        )

    def _lesson(self) -> Lesson:
        band = next(name for name, stacks in _BANDS.items() if self.stack <= stacks[-1])
        share = self._chart.share
        return Lesson(
            f"{KIND}/{self.blind}/{band}/{self.right_answer}",
            _SHORT_STACKED * (1 - share if self.right_answer == FOLD else share),
        )
