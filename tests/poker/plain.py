"""Slow twins that follow the rules of poker word for word, and share no code with the engine."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import prod

from trainer.core.cards import DECK

_SHAPES = {(1, 1, 1, 1, 1): 0, (2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7}


@cache
def _rank_five(ranks, flush):
    counts = Counter(ranks)
    ordered = tuple(sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True))
    wheel = ordered == (14, 5, 4, 3, 2)
    if wheel or (len(counts) == 5 and ordered[0] - ordered[4] == 4):
        return (8 if flush else 4), (5, 4, 3, 2, 14) if wheel else ordered
    return (5 if flush else _SHAPES[tuple(sorted(counts.values(), reverse=True))]), ordered


def rank_hand(cards):
    """(category, ranks) of the best five cards; the larger wins."""
    return max(
        _rank_five(tuple(card.rank for card in five), len({card.suit for card in five}) == 1)
        for five in combinations(sorted(cards), 5)
    )


def equity(ranges, board, dead=()):
    """(shares, wins, ties) for players given as {two cards: weight}, by dealing everything."""
    shares, wins, ties = ([0.0] * len(ranges) for _ in range(3))
    rank = cache(rank_hand)
    for hands in product(*ranges):
        used = [*board, *dead, *(card for hand in hands for card in hand)]
        if len(set(used)) < len(used):
            continue
        weight = prod(held[hand] for held, hand in zip(ranges, hands, strict=True))
        for rest in combinations([card for card in DECK if card not in used], 5 - len(board)):
            ranks = [rank((*hand, *board, *rest)) for hand in hands]
            winners = [player for player, own in enumerate(ranks) if own == max(ranks)]
            for player in winners:
                shares[player] += weight / len(winners)
                (wins if len(winners) == 1 else ties)[player] += weight
    return tuple([value / sum(shares) for value in row] for row in (shares, wins, ties))
