from trainer.blackjack.evaluation.evaluate import DecisionPoint, evaluate
from trainer.blackjack.game.composition import parse_composition, without
from trainer.blackjack.game.hand import parse_ranks, values_of
from trainer.blackjack.game.round import Round, TableSeat
from trainer.blackjack.game.rules import Doubling, Payout, Rules, Surrender
from trainer.blackjack.game.situation import Situation


def situation(cards, up, shoe=None, **details):
    """`shoe` counts the cards before the deal, as the reference files do."""
    hand, (up_card,) = parse_ranks(cards), parse_ranks(up)
    if isinstance(shoe, str):
        shoe = parse_composition(shoe)
    unseen = without(shoe, values_of((*hand, up_card))) if shoe else None
    return Situation(hand, up_card, unseen=unseen, **details)


def advise(*details):
    return evaluate(DecisionPoint(*details))


def alone(rules, shoe, bet=1000, bankroll=100_000):
    return Round(rules, shoe, [TableSeat(bet)], bankroll)


def rules_of(row):
    """The rules of a row in a reference file."""
    return Rules(
        decks=int(row.get("decks", 6)),
        hit_soft_17=row["h17"] == "1",
        double_after_split=row.get("das", "1") == "1",
        surrender=Surrender.LATE if row.get("late_surrender") == "1" else Surrender.NONE,
        max_hands=int(row.get("max_hands", 4)),
        resplit_aces=row.get("resplit_aces") == "1",
        payout=Payout.SIX_TO_FIVE if row.get("bj_payoff") == "1.2" else Payout.THREE_TO_TWO,
    )


def random_rules(rng):
    return Rules(
        decks=rng.choice([1, 1, 2, 4, 6, 8]),
        hit_soft_17=rng.random() < 0.5,
        double=rng.choice(list(Doubling)),
        double_after_split=rng.random() < 0.5,
        max_hands=rng.randint(1, 4),
        resplit_aces=rng.random() < 0.5,
        hit_split_aces=rng.random() < 0.5,
        surrender=rng.choice(list(Surrender)),
        peek=rng.random() < 0.5,
        payout=rng.choice(list(Payout)),
        penetration=rng.choice([0.25, 0.75, 0.95]),
    )


def stack(shoe, cards):
    """Moves these cards to the top of the shoe, the first on top."""
    wanted = parse_ranks(cards)
    chosen = []
    for card in wanted:
        chosen.append(next(each for each in shoe.cards if each.rank == card.rank))
        shoe.cards.remove(chosen[-1])
    shoe.cards += reversed(chosen)
