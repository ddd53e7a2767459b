"""A decision as the player sees it, and the one check of which actions are legal."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from trainer.blackjack.game.composition import (
    Composition,
    can_finish,
    composition_text,
    fresh_shoe,
    parse_composition,
    without,
)
from trainer.blackjack.game.hand import (
    ACE,
    Total,
    is_two_card_21,
    total_of,
    value_label,
    value_name,
    value_of,
    values_of,
    with_article,
)
from trainer.blackjack.game.rules import Payout, Rules, Surrender
from trainer.core.cards import Card, cards_text, parse_cards
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted


class Action(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    PLAY_ON = "play-on"
    INSURE = "insure"
    DECLINE = "decline"

    @property
    def label(self) -> str:
        return "No insurance" if self is Action.DECLINE else self.replace("-", " ").capitalize()

    @property
    def gerund(self) -> str:
        return {
            Action.HIT: "hitting",
            Action.STAND: "standing",
            Action.DOUBLE: "doubling",
            Action.SPLIT: "splitting",
            Action.SURRENDER: "surrendering",
            Action.PLAY_ON: "playing on",
            Action.INSURE: "insuring",
            Action.DECLINE: "declining",
        }[self]


class Stage(StrEnum):
    INSURANCE = "insurance"
    EARLY_SURRENDER = "early-surrender"
    PLAY = "play"

    @property
    def actions(self) -> tuple[Action, ...]:
        """Every action of this stage, legal or not."""
        if self is Stage.INSURANCE:
            return Action.INSURE, Action.DECLINE
        if self is Stage.EARLY_SURRENDER:
            return Action.SURRENDER, Action.PLAY_ON
        return Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER


@dataclass(frozen=True)
class Situation:
    """Holds nothing that the player cannot know: the hole card is one of `unseen`."""

    cards: tuple[Card, ...]
    up_card: Card
    stage: Stage = Stage.PLAY
    hands: int = 1
    """How many hands the player has, so more than 1 after a split."""
    waiting: int = 0
    """How many of them still wait for their second card."""
    can_pay: bool = True
    """Whether there is money for a double or a split."""
    unseen: Composition | None = None
    """The cards not seen since the shuffle. None stands for a fresh shoe."""

    def __post_init__(self) -> None:
        if len(self.cards) < 2:
            raise ImpossibleInputError("A hand has at least two cards.")
        if self.total.points > 21:
            raise ImpossibleInputError(
                f"This hand totals {self.total.points}: it is bust and has no decision."
            )

    @cached_property
    def values(self) -> tuple[int, ...]:
        return values_of(self.cards)

    @property
    def up(self) -> int:
        return value_of(self.up_card)

    @cached_property
    def total(self) -> Total:
        return total_of(self.values)

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and self.values[0] == self.values[1]

    @cached_property
    def is_blackjack(self) -> bool:
        return self.hands == 1 and is_two_card_21(self.values)

    def on_fresh_shoe(self) -> Self:
        return replace(self, unseen=None)

    def unseen_cards(self, rules: Rules) -> Composition:
        if self.unseen is not None:
            return self.unseen
        return without(fresh_shoe(rules.decks), (*self.values, self.up))

    def shoe_will_last(self, rules: Rules) -> bool:
        """Exact figures assume that the round ends before the shoe does."""
        unseen, hands = self.unseen_cards(rules), 1
        if self.stage is Stage.INSURANCE:
            return True
        if self.refusal(Action.SPLIT, rules, at=Stage.PLAY) is None:
            pair = self.values[0]
            room = rules.hand_limit(pair) - self.hands
            hands += self.waiting + min(room, 1 + unseen[pair - 1])
        return can_finish(unseen, hands, sum(self.values) + self.up)

    def legal_actions(self, rules: Rules) -> tuple[Action, ...]:
        return tuple(a for a in self.stage.actions if self.refusal(a, rules) is None)

    def refusal(self, action: Action, rules: Rules, at: Stage | None = None) -> str | None:
        """Why the action is not allowed, or None if it is."""
        stage = at or self.stage
        if action not in stage.actions:
            return f"{action.label} is not one of the choices now."
        if stage is not Stage.PLAY or action is Action.STAND:
            return None
        if self.is_blackjack:
            return "A blackjack stands."
        if action is Action.SURRENDER:
            return self._surrender_refusal(rules)
        if action is Action.SPLIT:
            return self._split_refusal(rules)
        if self.hands > 1 and self.values[0] == ACE and not rules.hit_split_aces:
            return "A split ace gets one card only."
        return self._double_refusal(rules) if action is Action.DOUBLE else None

    def _surrender_refusal(self, rules: Rules) -> str | None:
        if rules.surrender is Surrender.NONE:
            return "This table has no surrender."
        if len(self.cards) > 2 or self.hands > 1:
            return "Only your first two cards can surrender."
        if rules.asks_surrender_before_peek(self.up):
            return "Surrender was offered before the dealer checked for blackjack."
        return None

    def _split_refusal(self, rules: Rules) -> str | None:
        if not self.is_pair:
            return "Only two cards of the same value can be split."
        if self.hands >= rules.hand_limit(self.values[0]):
            return "This table allows no more splits of this pair."
        return None if self.can_pay else "A split needs a second bet, and you cannot cover it."

    def _double_refusal(self, rules: Rules) -> str | None:
        if len(self.cards) > 2:
            return "Only two cards can double."
        if self.hands > 1 and not rules.double_after_split:
            return "This table allows no double after a split."
        if not rules.double.allows(self.total):
            return f"This table allows a double on hard {rules.double.replace('-', '–')} only."
        return None if self.can_pay else "A double needs a second bet, and you cannot cover it."

    def offers_even_money(self, rules: Rules) -> bool:
        """Insuring a blackjack pays exactly the bet only where a blackjack pays 3:2."""
        insuring_blackjack = self.stage is Stage.INSURANCE and self.is_blackjack
        return insuring_blackjack and rules.payout is Payout.THREE_TO_TWO

    def label(self, action: Action, rules: Rules) -> str:
        if self.offers_even_money(rules):
            return "Even money" if action is Action.INSURE else "Play it out"
        return action.label

    def title(self) -> str:
        """`Hard 16 against a 10`."""
        if self.is_blackjack:
            hand = "Blackjack"
        elif self.is_pair:
            hand = f"Pair of {value_name(self.values[0], plural=True)}"
        else:
            hand = str(self.total).capitalize()
        title = f"{hand} against {with_article(self.up)}"
        return f"Insurance with {hand.lower()}" if self.stage is Stage.INSURANCE else title

    def ranks(self) -> str:
        return ",".join(map(value_label, self.values))

    def __str__(self) -> str:
        """`Th6d v Kc`, then whatever differs from a first decision on a fresh shoe."""
        details = {
            f"stage={self.stage}": self.stage is not Stage.PLAY,
            f"hands={self.hands}": self.hands > 1,
            f"waiting={self.waiting}": self.waiting > 0,
            "money=short": not self.can_pay,
            f"unseen={composition_text(self.unseen or ())}": self.unseen is not None,
        }
        words = [word for word, applies in details.items() if applies]
        return " ".join([cards_text(self.cards), "v", str(self.up_card), *words])

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            hand, versus, up, *words = text.split()
            (up_card,) = parse_cards(up)
            details = dict(word.split("=") for word in words)
            situation = cls(
                parse_cards(hand),
                up_card,
                Stage(details.pop("stage", Stage.PLAY)),
                int(details.pop("hands", 1)),
                int(details.pop("waiting", 0)),
                details.pop("money", "") != "short",
                parse_composition(details.pop("unseen")) if "unseen" in details else None,
            )
            if versus == "v" and not details:
                return situation
        except ValueError:
            pass
        raise MalformedInputError(f"{quoted(text)} is not a blackjack situation.")


def opening_stage(cards: tuple[Card, ...], up_card: Card, rules: Rules) -> Stage:
    """Where a hand's first choice is made, insurance apart."""
    values = values_of(cards)
    can_give_up = len(values) == 2 and not is_two_card_21(values)
    if can_give_up and rules.asks_surrender_before_peek(value_of(up_card)):
        return Stage.EARLY_SURRENDER
    return Stage.PLAY
