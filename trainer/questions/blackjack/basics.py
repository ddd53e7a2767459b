"""Blackjack from the start: totals, who wins, the five choices, and the first steps of a count."""

from collections.abc import Callable, Sequence
from random import Random
from typing import ClassVar

from trainer.blackjack.counting.systems import CountSystem, count_text
from trainer.blackjack.game.hand import ACE, TEN, is_two_card_21, total_of, value_of, values_of
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Stage
from trainer.core.cards import DECK, Card, cards_text, parse_cards
from trainer.core.words import _
from trainer.learning.grades import Game
from trainer.questions.basics import BasicQuestion, BasicTopic, Exercise, any_of, numbered
from trainer.questions.blackjack.counting import NOMINAL_COST
from trainer.questions.blackjack.play import KEYS
from trainer.questions.diagrams import CardGroup, DiagramScene, cards_part, diagram
from trainer.questions.question import Choice, ChooseOne, TypeNumber

YOU, DEALER = _("You"), _("Dealer")
_NO_ACES = [card for card in DECK if value_of(card) != ACE]
_WISHES = {
    Action.HIT: (
        "9c4d",
        _("You want another card, and to be free to take more after it. What do you choose?"),
        _("To hit is to take one card. You may hit again until you stand or bust."),
    ),
    Action.STAND: (
        "Kh9s",
        _("You are happy with these cards, and want no more. What do you choose?"),
        _("To stand is to keep your hand as it is. The dealer plays next."),
    ),
    Action.DOUBLE: (
        "6h5c",
        _("You want twice the bet on this hand, for exactly one more card. What do you choose?"),
        _("To double is to add a second bet, and take one card only."),
    ),
    Action.SPLIT: (
        "8s8d",
        _("You want to play these two cards as two hands. What do you choose?"),
        _("To split is to part a pair into two hands, each with its own bet."),
    ),
    Action.SURRENDER: (
        "Qc6d",
        _("You want to give up now, and keep half of your bet. What do you choose?"),
        _("To surrender is to give up your first two cards for half of the bet."),
    ),
}


def _showing(caption: str, cards: Sequence[Card]) -> DiagramScene:
    return diagram(cards_part(CardGroup(caption, tuple(cards))))


def _dealt_until(rng: Random, fits: Callable[[tuple[int, ...]], bool], most: int = 3) -> str:
    while not fits(values_of(cards := rng.sample(DECK, rng.randint(2, most)))):
        pass
    return cards_text(cards)


def _sum_text(values: Sequence[int]) -> str:
    """With one ace as 11, where it counts so."""
    counted = list(values)
    if total_of(values).soft:
        counted[counted.index(ACE)] = 11
    return f"{' + '.join(map(str, counted))} = {sum(counted)}"


def _ask_total(dealt: str, setting: str) -> Exercise:
    values = values_of(cards := parse_cards(dealt))
    why = _("{sum}. A number card counts its number, and J, Q and K each count 10.")
    return Exercise(
        _("What is the total of this hand?"),
        _showing(YOU, cards),
        TypeNumber(_("Type a number, then press Enter")),
        str(sum(values)),
        why.format(sum=_sum_text(values)),
    )


def _ask_soft(dealt: str, setting: str) -> Exercise:
    values = values_of(cards := parse_cards(dealt))
    low, is_soft = sum(values), total_of(values).soft
    hard, soft = _("Hard {total}"), _("Soft {total}")
    labels = {
        "hard": hard.format(total=low),
        "soft": soft.format(total=low + 10),
        "hard-high": hard.format(total=low + 10),
    }
    why = (
        _("{sum}. An ace can count 11 without passing 21, so it does, and the hand is soft.")
        if is_soft
        else _("{sum}. An 11 would take the hand past 21, so the ace counts 1 and it is hard.")
    )
    return Exercise(
        _("What is this hand?"),
        _showing(YOU, cards),
        numbered(labels),
        "soft" if is_soft else "hard",
        why.format(sum=_sum_text(values)),
    )


def _deal_round(rng: Random) -> str:
    deck, stops_at = rng.sample(DECK, 24), rng.choice((13, 15, 17, 17))
    own, dealers = deck[:2], deck[2:4]
    while total_of(values_of(own)).points < stops_at:
        own.append(deck.pop())
    while total_of(values_of(own)).points <= 21 and total_of(values_of(dealers)).points < 17:
        dealers.append(deck.pop())
    # Tables differ on a dealer's soft 17, and a blackjack is more than its total.
    is_plain = total_of(values_of(dealers)) != (17, True) and not any(
        is_two_card_21(values_of(hand)) for hand in (own, dealers)
    )
    return f"{cards_text(own)} {cards_text(dealers)}" if is_plain else _deal_round(rng)


