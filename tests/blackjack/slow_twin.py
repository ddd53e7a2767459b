"""Blackjack EVs by dealing out every card in its true order, the hole card first."""

from functools import cache

from trainer.blackjack.game.hand import total_of


def draws(shoe):
    for value, count in enumerate(shoe, 1):
        if count:
            yield value, count / sum(shoe), (*shoe[: value - 1], count - 1, *shoe[value:])


@cache
def dealer_ends(cards, shoe, rules):
    """{total: chance}, with 22 for any bust."""
    total = total_of(cards)
    if not rules.dealer_draws(total):
        return {min(total.points, 22): 1.0}
    ends = {}
    for value, chance, rest in draws(shoe):
        for end, share in dealer_ends(tuple(sorted((*cards, value))), rest, rules).items():
            ends[end] = ends.get(end, 0) + chance * share
    return ends


def is_blackjack(up, hole):
    return sorted((up, hole)) == [1, 10]


def hole_cards(up, shoe, rules):
    holes = [each for each in draws(shoe) if not (rules.peek and is_blackjack(up, each[0]))]
    weight = sum(chance for _, chance, _ in holes)
    return [(hole, chance / weight, rest) for hole, chance, rest in holes]


def next_cards(up, shoe, rules):
    """The player's draw, averaged over the hole cards that the peek leaves."""
    for value, _, rest in draws(shoe):
        holes = hole_cards(up, shoe, rules)
        chance = sum(weight * left[value - 1] / sum(left) for _, weight, left in holes)
        if chance:
            yield value, chance, rest


@cache
def stand(cards, up, shoe, rules):
    points, ev = total_of(cards).points, 0.0
    if points > 21:
        return -1.0
    for hole, chance, rest in hole_cards(up, shoe, rules):
        if is_blackjack(up, hole):
            ev -= chance
            continue
        for end, share in dealer_ends((up, hole), rest, rules).items():
            ev += chance * share * (1 if end > 21 or end < points else -(end > points))
    return ev


def double(cards, up, shoe, rules):
    after = next_cards(up, shoe, rules)
    return 2 * sum(
        chance * stand((*cards, value), up, rest, rules) for value, chance, rest in after
    )


@cache
def hit(cards, up, shoe, rules):
    ev = 0.0
    for value, chance, rest in next_cards(up, shoe, rules):
        longer = (tuple(sorted((*cards, value))), up, rest, rules)
        ev += chance * (-1 if sum(longer[0]) > 21 else max(stand(*longer), hit(*longer)))
    return ev


def split_aces(up, shoe, rules, done=(), waiting=2, resplit=True):
    """The total of all the hands, where each ace gets one card. Dealt in the table's order."""
    if not waiting:
        return sum(stand((1, value), up, shoe, rules) for value in done)
    ev = 0.0
    for value, chance, rest in next_cards(up, shoe, rules):
        if value == 1 and resplit and len(done) + waiting < rules.hand_limit(1):
            ev += chance * split_aces(up, rest, rules, done, waiting + 1)
        else:
            ev += chance * split_aces(up, rest, rules, (*done, value), waiting - 1, resplit)
    return ev
