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
    hand_title,
    is_two_card_21,
    pair_label,
    total_of,
    value_label,
    value_of,
    values_of,
)
from trainer.blackjack.game.rules import Payout, Rules, Surrender
from trainer.core.cards import Card, cards_text, parse_cards
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.words import _, pgettext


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
        return _LABELS[self]


_LABELS = {
    Action.HIT: pgettext("blackjack", "Hit"),
    Action.STAND: pgettext("blackjack", "Stand"),
    Action.DOUBLE: pgettext("blackjack", "Double"),
    Action.SPLIT: pgettext("blackjack", "Split"),
    Action.SURRENDER: pgettext("blackjack", "Surrender"),
    Action.PLAY_ON: _("Play on"),
    Action.INSURE: _("Insure"),
    Action.DECLINE: _("No insurance"),
}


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
            raise ImpossibleInputError(_("A hand has at least two cards."))
        if self.total.points > 21:
            raise ImpossibleInputError(
                _("This hand totals {points}: it is bust and has no decision.").format(
                    points=self.total.points
                )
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
            return _("{play} is not one of the choices now.").format(play=action.label)
        if stage is not Stage.PLAY or action is Action.STAND:
            return None
        if self.is_blackjack:
            return _("A blackjack stands.")
        if action is Action.SURRENDER:
            return self._surrender_refusal(rules)
        if action is Action.SPLIT:
            return self._split_refusal(rules)
        if self.hands > 1 and self.values[0] == ACE and not rules.hit_split_aces:
            return _("A split ace gets one card only.")
        return self._double_refusal(rules) if action is Action.DOUBLE else None

    def _surrender_refusal(self, rules: Rules) -> str | None:
        if rules.surrender is Surrender.NONE:
            return _("This table has no surrender.")
        if len(self.cards) > 2 or self.hands > 1:
            return _("Only your first two cards can surrender.")
        if rules.asks_surrender_before_peek(self.up):
            return _("Surrender was offered before the dealer checked for blackjack.")
        return None

    def _split_refusal(self, rules: Rules) -> str | None:
        if not self.is_pair:
            return _("Only two cards of the same value can be split.")
        if self.hands >= rules.hand_limit(self.values[0]):
            return _("This table allows no more splits of this pair.")
        return None if self.can_pay else _("A split needs a second bet, and you cannot cover it.")

    def _double_refusal(self, rules: Rules) -> str | None:
        if len(self.cards) > 2:
            return _("Only two cards can double.")
        if self.hands > 1 and not rules.double_after_split:
            return _("This table allows no double after a split.")
        if not rules.double.allows(self.total):
            return _("This table allows a double on hard {totals} only.").format(
                totals=rules.double.totals
            )
        return None if self.can_pay else _("A double needs a second bet, and you cannot cover it.")

    def offers_even_money(self, rules: Rules) -> bool:
        """Insuring a blackjack pays exactly the bet only where a blackjack pays 3:2."""
        insuring_blackjack = self.stage is Stage.INSURANCE and self.is_blackjack
        return insuring_blackjack and rules.payout is Payout.THREE_TO_TWO

    def label(self, action: Action, rules: Rules) -> str:
        if self.offers_even_money(rules):
            return _("Even money") if action is Action.INSURE else _("Play it out")
        return action.label

    def title(self) -> str:
        """`Hard 16 against a 10`."""
        hand = pair_label(self.values[0]) if self.is_pair else self.total.label
        hand = pgettext("hand", "blackjack") if self.is_blackjack else hand
        if self.stage is Stage.INSURANCE:
            return _("Insurance with {hand}").format(hand=hand)
        return hand_title(hand, self.up)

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
        raise MalformedInputError(
            _("{text} is not a blackjack situation.").format(text=quoted(text))
        )


def opening_stage(cards: tuple[Card, ...], up_card: Card, rules: Rules) -> Stage:
    """Where a hand's first choice is made, insurance apart."""
    values = values_of(cards)
    can_give_up = len(values) == 2 and not is_two_card_21(values)
    if can_give_up and rules.asks_surrender_before_peek(value_of(up_card)):
        return Stage.EARLY_SURRENDER
    return Stage.PLAY
