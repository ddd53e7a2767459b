"""Call or fold against an all-in, with both hands face up, so that the EV is exact."""

from dataclasses import replace
from random import Random
from typing import ClassVar

from trainer.core.formatting import number, percent, sentences
from trainer.core.words import _
from trainer.poker.audit.outs import outs_against
from trainer.poker.audit.spot import Spot
from trainer.poker.equity.showdown import hand_equity
from trainer.poker.evaluation.fixed.face_up import face_up_point
from trainer.poker.game.hand_record import Move
from trainer.questions.poker.play import evaluated, verdict_on
from trainer.questions.poker.poker_spots import (
    DrawTheme,
    SpotQuestion,
    drawing_spot,
    out_words,
    price_facts,
)
from trainer.questions.question import Choice, ChooseOne, Verdict

CALL, FOLD = "call", "fold"
_NEAREST, _FURTHEST = 0.03, 0.15  # from the break-even equity: no coin flips, and no giveaways


def _equity(spot: Spot) -> float:
    return hand_equity([spot.hand, spot.against or ()], spot.board).shares[0]


class CallQuestion(SpotQuestion):
    kind = "call-or-fold"
    titles: ClassVar = {
        f"{theme}:{answer}": _("Facing an all-in with {draw}").format(draw=theme.words)
        for theme in DrawTheme
        for answer in (CALL, FOLD)
    }

    def __init__(self, spot: Spot) -> None:
        super().__init__(spot)
        self.evaluation = evaluated(face_up_point(spot))
        self.prompt = _("They are all-in, and have shown their hand. Call or fold?")
        self.form = ChooseOne(
            (Choice("c", Move.CALL.label, "C"), Choice("f", Move.FOLD.label, "F"))
        )
        self.right_answer = self.evaluation.advised.id

    def facts(self) -> tuple[tuple[str, str], ...]:
        return price_facts(self.spot)

    @classmethod
    def topic_of(cls, spot: Spot) -> str:
        return f"{super().topic_of(spot)}:{CALL if spot.odds.ev(_equity(spot)) > 0 else FOLD}"

    @classmethod
    def spot_for(cls, rng: Random, topic: str) -> Spot:
        theme, _colon, answer = topic.partition(":")
        while True:
            spot = drawing_spot(rng, DrawTheme(theme))
            equity, before, side = _equity(spot), spot.pot - spot.call, 1 if answer == CALL else -1
            bets = [
                bet
                for bet in range(1, int(2 * before) + 1)
                if _NEAREST <= side * (equity - bet / (before + 2 * bet)) <= _FURTHEST
            ]
            if bets:
                bet = rng.choice(bets)
                return replace(spot, pot=before + bet, call=bet, all_in=True)

    def judge(self, answer: str) -> Verdict:
        spot, odds, equity = self.spot, self.spot.odds, self.evaluation.facts.equity or 0.0
        outs = outs_against(spot.hand, spot.board, spot.against or ()).outs
        explanation = sentences(
            _("The price is {ratio} to 1, so a call needs {needed}.").format(
                ratio=number(odds.ratio, 1), needed=percent(odds.break_even, 1)
            ),
            _("With {outs} and {cards} to come you have {equity}.").format(
                **out_words(spot, len(outs)), equity=percent(equity, 1)
            ),
            _("That is enough.") if equity > odds.break_even else _("That is not enough."),
        )
        verdict = verdict_on(self.evaluation, answer, explanation)
        return replace(verdict, cards=tuple(sorted(outs, reverse=True)))
