"""Arranges a shoe so that high counts and index plays come up often.

Only cards that are about to be dealt face up are chosen, and they come out of the same shoe. So the
count is the true count of the cards seen, and the hole card and every draw are as random as ever.
"""

from collections.abc import Sequence
from random import Random

from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.indices import IndexedChart
from trainer.blackjack.counting.typical import richness_at
from trainer.blackjack.game.hand import ACE, VALUES
from trainer.blackjack.game.round import TableSeat
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.strategy.examples import hands_in_row, typical_weight

_INDEX_CHANCE, _NEAR, _HIGHEST_AIM = 0.6, 2.5, 7
"""The counts are on Hi-Lo's scale."""


def arrange(
    strategy: IndexedChart, method: Method, rng: Random, shoe: Shoe, seats: Sequence[TableSeat]
) -> None:
    dealt_to, unseen = [seat for seat in seats if seat.bet], shoe.unseen()
    count, system, up_depth = method.count(unseen), method.system, len(dealt_to)
    wanted: dict[int, int] = {}
    low = [value for value in VALUES if system.tags[value - 1] > 0 and unseen[value - 1]]
    if low and richness_at(count) < rng.uniform(0, _HIGHEST_AIM) * system.scale:
        face_up = [number for number, seat in enumerate(dealt_to) if not seat.face_down]
        depths = [*face_up, up_depth, *(number + up_depth + 1 for number in face_up)]
        values = rng.choices(low, [unseen[value - 1] for value in low], k=len(depths))
        wanted = dict(zip(depths, values, strict=True))

    own = [number for number, seat in enumerate(dealt_to) if seat.strategy is None]
    near = [
        index
        for index in strategy.indices
        if abs(count.value + 0.5 - index.threshold) <= _NEAR * system.scale
    ]
    if own and near and rng.random() < _INDEX_CHANCE:
        place = rng.choice(near).place
        wanted[up_depth] = place.up if place else ACE
        hands = hands_in_row(place.matrix, place.row) if place else ()
        if two := [hand for hand in hands if len(hand) == 2]:
            (hand,) = rng.choices(two, list(map(typical_weight, two)))
            wanted[own[0]], wanted[own[0] + up_depth + 1] = rng.sample(hand, 2)
    shoe.bring_to_top(wanted)
