"""The figures of one decision, and the filling of a sentence's placeholders with them."""

from functools import cached_property

from trainer.core.formatting import big_blinds, listed, percent
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Evaluation, HandKind, KindShare, PricedPlay
from trainer.poker.game.hand_record import Move
from trainer.poker.game.situations import (
    is_in_position,
    main_rival,
    situation_of,
    stack_after_call,
)
from trainer.poker.ranges.hand_range import Range

_KINDS = {
    HandKind.FULL_HOUSE: "full houses",
    HandKind.FLUSH: "flushes",
    HandKind.STRAIGHT: "straights",
    HandKind.THREE_OF_A_KIND: "three of a kind",
    HandKind.TWO_PAIR: "two pair",
    HandKind.OVERPAIR: "overpairs",
    HandKind.TOP_PAIR: "top pair",
    HandKind.MIDDLE_PAIR: "middle pair",
    HandKind.WEAK_PAIR: "small pairs",
    HandKind.FLUSH_DRAW: "flush draws",
    HandKind.STRAIGHT_DRAW: "straight draws",
    HandKind.ACE_HIGH: "ace high",
    HandKind.NOTHING: "unpaired hands",
}
_WORTH_NAMING = 0.03  # of the opposing range
_EVEN = 0.01  # of the pot


def kind_name(kind: HandKind) -> str:
    return _KINDS[kind]


def kinds_text(kinds: tuple[KindShare, ...]) -> str:
    """The two commonest. Empty if none is common enough to name."""
    return listed([_KINDS[kind] for kind, share in kinds[:2] if share >= _WORTH_NAMING])


def total(kinds: tuple[KindShare, ...]) -> float:
    return sum(share for _, share in kinds)


class ReasonFigures:
    def __init__(self, point: DecisionPoint, evaluation: Evaluation) -> None:
        self.point, self.evaluation, self.facts = point, evaluation, evaluation.facts
        self.turn, self.state = point.turn, point.turn.state
        self.situation = situation_of(self.turn)
        self.equity = self.facts.equity
        self.is_river = len(self.state.board) == 5
        self.is_multiway = len(self.state.live) > 2
        self.is_last = is_in_position(self.turn)
        self.has_more_betting = not self.is_river and stack_after_call(self.turn) > 0

    @cached_property
    def opposing(self) -> Range | None:
        """The range of the opponent who matters most."""
        rival = main_rival(self.turn)
        found = next((each.hands for each in self.evaluation.ranges if each.player == rival), None)
        return found if found and found.without([*self.turn.cards, *self.state.board]) else None

    @property
    def yet_to_call(self) -> int:
        """The opponents who still have to answer the bet."""
        return sum(self.state.to_call(rival) > 0 for rival in self.state.rivals(self.turn.player))

    def option(self, move: Move) -> PricedPlay | None:
        return next((each for each in self.evaluation.options if each.play.move is move), None)

    @property
    def best_bet(self) -> PricedPlay | None:
        bets = [each for each in self.evaluation.options if each.play.move.is_aggressive]
        return max(bets, key=lambda each: each.ev, default=None)

    @property
    def call_ev(self) -> float:
        call = self.option(Move.CALL)
        return call.ev if call else 0.0

    @property
    def is_break_even(self) -> bool:
        return abs(self.call_ev) <= _EVEN * (self.facts.pot + self.facts.to_call)

    @property
    def is_priced_in(self) -> bool:
        """By the two figures as they are printed."""
        return self.equity is not None and round(100 * self.equity) >= round(100 * self.facts.price)

    def risk(self, bet: PricedPlay) -> float:
        """What the bet can lose, in big blinds."""
        reach = self.turn.to_call + stack_after_call(self.turn)
        return min(self.turn.price_of(bet.play), reach) / self.state.big_blind

    def folds_needed(self, bet: PricedPlay) -> float:
        """By a hand that never wins when it is called."""
        return self.risk(bet) / (self.risk(bet) + self.facts.pot)

    def is_all_in(self, option: PricedPlay) -> bool:
        return option.play == self.turn.all_in

    def name(self, option: PricedPlay) -> str:
        """The play as a noun."""
        if self.is_all_in(option):
            return "going all-in"
        return {
            Move.FOLD: "folding",
            Move.CHECK: "checking",
            Move.CALL: "calling",
            Move.BET: "betting {to}",
            Move.RAISE: "raising to {to}",
        }[option.play.move].format(to=big_blinds(option.play.to / self.state.big_blind))

    def say(self, template: str, option: PricedPlay | None = None, **others: object) -> str:
        """A placeholder whose figure is not known raises, so a sentence must check its facts."""
        facts = self.facts
        shares = {"equity": facts.equity, "price": facts.price, "ahead": facts.ahead}
        shares["beaten"] = None if facts.ahead is None else 1 - facts.ahead
        words: dict[str, object] = {"pot": big_blinds(facts.pot), "call": big_blinds(facts.to_call)}
        if option:
            words |= {"play": self.name(option), "risk": big_blinds(self.risk(option))}
            shares["needed"] = self.folds_needed(option)
        if option and (met := option.response):
            shares |= {"folds": met.folds, "raises": met.raises, "called": met.equity_called}
            shares["goes_on"] = 1 - met.folds
            words |= {"worse": kinds_text(met.worse_calls), "better": kinds_text(met.better_folds)}
        words |= {name: percent(share) for name, share in shares.items() if share is not None}
        text = template.format(**words | others)
        return text[:1].upper() + text[1:]
