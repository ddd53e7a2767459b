"""Who wins at the showdown?"""

from random import Random
from typing import ClassVar

from trainer.core.cards import DECK, Card, rank_name
from trainer.core.formatting import sentences
from trainer.core.words import _
from trainer.poker.audit.outs import Standing, standing
from trainer.poker.audit.spot import Spot
from trainer.poker.hands.evaluator import strength
from trainer.poker.hands.hand_classes import HAND_CLASSES, Category
from trainer.poker.hands.made_hand import MadeHand, made_hand, ranking_name
from trainer.questions.poker.poker_spots import SpotQuestion
from trainer.questions.question import Choice, ChooseOne, Verdict

_LABELS = {
    Standing.AHEAD: _("I win"),
    Standing.BEHIND: _("They win"),
    Standing.LEVEL: _("Split pot"),
}


class ShowdownQuestion(SpotQuestion):
    kind = "showdown"
    titles: ClassVar = {
        "category": _("Showdown: pairs and three of a kind"),
        "strong-category": _("Showdown: straights, flushes and better"),
        "kicker": _("Showdown: the same kind of hand"),
        "split": _("Showdown: split pots"),
    }

    def __init__(self, spot: Spot) -> None:
        super().__init__(spot)
        self.prompt = _("All the cards are out. Who wins?")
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
        hands = _("You have {yours}. They have {theirs}.").format(
            yours=ranking_name(own.strength), theirs=ranking_name(theirs.strength)
        )
        explanation = sentences(hands, _decider(own, theirs), _("The best five cards:"))
        best_five = (theirs if winner is Standing.BEHIND else own).best_five
        return self.verdict(Standing(answer) is winner, explanation, best_five)


def _decider(own: MadeHand, theirs: MadeHand) -> str:
    if own.category is not theirs.category:
        return _("The higher kind of hand wins.")
    ours, others = (HAND_CLASSES[made.strength].ranks for made in (own, theirs))
    for pair in zip(ours, others, strict=True):
        if pair[0] != pair[1]:
            higher, lower = rank_name(max(pair)), rank_name(min(pair))
            return _("The first card that differs decides: the {higher} beats the {lower}.").format(
                higher=higher, lower=lower
            )
    return _("Only the best five cards count, and those are equal.")


def _both_have_something(spot: Spot, against: tuple[Card, ...]) -> bool:
    weaker = min(strength([*hand, *spot.board]) for hand in (spot.hand, against))
    return HAND_CLASSES[weaker].category >= Category.PAIR
