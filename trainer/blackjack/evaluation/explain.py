"""Why a play is right, in plain words built from the hand's own figures."""

from dataclasses import dataclass
from enum import Enum, auto

from trainer.blackjack.game.hand import ACE, TEN, total_of, value_name, with_article
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Stage
from trainer.blackjack.strategy.odds import HandOdds
from trainer.core.formatting import number, percent

_WEAK_DEALER = 0.33  # on a fresh shoe, a 2 to 6 busts more often than this and a 7 to ace less


class Reason(Enum):
    BAD_SIDE_BET = auto()
    GOOD_SIDE_BET = auto()
    HALF_IS_CHEAPER = auto()
    WORTH_PLAYING = auto()
    DOUBLE_AN_EDGE = auto()
    DOUBLE_A_WEAK_DEALER = auto()
    TWO_FRESH_ACES = auto()
    ESCAPE_A_BAD_TOTAL = auto()
    TWO_WINNERS = auto()
    WEAK_DEALER = auto()
    STRONG_HAND = auto()
    KEEP_A_WINNER = auto()
    FREE_CARD = auto()
    LOW_RISK = auto()
    LOSE_LESS = auto()
    NO_HOLE_CARD = auto()
    CHART_AVERAGES = auto()


@dataclass(frozen=True)
class Explanation:
    reason: Reason
    text: str


def explain(
    odds: HandOdds, action: Action, rules: Rules, played: Action | None = None, shoe: str = ""
) -> Explanation:
    """`action` is the best in `odds`, or else the chart's answer for hands like this one.

    It is compared with what was `played`, if that is worse. `shoe` names a shoe that is neither
    fresh nor the live one.
    """
    return Explanation(*_Explainer(odds, rules, played, shoe).why(action))


