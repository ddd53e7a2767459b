"""Hold'em's cards for a beginner: the kinds of hand, their order, and the shared cards."""

from collections.abc import Sequence
from random import Random

from trainer.core.cards import DECK, Card, Suit, cards_label, cards_text, parse_cards
from trainer.core.formatting import mid_sentence
from trainer.core.words import _, pgettext
from trainer.poker.hands.evaluator import strength
from trainer.poker.hands.hand_classes import HAND_CLASSES, Category
from trainer.poker.hands.made_hand import made_hand
from trainer.questions.basics import BasicTopic, Exercise, numbered
from trainer.questions.diagrams import CardGroup, DiagramScene, cards_part, diagram
from trainer.questions.question import ChooseOne

KINDS_OF_HAND = {
    Category.HIGH_CARD: (_("High card"), _("No two cards match, and they make nothing better.")),
    Category.PAIR: (_("One pair"), _("Two cards have the same rank.")),
    Category.TWO_PAIR: (_("Two pair"), _("Two cards have one rank, and two have another.")),
    Category.THREE_OF_A_KIND: (_("Three of a kind"), _("Three cards have the same rank.")),
    Category.STRAIGHT: (_("Straight"), _("The five ranks are in a row, in mixed suits.")),
    Category.FLUSH: (_("Flush"), _("All five cards have the same suit.")),
    Category.FULL_HOUSE: (_("Full house"), _("Three cards have one rank, and two have another.")),
    Category.FOUR_OF_A_KIND: (_("Four of a kind"), _("Four cards have the same rank.")),
    Category.STRAIGHT_FLUSH: (_("Straight flush"), _("The five ranks are in a row, in one suit.")),
}
_SMALL, _BIG = list(Category)[:4], list(Category)[4:]
_STREETS = {
    0: (_("Preflop"), _("No shared card has been dealt yet, so this is before the flop.")),
    3: (pgettext("street", "Flop"), _("The first three shared cards come together, as the flop.")),
    4: (pgettext("street", "Turn"), _("The fourth shared card is the turn.")),
    5: (pgettext("street", "River"), _("The fifth and last shared card is the river.")),
}


def category_of(cards: Sequence[Card]) -> Category:
    return HAND_CLASSES[strength(cards)].category


def _five_cards(category: Category, rng: Random, without: Sequence[Card] = ()) -> list[Card]:
    classes = [each for each in HAND_CLASSES if each.category is category]
    while True:
        suits = [rng.choice(list(Suit))] * 5 if category.suited else rng.choices(list(Suit), k=5)
        cards = list(map(Card, rng.choice(classes).ranks, suits))
        if len(set(cards) - set(without)) == 5 and category_of(cards) is category:
            return cards


def _kinds(categories: Sequence[Category]) -> ChooseOne:
    return numbered({str(each.value): KINDS_OF_HAND[each][0] for each in categories})


def _naming(title: str, categories: Sequence[Category]) -> BasicTopic:
    def ask(dealt: str, setting: str) -> Exercise:
        category = category_of(cards := parse_cards(dealt))
        scene = diagram(cards_part(CardGroup("", cards)))
        why = KINDS_OF_HAND[category][1]
        return Exercise(
            _("What is this hand?"), scene, _kinds(categories), str(category.value), why
        )

    def deal(rng: Random) -> str:
        return cards_text(sorted(_five_cards(rng.choice(categories), rng), reverse=True))

    return BasicTopic(title, deal, ask)


def _deal_neighbours(rng: Random) -> str:
    lower = rng.randrange(Category.TWO_PAIR, Category.STRAIGHT_FLUSH)
    first = _five_cards(Category(lower), rng)
    hands = [first, _five_cards(Category(lower + 1), rng, first)]
    return " ".join(map(cards_text, rng.sample(hands, 2)))


def _ask_higher(dealt: str, setting: str) -> Exercise:
    hands = dict(zip("ab", map(parse_cards, dealt.split()), strict=True))
    names = {"a": _("Hand A"), "b": _("Hand B")}
    loser, winner = sorted(hands, key=lambda name: strength(hands[name]))
    higher, lower = (KINDS_OF_HAND[category_of(hands[name])][0] for name in (winner, loser))
    return Exercise(
        _("Which hand is better?"),
        diagram(*(cards_part(CardGroup(names[name], hands[name])) for name in hands)),
        numbered(names),
        winner,
        _("{higher} ranks just above {lower}.").format(higher=higher, lower=mid_sentence(lower)),
    )


def _table(cards: Sequence[Card]) -> DiagramScene:
    board = (*cards[2:], *[None] * (7 - len(cards)))
    own = CardGroup(_("You"), tuple(cards[:2]))
    return diagram(cards_part(CardGroup(_("Board"), board)), cards_part(own))


def _deal_seven(rng: Random) -> str:
    five = _five_cards(Category(rng.randint(Category.PAIR, Category.FULL_HOUSE)), rng)
    cards = five + rng.sample([card for card in DECK if card not in five], 2)
    return cards_text(rng.sample(cards, 7))


def _ask_best_five(dealt: str, setting: str) -> Exercise:
    cards = parse_cards(dealt)
    made = made_hand(cards[:2], cards[2:])
    why = _("Your best five are {cards}. {reason}").format(
        cards=cards_label(made.best_five), reason=KINDS_OF_HAND[made.category][1]
    )
    offered = list(Category)[1 : max(made.category, Category.FULL_HOUSE) + 1]
    prompt = _("What is the best hand that you can make from these seven cards?")
    return Exercise(prompt, _table(cards), _kinds(offered), str(made.category.value), why)


def _ask_street(dealt: str, setting: str) -> Exercise:
    cards = parse_cards(dealt)
    form = numbered({str(shown): name for shown, (name, _why) in _STREETS.items()})
    shown = len(cards) - 2
    return Exercise(_("Which street is this?"), _table(cards), form, str(shown), _STREETS[shown][1])


CARD_TOPICS = {
    "small-hands": _naming(_("Pairs and three of a kind"), _SMALL),
    "big-hands": _naming(_("Straights, flushes and better"), _BIG),
    "ranking": BasicTopic(_("The order of the hands"), _deal_neighbours, _ask_higher),
    "best-five": BasicTopic(_("The best five of seven"), _deal_seven, _ask_best_five),
    "street": BasicTopic(
        _("The four streets"),
        lambda rng: cards_text(rng.sample(DECK, 2 + rng.choice(list(_STREETS)))),
        _ask_street,
    ),
}
