"""Hold'em's betting for a beginner: the actions, the seats, and the sums behind a bet."""

from random import Random
from typing import ClassVar

from trainer.core.formatting import big_blinds, percent
from trainer.core.words import _, pgettext
from trainer.learning.grades import Game
from trainer.poker.audit.odds import BetOdds, PotOdds
from trainer.poker.game.positions import position_names
from trainer.poker.game.rake import ONLINE_RAKE
from trainer.poker.ranges.hand_range import CELLS, COMBOS
from trainer.questions.basics import BasicQuestion, BasicTopic, Exercise, any_of, numbered
from trainer.questions.diagrams import (
    CardGroup,
    DiagramScene,
    DiagramSeat,
    FactsPart,
    SeatsPart,
    cards_part,
    diagram,
)
from trainer.questions.poker.card_basics import CARD_TOPICS
from trainer.questions.poker.poker_spots import LESSON_FREQUENCY, NOMINAL_COST
from trainer.questions.question import TypeNumber

SEAT_NAMES = position_names(6)
BUTTON = SEAT_NAMES.index("BTN")
_NUMBER, _PERCENTAGE = (
    TypeNumber(_("Type a number, then press Enter")),
    TypeNumber(_("Such as 25%")),
)
ACTIONS = {
    "check": (
        pgettext("poker action", "Check"),
        _("Nobody has bet. You want to stay in, and pay nothing. What do you do?"),
        _("With no bet to match, you may check: the turn passes, and you keep your cards."),
    ),
    "bet": (
        pgettext("poker action", "Bet"),
        _("Nobody has bet. You want to make the others pay to stay in. What do you do?"),
        _("The first chips put in on a street are a bet."),
    ),
    "fold": (
        pgettext("poker action", "Fold"),
        _("An opponent has bet. You do not want to pay. What do you do?"),
        _("You cannot check once there is a bet. To pay nothing, you must fold."),
    ),
    "call": (
        pgettext("poker action", "Call"),
        _("An opponent has bet. You want to stay in as cheaply as you can. What do you do?"),
        _("To call is to match the bet exactly."),
    ),
    "raise": (
        pgettext("poker action", "Raise"),
        _("An opponent has bet. You want to make the price higher. What do you do?"),
        _("To raise is to put in more than the bet. The others must then match you or fold."),
    ),
}
_CLEAR_MARGIN = 0.08


def _facts(*facts: tuple[str, str]) -> DiagramScene:
    return diagram(FactsPart(facts))


def _ask_action(dealt: str, setting: str) -> Exercise:
    faced = "0" if dealt in ("check", "bet") else "10"
    form = numbered({name: words[0] for name, words in ACTIONS.items()})
    scene = _facts((_("Pot"), "30"), (_("To call"), faced))
    return Exercise(ACTIONS[dealt][1], scene, form, dealt, ACTIONS[dealt][2])


def _deal_raise(rng: Random) -> str:
    bet = 5 * rng.randint(1, 6)
    return f"{bet} {2 * bet + 5 * rng.randint(1, 6)}"


def _ask_to_call(dealt: str, setting: str) -> Exercise:
    bet, raised = map(int, dealt.split())
    why = _("Your {bet} is already in, so you add the difference: {raised} − {bet} = {call}.")
    return Exercise(
        _("You bet, and an opponent raised. How many more chips does it cost you to call?"),
        _facts((_("You bet"), str(bet)), (_("They raised to"), str(raised))),
        _NUMBER,
        str(raised - bet),
        why.format(bet=bet, raised=raised, call=raised - bet),
    )


def _ask_last(dealt: str, setting: str) -> Exercise:
    street, *seats = dealt.split()
    first = 0 if street == "preflop" else BUTTON + 1
    order = [name for name in SEAT_NAMES[first:] + SEAT_NAMES[:first] if name in seats]
    if street == "preflop":
        prompt = _("Before the flop, which of the three lit seats acts first?")
        why = _("Before the flop, play starts to the left of the big blind: {order}.")
    else:
        prompt = _("These three players see the flop. Which of them acts last from now on?")
        why = _("After the flop, play starts to the left of the button: {order}.")
    ring = tuple(DiagramSeat(name, is_lit=name in seats) for name in SEAT_NAMES)
    return Exercise(
        prompt,
        diagram(SeatsPart(ring, BUTTON)),
        numbered({name: name for name in seats}),
        order[0 if street == "preflop" else -1],
        why.format(order=" → ".join(order)),
    )


