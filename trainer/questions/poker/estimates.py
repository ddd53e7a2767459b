"""Questions answered with a percentage, and right within a stated tolerance."""

from abc import abstractmethod
from dataclasses import replace
from random import Random
from typing import ClassVar

from trainer.core.formatting import big_blinds, counted, number, percent
from trainer.core.numbers import parse_chance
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
        self.prompt = f"{self.asked} Within {number(self.tolerance * 100, 0)} points is right."
        self.form = TypeNumber("A percentage, or odds such as 9:1")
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
        guess = parse_chance(answer, "Your answer")
        return self.verdict(self.is_near(guess, self.figures), self.explanation(guess))

    def label(self, answer: str) -> str:
        return percent(parse_chance(answer, "Your answer"), 1).replace(".0%", "%")


class RuleQuestion(EstimateQuestion):
    kind, tolerance = "rule-of-4-and-2", 0.02
    asked = "By the rule of 4 and 2, what chance of hitting does your call buy?"
    titles: ClassVar = {
        "all-in": "Rule of 4 and 2: all-in on the flop",
        "flop": "Rule of 4 and 2: more betting to come",
        "turn": "Rule of 4 and 2: on the turn",
    }

    @property
    def outs(self) -> int:
        return len(textbook_outs(self.spot.hand, self.spot.board))

    def facts(self) -> tuple[tuple[str, str], ...]:
        return ("Your outs", str(self.outs)), (
            "Their bet",
            "All-in" if self.spot.all_in else "Not all-in",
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
        text = {
            "all-in": "They are all-in, so this call buys both the turn and the river: {}.",
            "flop": "They can bet again on the turn, so this call buys one card only: {}.",
            "turn": "Only the river is to come: {}.",
        }[self.topic_of(self.spot)].format(f"{outs} × {times} = {outs * times}%")
        if times == 4 and outs > 8:
            text += f" Above eight outs, take off one for each extra: {percent(self.figures[0])}."
        text += f" The exact chance is {percent(self.figures[-1], 1)}."
        if self.is_near(guess, [outs * (6 - times) / 100]):
            text += f" Your answer is times {6 - times}, which does not hold here."
        return text


class EquityQuestion(EstimateQuestion):
    kind, tolerance = "equity", 0.05
    asked = "If the rest of the board is dealt, what is your equity?"
    titles: ClassVar = {theme: f"Equity with {theme.words}" for theme in DrawTheme}

    def acceptable(self) -> list[float]:
        return [hand_equity([self.spot.hand, self.spot.against or ()], self.spot.board).shares[0]]

    def explanation(self, guess: float) -> str:
        spot, equity = self.spot, self.figures[0]
        outs = len(outs_against(spot.hand, spot.board, spot.against or ()).outs)
        hit = hit_chance(outs, spot.unseen_count, spot.cards_to_come)
        text = (
            f"You have {counted(outs, 'out')} and {counted(spot.cards_to_come, 'card')} to come, "
            f"so you hit one {percent(hit, 1)} of the time."
        )
        if equity < hit - 0.01:
            return (
                f"{text} They can improve again after you hit, which leaves {percent(equity, 1)}."
            )
        if equity > hit + 0.01 and spot.cards_to_come == 1:
            return f"{text} Split pots lift that to {percent(equity, 1)}."
        if equity > hit + 0.01:
            return f"{text} Two running cards and split pots lift that to {percent(equity, 1)}."
        return f"{text} That is about all of your equity."


class PotOddsQuestion(EstimateQuestion):
    kind, tolerance = "pot-odds", 0.02
    asked = "What equity does a call need to break even?"
    titles: ClassVar = {
        "small": "Pot odds: small bets",
        "medium": "Pot odds: half the pot to the whole pot",
        "large": "Pot odds: bets above the pot",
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
        text = (
            f"You pay {big_blinds(call)} for a share of {big_blinds(pot + call)}: the pot and "
            f"your own call. {call:g} ÷ {pot + call:g} = {percent(self.figures[0], 1)}, or "
            f"{number(self.spot.odds.ratio, 1)} to 1."
        )
        if not self.is_near(guess, self.figures) and self.is_near(guess, [call / pot]):
            text += " Your answer leaves your own call out of the pot."
        return text
