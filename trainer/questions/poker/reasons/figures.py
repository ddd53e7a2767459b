"""The figures of one decision, and the filling of a sentence's placeholders with them."""

from functools import cached_property

from trainer.core.formatting import big_blinds, capitalised, listed, percent
from trainer.core.words import _
from trainer.poker.evaluation.kinds import hand_kind
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Evaluation, HandKind, KindShare, PricedPlay
from trainer.poker.game.hand_record import Move
from trainer.poker.game.situations import (
    BettingSituation,
    is_in_position,
    main_rival,
    situation_of,
    stack_after_call,
)
from trainer.poker.ranges.hand_range import Range

UNRAISED = BettingSituation.FIRST_IN, BettingSituation.LIMPERS
_KINDS = {
    HandKind.FULL_HOUSE: _("full houses"),
    HandKind.FLUSH: _("flushes"),
    HandKind.STRAIGHT: _("straights"),
    HandKind.THREE_OF_A_KIND: _("three of a kind"),
    HandKind.TWO_PAIR: _("two pair"),
    HandKind.OVERPAIR: _("overpairs"),
    HandKind.TOP_PAIR: _("top pair"),
    HandKind.MIDDLE_PAIR: _("middle pair"),
    HandKind.WEAK_PAIR: _("low pairs"),
    HandKind.FLUSH_DRAW: _("flush draws"),
    HandKind.STRAIGHT_DRAW: _("straight draws"),
    HandKind.ACE_HIGH: _("ace high"),
    HandKind.NOTHING: _("high cards"),
}
_BELOW_OWN = {
    HandKind.FULL_HOUSE: _("lower full houses"),
    HandKind.FLUSH: _("lower flushes"),
    HandKind.STRAIGHT: _("lower straights"),
    HandKind.THREE_OF_A_KIND: _("weaker three of a kind"),
    HandKind.TWO_PAIR: _("lower two pair"),
    HandKind.OVERPAIR: _("lower overpairs"),
    HandKind.TOP_PAIR: _("weaker top pairs"),
    HandKind.MIDDLE_PAIR: _("weaker middle pairs"),
    HandKind.WEAK_PAIR: _("lower pairs"),
    HandKind.ACE_HIGH: _("weaker aces"),
}
_DRAWS = HandKind.FLUSH_DRAW, HandKind.STRAIGHT_DRAW
_OVERBET = 2  # pots
_WORTH_NAMING = 0.03  # of the opposing range
_EVEN = 0.01  # of the pot


def kind_name(kind: HandKind) -> str:
    return _KINDS[kind]


def kinds_text(kinds: tuple[KindShare, ...], own: HandKind | None = None) -> str:
    """The two commonest. Empty if none is common enough to name.

    Give the player's `own` kind when these are the hands that it beats.
    """
    return _commonest(kinds, {kind: name for kind, name in _BELOW_OWN.items() if kind is own})


def _commonest(kinds: tuple[KindShare, ...], renamed: dict[HandKind, str]) -> str:
    names = _KINDS | renamed
    return listed([names[kind] for kind, share in kinds[:2] if share >= _WORTH_NAMING])


def made_kinds_text(kinds: tuple[KindShare, ...], own: HandKind | None = None) -> str:
    """A draw may lead on its high card, but no player would call it the better hand."""
    made = tuple(each for each in kinds if each.kind not in _DRAWS)
    aces = {HandKind.ACE_HIGH: _("better aces")} if own is HandKind.ACE_HIGH else {}
    return _commonest(made, {HandKind.NOTHING: _("higher unpaired cards"), **aces})


def total(kinds: tuple[KindShare, ...]) -> float:
    return sum(each.share for each in kinds)


class ReasonFigures:
    def __init__(self, point: DecisionPoint, evaluation: Evaluation) -> None:
        self.point, self.evaluation, self.facts = point, evaluation, evaluation.facts
        self.turn, self.state = point.turn, point.turn.state
        self.situation = situation_of(self.turn)
        self.equity = self.facts.equity
        self.is_river = len(self.state.board) == 5
        self.is_multiway = len(self.state.live) > 2
        self.own_kind = hand_kind(self.turn.cards, self.state.board) if self.state.board else None
        self.is_last = is_in_position(self.turn)
        # With more opponents, `ahead` speaks for only one of them.
        self.ahead = None if self.is_multiway else self.facts.ahead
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
    def shared_price(self) -> float:
        """What a call needs if those who have entered call too, as the equity assumes."""
        state = self.state
        entered = {action.player for action in state.actions if action.move.is_decision}
        owed = sum(
            min(state.to_call(rival), max(self.turn.most_raise - state.bets[rival], 0))
            for rival in state.rivals(self.turn.player)
            if rival in entered
        )
        return self.facts.to_call / (self.facts.pot + self.facts.to_call + owed / state.big_blind)

    def covers(self, price: float) -> bool:
        """By the two figures as they are printed."""
        return self.equity is not None and round(100 * self.equity) >= round(100 * price)

    @property
    def is_priced_in(self) -> bool:
        return self.covers(self.facts.price)

    def risk(self, bet: PricedPlay) -> float:
        """What the bet can lose, in big blinds."""
        reach = self.turn.to_call + stack_after_call(self.turn)
        return min(self.turn.price_of(bet.play), reach) / self.state.big_blind

    def folds_needed(self, bet: PricedPlay) -> float:
        """By a hand that never wins when it is called."""
        return self.risk(bet) / (self.risk(bet) + self.facts.pot)

    def is_all_in(self, option: PricedPlay) -> bool:
        return option.play == self.turn.all_in

    def is_overbet(self, option: PricedPlay) -> bool:
        pot = self.facts.pot + self.facts.to_call
        return option.play.move.is_aggressive and self.risk(option) > _OVERBET * (pot + 1)

    def move_name(self, move: Move) -> str:
        is_limp = not self.state.board and self.situation in UNRAISED
        return {
            Move.FOLD: _("folding"),
            Move.CHECK: _("checking"),
            Move.CALL: _("limping") if is_limp else _("calling"),
            Move.BET: _("betting"),
            Move.RAISE: _("raising"),
        }[move]

    def name(self, option: PricedPlay) -> str:
        """The play as a noun."""
        if self.is_all_in(option):
            return _("going all-in")
        move, to = option.play.move, big_blinds(option.play.to / self.state.big_blind)
        sized = {Move.BET: _("betting {amount}"), Move.RAISE: _("raising to {amount}")}
        return sized[move].format(amount=to) if move in sized else self.move_name(move)

    def say(self, template: str, option: PricedPlay | None = None, **others: object) -> str:
        """A placeholder whose figure is not known raises, so a sentence must check its facts."""
        facts = self.facts
        shares = {"equity": facts.equity, "price": facts.price, "shared": self.shared_price}
        shares["beaten"] = None if self.ahead is None else 1 - self.ahead
        words: dict[str, object] = {"pot": big_blinds(facts.pot), "call": big_blinds(facts.to_call)}
        if option:
            words |= {"play": self.name(option), "risk": big_blinds(self.risk(option))}
            shares["needed"] = self.folds_needed(option)
        if option and (met := option.response):
            shares |= {"folds": met.folds, "raises": met.raises, "called": met.equity_called}
            shares["goes_on"] = 1 - met.folds
            words |= {
                "worse": kinds_text(met.worse_calls, self.own_kind),
                "better": made_kinds_text(met.better_folds, self.own_kind),
            }
        words |= {name: percent(share) for name, share in shares.items() if share is not None}
        return capitalised(template.format(**words | others))