def _deal_counts(rng: Random) -> str:
    hands = rng.choice((50, 100, 200))
    called, raised = (hands // 50 * rng.randint(1, 14) for _each in range(2))
    return f"{rng.choice(('vpip', 'pfr'))} {hands} {called} {raised}"


def _ask_statistic(dealt: str, setting: str) -> Exercise:
    name, *figures = dealt.split()
    hands, called, raised = map(int, figures)
    if name == "vpip":
        share, prompt = (called + raised) / hands, _("What is this player's VPIP?")
        why = _("VPIP counts calls and raises: ({called} + {raised}) ÷ {hands} = {share}.")
    else:
        share, prompt = raised / hands, _("What is this player's PFR?")
        why = _("PFR counts raises only: {raised} ÷ {hands} = {share}.")
    scene = _facts(
        (_("Hands dealt"), str(hands)),
        (_("Only called"), str(called)),
        (_("Raised"), str(raised)),
    )
    why = why.format(called=called, raised=raised, hands=hands, share=percent(share))
    return Exercise(prompt, scene, _PERCENTAGE, f"{100 * share:g}", why, 0.5)


def _ask_combos(dealt: str, setting: str) -> Exercise:
    cells = [cell for cell in CELLS if str(cell) in dealt.split()]
    counts = [len(cell.combos) for cell in cells]
    why = _("A pair has 6 combos, a suited hand 4 and an offsuit hand 12: {parts} = {total}.")
    return Exercise(
        _("A range holds just these starting hands. How many combos is that?"),
        diagram(cards_part(*(CardGroup(str(c), COMBOS[c.combos[0]]) for c in cells))),
        _NUMBER,
        str(sum(counts)),
        why.format(parts=" + ".join(map(str, counts)), total=sum(counts)),
    )


def _deal_bet(rng: Random) -> str:
    pot = 12 * rng.randint(1, 4)
    return f"{pot} {pot * rng.choice((3, 4, 6, 8, 9, 12, 18, 24)) // 12}"


def _ask_bluff(dealt: str, setting: str) -> Exercise:
    pot, bet = map(int, dealt.split())
    needed = BetOdds(pot, bet).bluff_must_work
    why = _("You risk {bet} to win {pot}: {bet} ÷ ({pot} + {bet}) = {share}.")
    return Exercise(
        _("How often must they fold for this bluff to break even? Within 2 points is right."),
        _facts((_("Pot"), big_blinds(pot)), (_("Your bluff"), big_blinds(bet))),
        _PERCENTAGE,
        f"{100 * needed:.1f}",
        why.format(pot=pot, bet=bet, share=percent(needed, 1)),
        2,
    )


def _deal_bluffer(rng: Random) -> str:
    pot, bet = map(int, _deal_bet(rng).split())
    needed = PotOdds(pot + bet, bet).break_even
    shares = [each for each in range(5, 65, 5) if abs(each / 100 - needed) >= _CLEAR_MARGIN]
    return f"{pot} {bet} {rng.choice(shares)}"


def _ask_bluffer(dealt: str, setting: str) -> Exercise:
    pot, bet, bluffs = map(int, dealt.split())
    odds = PotOdds(pot + bet, bet)
    calls = odds.ev(bluffs / 100) > 0
    why = (
        _("A call must win {needed} of the time. They bluff more than that, so it earns {ev}.")
        if calls
        else _("A call must win {needed} of the time. They bluff less than that, so it loses {ev}.")
    )
    scene = _facts(
        (_("Pot, with their bet"), big_blinds(pot + bet)),
        (_("To call"), big_blinds(bet)),
        (_("Bets that are bluffs"), f"{bluffs}%"),
    )
    return Exercise(
        _("On the river, your hand beats a bluff and nothing else. Call or fold?"),
        scene,
        numbered({name: ACTIONS[name][0] for name in ("call", "fold")}),
        "call" if calls else "fold",
        why.format(needed=percent(odds.break_even), ev=big_blinds(abs(odds.ev(bluffs / 100)))),
    )


def _ask_rake(dealt: str, setting: str) -> Exercise:
    pot, share, cap = int(dealt), percent(ONLINE_RAKE.share), big_blinds(ONLINE_RAKE.cap)
    why = _("{share} of {pot} is {uncapped}. With a cap of {cap}, the house takes {rake}.").format(
        share=share,
        pot=big_blinds(pot),
        uncapped=big_blinds(pot * ONLINE_RAKE.share),
        cap=cap,
        rake=big_blinds(ONLINE_RAKE.of(pot)),
    )
    return Exercise(
        _("How many big blinds does the house take from this pot?"),
        _facts((_("Pot"), big_blinds(pot)), (_("Rake"), share), (_("Cap"), cap)),
        _NUMBER,
        f"{ONLINE_RAKE.of(pot):g}",
        why,
        0.01,
    )


class HoldemBasicQuestion(BasicQuestion):
    kind, game = "holdem-basics", Game.POKER
    frequency, nominal_cost = LESSON_FREQUENCY, NOMINAL_COST
    topics: ClassVar = CARD_TOPICS | {
        "action": BasicTopic(_("The five actions"), any_of(list(ACTIONS)), _ask_action),
        "to-call": BasicTopic(_("The price of a call"), _deal_raise, _ask_to_call),
        "order": BasicTopic(
            _("The order of play"),
            lambda rng: " ".join([rng.choice(("preflop", "flop")), *rng.sample(SEAT_NAMES, 3)]),
            _ask_last,
        ),
        "statistics": BasicTopic(_("VPIP and PFR"), _deal_counts, _ask_statistic),
        "combos": BasicTopic(
            _("Counting combos"),
            lambda rng: " ".join(map(str, rng.sample([c for c in CELLS if c.low >= 10], 3))),
            _ask_combos,
        ),
        "bluff": BasicTopic(_("How often a bluff must work"), _deal_bet, _ask_bluff),
        "bluffer": BasicTopic(_("Calling against a bluffer"), _deal_bluffer, _ask_bluffer),
        "rake": BasicTopic(
            _("The rake"), any_of([str(pot) for pot in (10, 20, 30, 40, 50, 80, 200)]), _ask_rake
        ),
    }