class _Explainer:
    def __init__(self, odds: HandOdds, rules: Rules, played: Action | None, shoe: str) -> None:
        self.odds, self.rules, self.evs, self.played = odds, rules, odds.evs, played
        fresh = odds.situation.unseen is None
        self.shoe = shoe or ("a fresh shoe less these cards" if fresh else "the unseen cards")
        self.these_cards = f"With these very cards{f' and {shoe},' if shoe else ''}"
        self.hand = odds.situation
        self.points = self.hand.total.points
        self.up = with_article(self.hand.up)
        self.dealer_bust = percent(odds.dealer.bust)
        self.own_bust = percent(odds.bust_chance)
        self.weak_dealer = odds.dealer.bust > _WEAK_DEALER
        self.stand_win, _, self.stand_lose = odds.dealer.stand_chances(self.points)

    def why(self, action: Action) -> tuple[Reason, str]:
        if self.hand.stage is Stage.INSURANCE:
            return self.insurance(action)
        if self.evs[action] < self.evs[self.odds.best]:
            return self.chart_averages(action)
        early = self.rules.surrender.is_early_against(self.hand.up)
        if action is Action.PLAY_ON or (action is Action.SURRENDER and early):
            return self.early_surrender(action)
        if self.hand.is_blackjack:
            return Reason.STRONG_HAND, f"A blackjack cannot lose. A win pays {self.rules.payout}."
        if action in (Action.HIT, Action.STAND) and (spoiled := self.spoiled_by_no_peek(action)):
            return self.no_hole_card(action, spoiled)
        return {
            Action.HIT: self.hit,
            Action.STAND: self.stand,
            Action.DOUBLE: self.double,
            Action.SPLIT: self.split,
            Action.SURRENDER: self.surrender,
        }[action]()

    def runner_up(self, action: Action) -> Action:
        if self.played and self.evs[self.played] < self.evs[action]:
            return self.played
        others = sorted(set(self.evs) - {action}, key=lambda other: -self.evs[other])
        # Nobody is tempted to surrender a good hand, though it may be the second-best play.
        tempting = [a for a in others if a is not Action.SURRENDER or self.evs[action] < -0.3]
        return (tempting or others)[0]

    def spoiled_by_no_peek(self, action: Action) -> Action | None:
        """A double or split that would be best if a dealer blackjack took only the first bet."""
        raises = [a for a in (Action.SPLIT, Action.DOUBLE) if a in self.evs]
        relevant = [a for a in raises if self.played in (None, action, a)]
        spared = self.odds.dealer.blackjack
        return next((a for a in relevant if self.evs[a] + spared > self.evs[action]), None)

    def no_hole_card(self, action: Action, spoiled: Action) -> tuple[Reason, str]:
        return Reason.NO_HOLE_CARD, (
            f"With no hole card the dealer still makes blackjack "
            f"{percent(self.odds.dealer.blackjack)} of the time, which takes your extra bet too. "
            f"{self.compared(action, spoiled).capitalize()}."
        )

    def yields(self, action: Action, rival: Action) -> str:
        """`loses 54¢` on each dollar bet, with enough decimals to tell it from the rival."""
        ev, other = self.evs[action], self.evs[rival]
        gap = min(abs(ev - other), abs(ev), abs(other))
        places = 0 if gap >= 0.01 else 1 if gap >= 0.001 else 2
        return f"{'loses' if ev < 0 else 'earns'} {number(abs(ev) * 100, places)}¢"

    def compared(self, action: Action, other: Action | None = None) -> str:
        other = other or self.runner_up(action)
        return (
            f"{action.gerund} {self.yields(action, other)} on the dollar, "
            f"where {other.gerund} {self.yields(other, action)}"
        )

    def insurance(self, action: Action) -> tuple[Reason, str]:
        tens = percent(self.odds.dealer.blackjack, 1)
        bet = (
            "Even money is insurance by another name: a bet"
            if self.hand.offers_even_money(self.rules)
            else "Insurance is only a bet"
        )
        terms = f"{bet} that the dealer's other card is a ten, and at 2 to 1 it needs 33.3% tens."
        if self.evs[action] < self.evs[self.odds.best]:
            return Reason.CHART_AVERAGES, (
                f"{terms} With these very cards it is {tens}, so both answers count as right."
            )
        if action is Action.INSURE:
            return Reason.GOOD_SIDE_BET, f"{terms} Tens are {tens} of {self.shoe}, so it pays."
        return Reason.BAD_SIDE_BET, f"{terms} Tens are {tens} of {self.shoe}: not enough."

    def chart_averages(self, action: Action) -> tuple[Reason, str]:
        best, rival = self.odds.best, self.runner_up(action)
        if rival is self.played and rival is not best:
            return Reason.CHART_AVERAGES, (
                f"{self.compared(action, rival).capitalize()}. {self.these_cards} "
                f"{best.gerund} {self.yields(best, action)}, and would have been right too."
            )
        return Reason.CHART_AVERAGES, (
            f"The strategy has one answer for every {self.hand.total}, and on average that is "
            f"{action.gerund}. {self.these_cards} {self.compared(best, action)}, "
            "so both count as right."
        )

    def early_surrender(self, action: Action) -> tuple[Reason, str]:
        risk = f"The dealer has blackjack {percent(self.odds.dealer.blackjack)} of the time"
        on = self.runner_up(Action.SURRENDER)
        playing = f"playing on {self.yields(on, Action.SURRENDER)} on the dollar"
        if action is Action.SURRENDER:
            return Reason.HALF_IS_CHEAPER, (
                f"{risk}, and giving up now escapes even that. It costs 50¢, where {playing}."
            )
        return (
            Reason.WORTH_PLAYING,
            f"{risk}. Even counting that, {playing}, and giving up costs 50¢.",
        )

    def surrender(self) -> tuple[Reason, str]:
        if self.odds.dealer.blackjack:
            return Reason.HALF_IS_CHEAPER, (
                f"A dealer blackjack ({percent(self.odds.dealer.blackjack)}) still takes the whole "
                f"bet, but giving up saves half of it the rest of the time. "
                f"{self.compared(Action.SURRENDER).capitalize()}."
            )
        return Reason.HALF_IS_CHEAPER, (
            f"There is no good way to play this: standing wins {percent(self.stand_win)} of the "
            f"time and a card busts you {self.own_bust} of the time. "
            f"{self.compared(Action.SURRENDER).capitalize()}."
        )

    def double(self) -> tuple[Reason, str]:
        gain = f"{self.compared(Action.DOUBLE).capitalize()}."
        if self.weak_dealer and (self.hand.total.soft or self.points < 10):
            return Reason.DOUBLE_A_WEAK_DEALER, (
                f"The dealer busts {self.dealer_bust} of the time from {self.up} and one card "
                f"cannot bust you, so put more money out while you have the edge. {gain}"
            )
        strong = percent(self.odds.chance_of_reaching(19, 21))
        return Reason.DOUBLE_AN_EDGE, (
            f"{strong} of cards give you 19, 20 or 21. That makes you the favourite, and "
            f"twice the bet is worth more than the right to draw again. {gain}"
        )

    def split(self) -> tuple[Reason, str]:
        pair, gain = self.hand.values[0], f"{self.compared(Action.SPLIT).capitalize()}."
        pairs, ev = value_name(pair, plural=True), self.evs[Action.SPLIT]
        if pair == ACE:
            return Reason.TWO_FRESH_ACES, (
                "Together they are only a soft 12. Apart, each ace makes 21 on the "
                f"{percent(self.odds.next_card[TEN - 1])} of cards that are tens. {gain}"
            )
        if 12 <= self.points <= 16:
            return Reason.ESCAPE_A_BAD_TOTAL, (
                f"As one hand this is a {self.points}, which wins {percent(self.stand_win)} of the "
                f"time standing and busts on {self.own_bust} of cards. Two {pairs} start afresh"
                f"{', and lose less even with two bets out' if ev < 0 else ''}: {gain.lower()}"
            )
        if ev < 0:
            return Reason.LOSE_LESS, (
                f"You are behind either way, but two hands that start from {with_article(pair)} "
                f"do less badly against {self.up} than one of {self.points}. {gain}"
            )
        return Reason.TWO_WINNERS, (
            f"The dealer busts {self.dealer_bust} of the time, and a hand that starts from "
            f"{with_article(pair)} has the edge on {self.up}, so play two of them. {gain}"
        )

    def stand(self) -> tuple[Reason, str]:
        wins = f"wins {percent(self.stand_win)} of the time and loses {percent(self.stand_lose)}"
        if len(self.evs) == 1:
            return Reason.STRONG_HAND, f"This hand must stand. It {wins}."
        gain = f"{self.compared(Action.STAND).capitalize()}."
        if self.points < 17 and self.weak_dealer:
            return Reason.WEAK_DEALER, (
                f"The dealer must draw to {self.up} and busts {self.dealer_bust} of the time. "
                f"A card would bust you first {self.own_bust} of the time, so leave the risk to "
                "the dealer." + f" {gain}" * (self.played in (Action.DOUBLE, Action.SPLIT))
            )
        if self.evs[Action.STAND] < 0:
            risk = (
                "a card is more likely to spoil it than to help"
                if self.hand.total.soft
                else f"a card busts you {self.own_bust} of the time"
            )
            return (
                Reason.LOSE_LESS,
                f"Your {self.points} {wins}. Drawing is worse still: {risk}. {gain}",
            )
        if self.evs.get(Action.SPLIT, 0) > 0 and self.runner_up(Action.STAND) is Action.SPLIT:
            return Reason.KEEP_A_WINNER, (
                f"Your {self.points} already {wins}. Two new hands would be worth less than this "
                f"one: {self.compared(Action.STAND, Action.SPLIT)}."
            )
        return Reason.STRONG_HAND, f"Your {self.points} {wins}, so keep it. {gain}"

    def hit(self) -> tuple[Reason, str]:
        gain = f"{self.compared(Action.HIT).capitalize()}."
        if total_of((*self.hand.values, TEN)).points <= 21:
            return Reason.FREE_CARD, self.free_card()
        if self.weak_dealer:
            made = percent(self.odds.chance_of_reaching(17, 21))
            return Reason.LOW_RISK, (
                f"The dealer busts {self.dealer_bust} of the time, not quite enough to wait for: "
                f"only {self.own_bust} of cards bust you, and {made} give you 17 to 21. {gain}"
            )
        return Reason.LOSE_LESS, (
            f"From {self.up} the dealer makes 17 or more {percent(1 - self.odds.dealer.bust)} of "
            f"the time, so a {self.own_bust} risk of busting is the lesser evil. {gain}"
        )

    def free_card(self) -> str:
        soft = self.hand.total.soft
        safe = "Your ace can drop to 1, so no card busts you" if soft else "No card can bust you"
        if self.points < 17:
            safe += f", and {self.points} wins only if the dealer busts ({self.dealer_bust})."
        else:
            safe += f", and standing on {self.points} loses {percent(self.stand_lose)} of the time."
        rival = self.runner_up(Action.HIT)
        lead = {
            Action.DOUBLE: "A double gets one card only: ",
            Action.SPLIT: "A split is not worth a second bet here: ",
        }.get(rival)
        gain = self.compared(Action.HIT, rival)
        return f"{safe} {lead + gain if lead else gain.capitalize()}."