def _ask_winner(dealt: str, setting: str) -> Exercise:
    hands = [parse_cards(each) for each in dealt.split()]
    own, dealers = (total_of(values_of(hand)).points for hand in hands)
    if own > 21:
        right, why = "dealer", _("Your {own} is over 21. A bust loses at once.")
    elif dealers > 21:
        right, why = "you", _("The dealer's {dealer} is over 21, so your {own} wins.")
    elif own == dealers:
        right, why = "push", _("You both have {own}, so your bet comes back.")
    elif own > dealers:
        right, why = "you", _("Your {own} is higher than the dealer's {dealer}.")
    else:
        right, why = "dealer", _("The dealer's {dealer} is higher than your {own}.")
    return Exercise(
        _("The round is over. Who wins?"),
        diagram(cards_part(CardGroup(DEALER, hands[1])), cards_part(CardGroup(YOU, hands[0]))),
        numbered({"you": _("I win"), "dealer": _("The dealer wins"), "push": _("A push")}),
        right,
        why.format(own=own, dealer=dealers),
    )


def _ask_dealer(dealt: str, setting: str) -> Exercise:
    values = values_of(cards := parse_cards(dealt))
    total = total_of(values)
    draws = Rules.parse(setting).dealer_draws(total)
    if total == (17, True) and draws:
        why = _("{sum}. That is a soft 17, on which the dealer at your table draws.")
    elif draws:
        why = _("{sum}. Under 17, the dealer must draw, whatever you hold.")
    else:
        why = _("{sum}. That is 17 or more, so the dealer must stop, whatever you hold.")
    return Exercise(
        _("What must the dealer do now?"),
        _showing(DEALER, cards),
        numbered({"draw": _("Draw a card"), "stop": _("Stop drawing")}),
        "draw" if draws else "stop",
        why.format(sum=_sum_text(values)),
    )


def _ask_choice(dealt: str, setting: str) -> Exercise:
    cards, prompt, why = _WISHES[Action(dealt)]
    form = ChooseOne(tuple(Choice(each, each.label, KEYS[each]) for each in Stage.PLAY.actions))
    return Exercise(prompt, _showing(YOU, parse_cards(cards)), form, dealt, why)


def _deal_one_sided(rng: Random) -> str:
    values = rng.choice([(2, 3, 4, 5, 6), (TEN, ACE)])
    return cards_text(rng.sample([card for card in DECK if value_of(card) in values], 6))


def _ask_shoe(dealt: str, setting: str) -> Exercise:
    cards = parse_cards(dealt)
    are_low = value_of(cards[0]) not in (TEN, ACE)
    return Exercise(
        _("These cards have just left the shoe. Are the cards that remain better for you?"),
        _showing(_("Dealt"), cards),
        numbered({"better": _("Better for me"), "worse": _("Worse for me")}),
        "better" if are_low else "worse",
        _("Low cards have gone, so tens and aces make up more of what is left.")
        if are_low
        else _("High cards have gone, so fewer are left to make your blackjacks."),
    )


def _ask_count(dealt: str, setting: str) -> Exercise:
    system, cards = CountSystem.parse(setting), parse_cards(dealt)
    tags = [system.tags[value - 1] for value in values_of(cards)]
    return Exercise(
        _("{system}, starting from 0. What is the running count after these cards?").format(
            system=system.name
        ),
        _showing(_("Dealt"), cards),
        TypeNumber(_("Such as +3 or -2")),
        f"{sum(tags):g}",
        _("The tags are {tags}. Together they make {count}.").format(
            tags="  ".join(map(count_text, tags)), count=count_text(sum(tags))
        ),
    )


class BlackjackBasicQuestion(BasicQuestion):
    kind, game, frequency, nominal_cost = "blackjack-basics", Game.BLACKJACK, 0.001, NOMINAL_COST
    topics: ClassVar = {
        "total": BasicTopic(
            _("Adding up a hand"),
            lambda rng: cards_text(rng.sample(_NO_ACES, rng.randint(2, 3))),
            _ask_total,
        ),
        "soft": BasicTopic(
            _("Soft or hard"),
            lambda rng: _dealt_until(rng, lambda values: ACE in values and sum(values) < 19),
            _ask_soft,
        ),
        "winner": BasicTopic(_("Who wins the round"), _deal_round, _ask_winner),
        "dealer": BasicTopic(
            _("What the dealer must do"),
            lambda rng: _dealt_until(
                rng, lambda held: 13 < total_of(held).points < 20 and total_of(held[:2]).points < 17
            ),
            _ask_dealer,
        ),
        "choice": BasicTopic(_("The five choices"), any_of(list(_WISHES)), _ask_choice),
        "shoe": BasicTopic(_("Which cards help you"), _deal_one_sided, _ask_shoe),
        "count": BasicTopic(
            _("A short running count"),
            lambda rng: cards_text(rng.sample(DECK, rng.randint(4, 7))),
            _ask_count,
        ),
    }
