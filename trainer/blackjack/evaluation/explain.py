"""Chooses the reasons for a pair of plays: why the one made loses, then why the best one wins."""

from trainer.blackjack.evaluation.reasons import PRICES, Explanation, Reason
from trainer.blackjack.game.hand import ACE, TEN, value_label
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Stage
from trainer.blackjack.strategy.odds import HandOdds
from trainer.core.formatting import number, percent

TIE = 0.001
"""In bets. A play that costs less than this is not a miss."""
_WEAK_DEALER = 0.33  # on a fresh shoe, a 2 to 6 busts more often than this and a 7 to ace less
_WEAKEST_DEALER = 0.385  # and a 4 to 6 more often than this
_RAISES = (Action.SPLIT, Action.DOUBLE)


def explain(
    odds: HandOdds,
    rules: Rules,
    action: Action,
    played: Action | None = None,
    *,
    by_index: bool = False,
    split_turns_on_das: bool = False,
) -> Explanation:
    """`action` is the standard's play, which may not be the best in `odds` for these very cards."""
    evs, reasons = odds.evs, list[Reason]()
    if odds.situation.stage is Stage.INSURANCE:
        even_money = odds.situation.offers_even_money(rules)
        reasons.append(Reason.EVEN_MONEY if even_money else Reason.INSURANCE)
        reasons.append(Reason.ENOUGH_TENS if odds.best is Action.INSURE else Reason.TOO_FEW_TENS)
    elif played and evs[played] < evs[action] - TIE:
        reasons += [*_against(odds, played, action), *_in_favour(odds, rules, action)]
    elif odds.best is action:
        spoiled = action not in _RAISES and any(_is_spoiled(odds, a, action) for a in _RAISES)
        reasons += [Reason.NO_HOLE_CARD] * spoiled + _in_favour(odds, rules, action)
    if split_turns_on_das and rules.double_after_split and action is Action.SPLIT:
        reasons.append(Reason.SPLIT_TO_DOUBLE)
    elif split_turns_on_das and not rules.double_after_split and action is not Action.SPLIT:
        reasons.append(Reason.NO_DOUBLE_AFTER_SPLIT)
    if played and played is not action and abs(evs[played] - evs[action]) <= TIE:
        reasons.append(Reason.TIE)
    elif odds.best is not action and not (played and evs[played] < evs[action]):
        reasons.append(Reason.INDEX_AVERAGES if by_index else Reason.CHART_AVERAGES)
    return Explanation(tuple(reasons), _facts(odds, rules), _prices(odds, action, played))


def _is_spoiled(odds: HandOdds, raised: Action, action: Action) -> bool:
    """Whether a double or split would be best if a dealer blackjack took only the first bet."""
    evs = odds.evs
    return raised in evs and evs[raised] + odds.dealer.blackjack > evs[action]


def _against(odds: HandOdds, played: Action, action: Action) -> list[Reason]:
    evs, (points, soft) = odds.evs, odds.situation.total
    can_bust = odds.bust_chance > 0
    if played is Action.PLAY_ON:
        return []
    if played is Action.SURRENDER:
        if evs[action] > 0:
            return [Reason.SURRENDER_A_WINNER]
        is_made = action is Action.STAND and points >= 17
        return [Reason.SURRENDER_A_MADE_HAND if is_made else Reason.SURRENDER_TOO_SOON]
    if played in _RAISES and _is_spoiled(odds, played, action):
        return [Reason.NO_HOLE_CARD]
    if action is Action.SPLIT:
        return [Reason.DOUBLE_BUSTS if played is Action.DOUBLE and can_bust else Reason.PAIR_WASTED]
    if played is Action.SPLIT:
        if action is Action.DOUBLE:
            return [Reason.SPLIT_BREAKS_A_DOUBLE]
        if action is Action.STAND and evs[action] > 0:
            return [Reason.SPLIT_BREAKS_A_WINNER]
        return [Reason.SPLIT_MAKES_TWO_LOSERS if evs[played] < 0 else Reason.SPLIT_EARNS_LESS]
    if played is Action.STAND:
        if points < 17:
            return [Reason.STAND_NEEDS_A_BUST]
        is_ahead = action is Action.DOUBLE and evs[played] > 0
        return [Reason.STAND_BETS_TOO_LITTLE if is_ahead else Reason.STAND_IS_BEHIND]
    if played is Action.HIT:
        if action is Action.DOUBLE:
            return [Reason.HIT_BETS_TOO_LITTLE]
        return [Reason.HIT_BUSTS if can_bust else Reason.HIT_SPOILS] * (can_bust or soft)
    if can_bust:
        return [Reason.DOUBLE_BUSTS]
    if action is Action.STAND:
        return [Reason.DOUBLE_SPOILS]
    return [Reason.DOUBLE_IS_BEHIND if evs[played] < 0 else Reason.DOUBLE_CANNOT_DRAW]


