"""Questions answered with a percentage, and right within a stated tolerance."""

from abc import abstractmethod
from dataclasses import replace
from random import Random
from typing import ClassVar

from trainer.core.formatting import big_blinds, number, percent, sentences
from trainer.core.numbers import parse_chance
from trainer.core.words import _
from trainer.poker.audit.chances import (
    corrected_rule_of_four,
    hit_chance,
    rule_of_four,
    rule_of_two,
)
from trainer.poker.audit.outs import outs_against, textbook_outs
from trainer.poker.audit.spot import Spot
from trainer.poker.equity.showdown import hand_equity
from trainer.questions.poker.poker_spots import (
    DrawTheme,
    SpotQuestion,
    drawing_spot,
    out_words,
    price_facts,
)
from trainer.questions.question import TypeNumber, Verdict

_ROUNDING = 1e-9


class EstimateQuestion(SpotQuestion):
    tolerance: ClassVar[float]
    asked: ClassVar[str]

    def __init__(self, spot: Spot) -> None:
        super().__init__(spot)
        self.figures = self.acceptable()
        self.prompt = sentences(
            self.asked,
            _("Within {points} points is right.").format(points=number(self.tolerance * 100, 0)),
        )
        self.form = TypeNumber(_("A percentage, or odds such as 9:1"))
        self.right_answer = f"{self.figures[0] * 100:.1f}%"

    @abstractmethod
    def acceptable(self) -> list[float]:
        """The figure to teach, then any others that are as good."""

    @abstractmethod
    def explanation(self, guess: float) -> str: ...

    def is_near(self, guess: float, figures: list[float]) -> bool:
        slack = self.tolerance + _ROUNDING
        return min(figures) - slack <= guess <= max(figures) + slack

    def judge(self, answer: str) -> Verdict:
        guess = parse_chance(answer, _("Your answer"))
        return self.verdict(self.is_near(guess, self.figures), self.explanation(guess))

    def label(self, answer: str) -> str:
        return percent(parse_chance(answer, _("Your answer")), 1).replace(".0%", "%")


class RuleQuestion(EstimateQuestion):
    kind, tolerance = "rule-of-4-and-2", 0.02
    asked = _("By the rule of 4 and 2, what chance of hitting does your call buy?")
    titles: ClassVar = {
        "all-in": _("Rule of 4 and 2: all-in on the flop"),
        "flop": _("Rule of 4 and 2: more betting to come"),
        "turn": _("Rule of 4 and 2: on the turn"),
    }

    @property
    def outs(self) -> int:
        return len(textbook_outs(self.spot.hand, self.spot.board))

    def facts(self) -> tuple[tuple[str, str], ...]:
        return (_("Your outs"), str(self.outs)), (
            _("Their bet"),
            _("All-in") if self.spot.all_in else _("Not all-in"),
        )

    @classmethod
    def topic_of(cls, spot: Spot) -> str:
        return "all-in" if spot.cards_bought == 2 else spot.street

    @classmethod
    def spot_for(cls, rng: Random, topic: str) -> Spot:
        while True:
            spot = replace(drawing_spot(rng), against=None)
            if topic != "turn":
                spot = replace(spot, board=spot.board[:3], all_in=topic == "all-in")
            # With fewer than four outs, the two rules are within the tolerance of each other.
            if cls.topic_of(spot) == topic and len(textbook_outs(spot.hand, spot.board)) >= 4:
                return spot

    def acceptable(self) -> list[float]:
        outs, cards = self.outs, self.spot.cards_bought
        rules = (
            [corrected_rule_of_four(outs), rule_of_four(outs)]
            if cards == 2
            else [rule_of_two(outs)]
        )
        return [*rules, hit_chance(outs, self.spot.unseen_count, cards)]

    def explanation(self, guess: float) -> str:
        outs, times = self.outs, 2 * self.spot.cards_bought
        rule = {
            "all-in": _("They are all-in, so this call buys both the turn and the river: {sum}."),
            "flop": _("They can bet again on the turn, so this call buys one card only: {sum}."),
            "turn": _("Only the river is to come: {sum}."),
        }[self.topic_of(self.spot)]
        corrected, exact = percent(self.figures[0]), percent(self.figures[-1], 1)
        said = [rule.format(sum=f"{outs} × {times} = {outs * times}%")]
        if times == 4 and outs > 8:
            said.append(
                _("Above eight outs, take off one for each extra: {corrected}.").format(
                    corrected=corrected
                )
            )
        said.append(_("The exact chance is {exact}.").format(exact=exact))
        if self.is_near(guess, [outs * (6 - times) / 100]):
            said.append(
                _("Your answer is times {times}, which does not hold here.").format(times=6 - times)
            )
        return sentences(*said)


