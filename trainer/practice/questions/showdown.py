"""Who wins at the showdown?"""

from random import Random
from typing import ClassVar

from trainer.core.cards import DECK, Card
from trainer.poker.evaluator import strength
from trainer.poker.hand_classes import HAND_CLASSES, Category
from trainer.poker.made_hand import made_hand
from trainer.poker.outs import Standing, standing
from trainer.poker.spot import Spot
from trainer.practice.questions.poker_spots import SpotQuestion, unpriced_verdict
from trainer.practice.questions.question import Choice, ChooseOne, Verdict

_LABELS = {Standing.AHEAD: "I win", Standing.BEHIND: "They win", Standing.LEVEL: "Split pot"}
_REASONS = {
    "category": "The higher kind of hand wins.",
    "strong-category": "The higher kind of hand wins.",
    "kicker": "They are the same kind of hand, so the highest card that differs decides.",
    "split": "Only the best five cards count, and those are equal.",
}


class ShowdownQuestion(SpotQuestion):
    kind = "showdown"
    titles: ClassVar = {
        "category": "Showdown: pairs and three of a kind",
        "strong-category": "Showdown: straights, flushes and better",
        "kicker": "Showdown: the same kind of hand",
        "split": "Showdown: split pots",
    }

    def __init__(self, spot: Spot) -> None:
        super().__init__(spot)
        self.prompt = "All the cards are out. Who wins?"
        keyed = zip(_LABELS.items(), "123", strict=True)
        self.form = ChooseOne(tuple(Choice(who.value, text, key) for (who, text), key in keyed))
        self.right_answer = standing(spot.hand, spot.board, spot.against or ()).value

    @classmethod
    def topic_of(cls, spot: Spot) -> str:
        own, theirs = (strength([*hand, *spot.board]) for hand in (spot.hand, spot.against or ()))
        lower, higher = sorted(HAND_CLASSES[each].category for each in (own, theirs))
        if lower is higher:
            return "split" if own == theirs else "kicker"
        return "strong-category" if higher >= Category.STRAIGHT else "category"

    @classmethod
    def spot_for(cls, rng: Random, topic: str) -> Spot:
        while True:
            cards = tuple(rng.sample(DECK, 9))
            spot = Spot(cards[:2], cards[4:], 10, 0, cards[2:4])
            if cls.topic_of(spot) == topic and _both_have_something(spot, cards[2:4]):
                return spot

    def judge(self, answer: str) -> Verdict:
        spot, winner = self.spot, Standing(self.right_answer)
        own, theirs = (made_hand(hand, spot.board) for hand in (spot.hand, spot.against or ()))
        explanation = (
            f"You have {own.name}. They have {theirs.name}. {_REASONS[self.topic_of(spot)]} "
            "The best five cards:"
        )
        best_five = (theirs if winner is Standing.BEHIND else own).best_five
        chosen = Standing(answer)
        return unpriced_verdict(
            chosen is winner, _LABELS[chosen], _LABELS[winner], explanation, best_five
        )


def _both_have_something(spot: Spot, against: tuple[Card, ...]) -> bool:
    weaker = min(strength([*hand, *spot.board]) for hand in (spot.hand, against))
    return HAND_CLASSES[weaker].category >= Category.PAIR
