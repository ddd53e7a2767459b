"""Every sentence that can explain a blackjack play. Each is whole, and takes only figures."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from trainer.blackjack.game.situation import Action
from trainer.core.formatting import sentences
from trainer.core.words import _


class Reason(Enum):
    """A reason is known by its name. Its value is only ever shown."""

    # Why the play that was made loses.
    HIT_BUSTS = _("Hitting busts you {own_bust} of the time, before the dealer has to draw.")
    HIT_SPOILS = _("Hitting leaves you with less than your {points} on {worse} of cards.")
    HIT_BETS_TOO_LITTLE = _("Hitting leaves only one bet on a hand that is worth two.")
    PAIR_WASTED = _("That plays the pair as one hand of {points}.")
    STAND_NEEDS_A_BUST = _(
        "Standing on {points} wins only when the dealer busts, which is {dealer_bust} of the time."
    )
    STAND_IS_BEHIND = _("Standing on {points} wins {win} of the time and loses {lose}.")
    STAND_BETS_TOO_LITTLE = _("Standing wins {win} of the time, but wins only one bet.")
    DOUBLE_BUSTS = _("Doubling puts two bets on a card that busts you {own_bust} of the time.")
    DOUBLE_SPOILS = _(
        "Doubling forces a card on your {points}, and {worse} of cards make it lower."
    )
    DOUBLE_IS_BEHIND = _(
        "A double gets one card only, and then loses more often than it wins, for twice the bet."
    )
    DOUBLE_CANNOT_DRAW = _(
        "A double gets one card only, and {stiff} of cards leave you under 17 with no more to come."
    )
    SPLIT_BREAKS_A_WINNER = _("Splitting breaks up a hand that is already the favourite.")
    SPLIT_BREAKS_A_DOUBLE = _(
        "Splitting trades a total of {points} for two weaker starts of {pair}."
    )
    SPLIT_MAKES_TWO_LOSERS = _(
        "Splitting makes two hands that start from {pair}. Each is an underdog against this "
        "card, and you have twice the money on them."
    )
    SPLIT_EARNS_LESS = _("Two hands that start from {pair} earn less here than one of {points}.")
    SURRENDER_A_WINNER = _("Surrendering gives up half the bet on a hand that is the favourite.")
    SURRENDER_A_MADE_HAND = _(
        "Surrendering gives up half the bet, but your {points} still wins {win} of the time "
        "and pushes {push}."
    )
    SURRENDER_TOO_SOON = _(
        "Surrendering pays only for a hand that wins less than about one time in four, and "
        "this one does better."
    )
    NO_HOLE_CARD = _(
        "With no hole card the dealer still makes blackjack {blackjack} of the time, which "
        "takes your extra bet too."
    )

    # Why the best play wins.
    WEAK_DEALER = _(
        "The dealer must draw, and busts {dealer_bust} of the time from this card, so leave "
        "the risk to the dealer."
    )
    THIRTEEN_RISKS_MORE = _(
        "A 13 busts on a 9 as well as a ten: {own_bust} of cards, where a 12 busts on {tens}. "
        "That is why a 13 stands sooner than a 12."
    )
    STIFF_STANDS = _(
        "Standing wins only when the dealer busts ({dealer_bust}), but so few cards help a "
        "{points} here ({made} make 17 to 21) that drawing is no better."
    )
    STRONG_HAND = _("Your {points} wins {win} of the time and loses {lose}, so keep it.")
    BEST_OF_A_BAD_HAND = _(
        "Your {points} loses more often than it wins, but any other play costs more."
    )
    FREE_CARD = _("No card can bust you, so a hit is free, and you may draw again.")
    SOFT_CARD = _("Your ace can drop to 1, so no card busts you, and you may draw again.")
    TWELVE_RISKS_LITTLE = _(
        "Only a ten busts a 12: {own_bust} of cards, where a 13 busts on {nines_and_tens}. "
        "That smaller risk is worth taking when the dealer busts only {dealer_bust} of the time."
    )
    LOW_RISK = _(
        "The dealer busts {dealer_bust} of the time, which is not quite enough to wait for: "
        "{own_bust} of cards bust you, and {made} give you 17 to 21."
    )
    LESSER_EVIL = _(
        "The dealer makes 17 or more {dealer_stands} of the time, so a {own_bust} risk of "
        "busting is the lesser evil."
    )
    DOUBLE_A_WEAK_DEALER = _(
        "The dealer busts {dealer_bust} of the time and one card cannot bust you, so put more "
        "money out while you have the edge."
    )
    DOUBLE_AN_EDGE = _(
        "{strong} of cards give you 19, 20 or 21. That makes you the favourite, "
        "and twice the bet is worth more than the right to draw again."
    )
    TWO_FRESH_ACES = _("Apart, each ace makes 21 on the {tens} of cards that are tens.")
    ESCAPE_A_BAD_TOTAL = _(
        "A {points} wins only {win} of the time standing, and busts on {own_bust} of cards. "
        "Two hands that start from {pair} do better, even with two bets out."
    )
    TWO_LOSE_LESS = _("Two hands that start from {pair} lose less together than one of {points}.")
    TWO_WINNERS = _("A hand that starts from {pair} has the edge against this card, so play two.")
    SPLIT_TO_DOUBLE = _(
        "This split is right only because you may double after it, when a good card comes."
    )
    NO_DOUBLE_AFTER_SPLIT = _(
        "Splitting would be right if you could double after it, but this table does not allow that."
    )
    HALF_IS_CHEAPER = _(
        "Every way of playing this hand loses more than half the bet on average, so give up half."
    )
    ONLY_HALF = _("Surrendering loses only half the bet.")
    HALF_UNLESS_BLACKJACK = _(
        "A dealer blackjack ({blackjack}) still takes the whole bet, but surrendering saves "
        "half of it the rest of the time."
    )
    ESCAPE_A_BLACKJACK = _(
        "The dealer has blackjack {blackjack} of the time, and surrendering now escapes even that."
    )
    WORTH_PLAYING = _(
        "The dealer has blackjack {blackjack} of the time, but even so this hand loses less "
        "than half the bet."
    )
    BLACKJACK = _("A blackjack cannot lose. A win pays {payout}.")
    MUST_STAND = _("This hand must stand. It wins {win} of the time and loses {lose}.")

    INSURANCE = _(
        "Insurance is only a bet that the dealer's other card is a ten, and at 2 to 1 it needs "
        "33.3% tens."
    )
    EVEN_MONEY = _(
        "Even money is insurance by another name: a bet that the dealer's other card is a ten, "
        "which needs 33.3% tens."
    )
    ENOUGH_TENS = _("Here {hole_tens} of the cards are tens, so it pays.")
    TOO_FEW_TENS = _("Here {hole_tens} of the cards are tens, which is not enough.")

    # Where two answers count as right.
    CHART_AVERAGES = _(
        "The chart has one answer for every hand of this total. These very cards favour "
        "another play, so both count as right."
    )
    INDEX_AVERAGES = _(
        "Your strategy has one answer for every such hand at this count. These very cards "
        "favour another play, so both count as right."
    )
    TIE = _("The two plays differ by less than 0.1% of the bet, so both count as right.")


PRICES = {
    Action.HIT: (
        _("Hitting earns {cents}¢ on the dollar."),
        _("Hitting loses {cents}¢ on the dollar."),
    ),
    Action.STAND: (
        _("Standing earns {cents}¢ on the dollar."),
        _("Standing loses {cents}¢ on the dollar."),
    ),
    Action.DOUBLE: (
        _("Doubling earns {cents}¢ on the dollar."),
        _("Doubling loses {cents}¢ on the dollar."),
    ),
    Action.SPLIT: (
        _("Splitting earns {cents}¢ on the dollar."),
        _("Splitting loses {cents}¢ on the dollar."),
    ),
    Action.SURRENDER: ("", _("Surrendering loses {cents}¢ on the dollar.")),
    Action.PLAY_ON: (
        _("Playing on earns {cents}¢ on the dollar."),
        _("Playing on loses {cents}¢ on the dollar."),
    ),
}
"""The sentence for a play that earns, and for one that loses."""


@dataclass(frozen=True)
class Explanation:
    reasons: tuple[Reason, ...]
    facts: Mapping[str, str]
    prices: tuple[str, ...] = ()
    """What the best play and its rival are worth, for a reader who has no bars to look at."""

    @property
    def text(self) -> str:
        return sentences(*(reason.value.format_map(self.facts) for reason in self.reasons))

    @property
    def priced_text(self) -> str:
        return sentences(self.text, *self.prices)