class EquityQuestion(EstimateQuestion):
    kind, tolerance = "equity", 0.05
    asked = _("If the rest of the board is dealt, what is your equity?")
    titles: ClassVar = {
        theme: _("Equity with {draw}").format(draw=theme.words) for theme in DrawTheme
    }

    def acceptable(self) -> list[float]:
        return [hand_equity([self.spot.hand, self.spot.against or ()], self.spot.board).shares[0]]

    def explanation(self, guess: float) -> str:
        spot, equity = self.spot, self.figures[0]
        outs = len(outs_against(spot.hand, spot.board, spot.against or ()).outs)
        hit = hit_chance(outs, spot.unseen_count, spot.cards_to_come)
        count = _("You have {outs} and {cards} to come, so you hit one {hit} of the time.").format(
            **out_words(spot, outs), hit=percent(hit, 1)
        )
        if equity < hit - 0.01:
            rest = _("They can improve again after you hit, which leaves {equity}.")
        elif equity <= hit + 0.01:
            rest = _("That is about all of your equity.")
        elif spot.cards_to_come == 1:
            rest = _("Split pots lift that to {equity}.")
        else:
            rest = _("Two running cards and split pots lift that to {equity}.")
        return sentences(count, rest.format(equity=percent(equity, 1)))


class PotOddsQuestion(EstimateQuestion):
    kind, tolerance = "pot-odds", 0.02
    asked = _("What equity does a call need to break even?")
    titles: ClassVar = {
        "small": _("Pot odds: small bets"),
        "medium": _("Pot odds: half the pot to the whole pot"),
        "large": _("Pot odds: bets above the pot"),
    }

    def facts(self) -> tuple[tuple[str, str], ...]:
        return price_facts(self.spot)

    @classmethod
    def topic_of(cls, spot: Spot) -> str:
        size = spot.call / (spot.pot - spot.call)
        return "small" if size < 0.5 else "medium" if size <= 1 else "large"

    @classmethod
    def spot_for(cls, rng: Random, topic: str) -> Spot:
        spot = replace(drawing_spot(rng), against=None)
        while True:
            before = rng.randrange(4, 42, 2)
            bet = rng.randint(1, 3 * before)
            spot = replace(spot, pot=before + bet, call=bet)
            if cls.topic_of(spot) == topic:
                return spot

    def acceptable(self) -> list[float]:
        return [self.spot.odds.break_even]

    def explanation(self, guess: float) -> str:
        pot, call = self.spot.pot, self.spot.call
        text = sentences(
            _("You pay {call} for a share of {total}: the pot and your own call.").format(
                call=big_blinds(call), total=big_blinds(pot + call)
            ),
            _("{sum}, or {ratio} to 1.").format(
                sum=f"{call:g} ÷ {pot + call:g} = {percent(self.figures[0], 1)}",
                ratio=number(self.spot.odds.ratio, 1),
            ),
        )
        if not self.is_near(guess, self.figures) and self.is_near(guess, [call / pot]):
            return sentences(text, _("Your answer leaves your own call out of the pot."))
        return text