def _in_favour(odds: HandOdds, rules: Rules, action: Action) -> list[Reason]:
    hand, ev, busts = odds.situation, odds.evs[action], odds.dealer.bust
    points, soft = hand.total
    if hand.is_blackjack:
        return [Reason.BLACKJACK]
    if action is Action.PLAY_ON:
        return [Reason.WORTH_PLAYING]
    if action is Action.SURRENDER:
        if odds.best is not action:
            return [Reason.ONLY_HALF]
        if rules.surrender.is_early_against(hand.up):
            return [Reason.ESCAPE_A_BLACKJACK]
        return [Reason.HALF_UNLESS_BLACKJACK if odds.dealer.blackjack else Reason.HALF_IS_CHEAPER]
    if action is Action.DOUBLE:
        on_the_dealer = busts > _WEAK_DEALER and (soft or points < 10)
        return [Reason.DOUBLE_A_WEAK_DEALER if on_the_dealer else Reason.DOUBLE_AN_EDGE]
    if action is Action.SPLIT:
        if hand.values[0] == ACE:
            return [Reason.TWO_FRESH_ACES]
        if 12 <= points <= 16:
            return [Reason.ESCAPE_A_BAD_TOTAL]
        return [Reason.TWO_LOSE_LESS if ev < 0 else Reason.TWO_WINNERS]
    if action is Action.HIT:
        if soft or points < 12:
            return [Reason.SOFT_CARD if soft else Reason.FREE_CARD]
        if busts > _WEAK_DEALER:
            return [Reason.TWELVE_RISKS_LITTLE if points == 12 else Reason.LOW_RISK]
        return [Reason.LESSER_EVIL]
    if len(odds.evs) == 1:
        return [Reason.MUST_STAND]
    if points >= 17:
        return [Reason.BEST_OF_A_BAD_HAND if ev < 0 else Reason.STRONG_HAND]
    if busts <= _WEAK_DEALER:
        return [Reason.STIFF_STANDS]
    is_borderline = points == 13 and not soft and busts < _WEAKEST_DEALER
    return [Reason.WEAK_DEALER] + [Reason.THIRTEEN_RISKS_MORE] * is_borderline


def _facts(odds: HandOdds, rules: Rules) -> dict[str, str]:
    hand, dealer, points = odds.situation, odds.dealer, odds.situation.total.points
    win, push, lose = dealer.stand_chances(points)
    chances = {
        "win": win,
        "push": push,
        "lose": lose,
        "dealer_bust": dealer.bust,
        "dealer_stands": 1 - dealer.bust,
        "blackjack": dealer.blackjack,
        "own_bust": odds.bust_chance,
        "worse": odds.chance_of_reaching(0, points - 1),
        "stiff": odds.chance_of_reaching(0, 16),
        "made": odds.chance_of_reaching(17, 21),
        "strong": odds.chance_of_reaching(19, 21),
        "tens": odds.next_card[TEN - 1],
        "nines_and_tens": sum(odds.next_card[-2:]),
    }
    return {name: percent(chance) for name, chance in chances.items()} | {
        "points": str(points),
        "pair": value_label(hand.values[0]),
        "payout": str(rules.payout),
        "hole_tens": percent(dealer.blackjack, 1),
    }


def _prices(odds: HandOdds, action: Action, played: Action | None) -> tuple[str, ...]:
    evs = odds.evs
    # Nobody is tempted to surrender a good hand, though it may be the second-best play.
    others = sorted(
        (each for each in evs if each is not action),
        key=lambda each: (
            each is played,
            each is not Action.SURRENDER or evs[action] < -0.3,
            evs[each],
        ),
    )
    if not others or action not in PRICES:
        return ()
    both = action, others[-1]
    gap = min(abs(evs[action] - evs[others[-1]]), *(abs(evs[each]) for each in both))
    places = 0 if gap >= 0.01 else 1 if gap >= 0.001 else 2
    return tuple(
        PRICES[each][evs[each] < 0].format(cents=number(abs(evs[each]) * 100, places))
        for each in both
    )
