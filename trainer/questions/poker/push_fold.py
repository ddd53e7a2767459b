"""Heads-up with a short stack: all-in or fold, from either blind."""

from collections.abc import Sequence
from random import Random
from typing import Self

from trainer.core.cards import Card, cards_label, cards_text, parse_cards
from trainer.core.errors import MalformedInputError, quoted
from trainer.core.formatting import big_blinds
from trainer.core.words import _, pgettext
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.poker.evaluation.fixed.push_or_fold import push_or_fold_point, quick_chart
from trainer.poker.game.hand_record import Move
from trainer.poker.push_fold.equilibrium import BIG_BLIND, SMALL_BLIND, Blind
from trainer.poker.push_fold.words import ASSUMPTIONS, hand_words
from trainer.poker.ranges.hand_range import CELLS, COMBOS, cell_of, combo_index
from trainer.questions.poker.play import evaluated, verdict_on
from trainer.questions.question import Choice, ChooseOne, PokerScene, Question, Verdict

KIND = "push-fold"
FOLD = "fold"
_ALL_IN = {Blind.SMALL: "push", Blind.BIG: "call"}
_BANDS = {"short": range(3, 8), "middle": range(8, 14), "deep": range(14, 26)}
_TITLES = {
    (Blind.SMALL, "push"): _("Hands to push with {least} to {most} big blinds"),
    (Blind.SMALL, FOLD): _("Hands to fold with {least} to {most} big blinds"),
    (Blind.BIG, "call"): _("Hands to call against a push with {least} to {most} big blinds"),
    (Blind.BIG, FOLD): _("Hands to fold against a push with {least} to {most} big blinds"),
}
_SHORT_STACKED = 0.02  # a rough, model-labelled share of hands, for each band and blind
_NEAR = 0.5  # big blinds: a hand this far from the edge of the chart is dealt half as often
_CLEAR = 0.02  # of the pot: a drill deals no hand that is closer


def lesson_keys() -> list[str]:
    return [
        f"{KIND}/{blind}/{band}/{play}"
        for blind in Blind
        for band in _BANDS
        for play in (_ALL_IN[blind], FOLD)
    ]


def _pot(blind: Blind, stack: float) -> float:
    return BIG_BLIND + (SMALL_BLIND if blind is Blind.SMALL else stack)


class PushFoldQuestion(Question):
    def __init__(self, hand: Sequence[Card], blind: Blind, stack: float) -> None:
        self.hand, self.blind, self.stack = COMBOS[combo_index(hand)], blind, stack
        self.evaluation = evaluated(push_or_fold_point(hand, blind, stack))
        self.right_answer, self.stake = self.evaluation.advised.id, self.evaluation.facts.pot
        situation = f"{cards_text(self.hand)} {blind} {stack:g}"
        self.ref = QuestionRef(Game.POKER, KIND, situation, "", "equilibrium")
        self.lesson = self._lesson()
        facts = [(_("Position"), str(blind)), (_("Stack"), big_blinds(stack))]
        if blind is Blind.SMALL:
            self.prompt = _("Heads-up, you are in the small blind. Push all-in, or fold?")
        else:
            self.prompt = _("Heads-up, the small blind pushes all-in. Call or fold?")
            facts.append((_("To call"), big_blinds(stack - BIG_BLIND)))
        self.scene = PokerScene(self.hand, facts=tuple(facts))
        play = (
            Choice("a", pgettext("all-in", "Push"), "P")
            if blind is Blind.SMALL
            else Choice("c", Move.CALL.label, "C")
        )
        self.form = ChooseOne((Choice("f", Move.FOLD.label, "F"), play))

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        try:
            cards, blind, stack = ref.situation.split()
            return cls(parse_cards(cards), Blind(blind), float(stack))
        except ValueError as error:
            raise MalformedInputError(
                _("{text} is not a hand, a blind and a stack.").format(text=quoted(ref.situation))
            ) from error

    @classmethod
    def deal(cls, rng: Random, lesson_key: str) -> Self:
        """Mostly hands near the edge of the chart, but none so near that both plays are right."""
        _kind, name, band, play = lesson_key.split("/")
        blind, stack = Blind(name), rng.choice(_BANDS[band])
        gains = quick_chart(stack, blind).gains
        margins = gains * (-1 if play == FOLD else 1)
        weights = [
            len(cell.combos) * 0.5 ** (margin / _NEAR) * (margin >= _CLEAR * _pot(blind, stack))
            for cell, margin in zip(CELLS, margins.tolist(), strict=True)
        ]
        return cls(COMBOS[rng.choice(rng.choices(CELLS, weights)[0].combos)], blind, stack)

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        _kind, blind, band, play = lesson.key.split("/")
        return _TITLES[Blind(blind), play].format(least=_BANDS[band][0], most=_BANDS[band][-1])

    @classmethod
    def summary_of(cls, ref: QuestionRef) -> str:
        cards, blind, stack = ref.situation.split()
        return f"{cards_label(parse_cards(cards))} · {blind} · {big_blinds(float(stack))}"

    def variation(self, rng: Random) -> "PushFoldQuestion":
        return self.deal(rng, self.lesson.key)

    def judge(self, answer: str) -> Verdict:
        why = hand_words(self.stack, self.blind, cell_of(self.hand))
        return verdict_on(self.evaluation, answer, why, ASSUMPTIONS)

    def _lesson(self) -> Lesson:
        band = next(name for name, stacks in _BANDS.items() if self.stack <= stacks[-1])
        best = self.evaluation.advised
        play = FOLD if best.play.move is Move.FOLD else _ALL_IN[self.blind]
        key = f"{KIND}/{self.blind}/{band}/{play}"
        return Lesson(key, _SHORT_STACKED * (best.range_share or 0.0))
