"""The exact value of a split, with resplits, when each hand follows one fixed policy.

Method: under a fixed policy, the cards that one hand draws do not change another's expected value.
Only the second cards matter, through whether they pair again. With an endless deck the total is
`A(p)·X + B(p)·p·Y`, where p is the chance of a pair card, X the value of a hand that starts from
one, Y the value of the pair played unsplit, and A and B are polynomials that count the ways. With
a real shoe, each power p^k becomes the chance that k given cards are pair cards, and its X and Y
are priced with those k removed.
"""

from functools import cache

import numpy as np

from trainer.blackjack.engine.hands import POINTS, SOFT, TWO_CARDS, Flags, Floats, Ints, hand_number
from trainer.blackjack.engine.player import DOUBLE, HIT, STAND, Deal, Values
from trainer.blackjack.game.hand import ACE, Total
from trainer.blackjack.game.rules import MAX_HANDS, Doubling

_TERMS = 2 * MAX_HANDS


@cache
def may_double(rule: Doubling) -> Flags:
    allowed = TWO_CARDS.copy()
    for hand in np.flatnonzero(TWO_CARDS):
        allowed[hand] = rule.allows(Total(int(POINTS[hand]), bool(SOFT[hand])))
    return allowed


def best_policy(values: Values, deal: Deal) -> Ints:
    """What each hand would do unsplit, which is how a split hand is played."""
    policy = np.where(values.hit > values.stand, HIT, STAND)
    if deal.rules.double_after_split:
        policy[may_double(deal.rules.double) & (values.double > values.chosen)] = DOUBLE
    policy[POINTS == 21] = STAND
    return policy


def split_value(deal: Deal, pair: int, policy: Ints, hands: int = 1, waiting: int = 0) -> float:
    """What splitting this pair is worth, in the units of `player.Values`.

    It is the better of never resplitting and always doing so. When other hands are `waiting` for a
    second card, a split here may use up their resplit, and that loss is charged to it.
    """
    plans = _plans(waiting, hands, deal.rules.hand_limit(pair))
    terms = _terms(deal, pair, policy, plans.shape[1])
    always, never, always_unsplit, never_unsplit = np.einsum("pkt,kt->p", plans, terms).tolist()
    return float(max(always, never) - max(always_unsplit, never_unsplit))


@cache
def _plans(waiting: int, hands: int, limit: int) -> Ints:
    """`_ways` with this split and without it, each always and never resplitting."""
    plans = np.array(
        [
            _ways(waiting + 2, hands + 1, limit),
            _ways(waiting + 2, limit, limit),
            _ways(waiting, hands, limit),
            _ways(waiting, limit, limit),
        ]
    )
    return plans[:, : np.flatnonzero(plans.any(axis=(0, 2)))[-1] + 1]


@cache
def _ways(waiting: int, hands: int, limit: int) -> Ints:
    """[k, 0] and [k, 1]: the coefficients of p^k in A and B, when every pair is resplit."""
    ways = np.zeros((_TERMS, 2), np.int64)
    if waiting == 0 or hands == limit:
        ways[0, 0] = waiting
        return ways
    unpaired, paired = _ways(waiting - 1, hands, limit), _ways(waiting + 1, hands + 1, limit)
    ways[0] = 1, -1  # this hand, where it does not pair: X − p·Y
    ways += unpaired
    ways[1:] += (paired - unpaired)[:-1]
    return ways


def _terms(deal: Deal, pair: int, policy: Ints, powers: int) -> Floats:
    """[k, 0] and [k, 1]: what p^k·X and p^(k+1)·Y become with this shoe."""
    single, paired = hand_number([pair]), hand_number([pair, pair])
    one_card_only = pair == ACE and not deal.rules.hit_split_aces
    policy = np.where(TWO_CARDS, STAND, policy) if one_card_only else policy.copy()
    policy[single] = HIT
    values = deal.split_values(pair, policy, powers)
    left, size = float(deal.shoe[pair - 1]) - 1, float(deal.shoe.sum()) - 1
    terms, chance = np.zeros((powers, 2)), 1.0
    for removed in range(powers):  # first the other half of the pair, then one more each time
        terms[removed, 0] = chance * values[single, removed]
        chance *= (left - removed - 1) / (size - removed - 1)
        if chance == 0:
            break
        terms[removed, 1] = chance * values[paired, removed]
    return terms
