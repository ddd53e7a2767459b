"""The hold'em lessons' pictures and figures, from the engines and the solved charts."""

from collections.abc import Callable
from fractions import Fraction
from random import Random

from trainer.core.cards import parse_cards
from trainer.core.formatting import big_blinds, number, percent
from trainer.core.words import _
from trainer.poker.audit.chances import hit_chance
from trainer.poker.audit.odds import BetOdds, PotOdds
from trainer.poker.audit.outs import outs_against
from trainer.poker.equity.showdown import hand_equity
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE, Rake
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.ranges.hand_range import CELLS, COMBOS, GRID
from trainer.practice.course.outline import CourseLesson
from trainer.practice.drills.drill import Setup
from trainer.questions.diagrams import (
    BarsPart,
    CardGroup,
    CardsPart,
    DiagramBar,
    DiagramSeat,
    FactsPart,
    GridPart,
    ListPart,
    SeatsPart,
    cards_part,
    diagram,
)
from trainer.questions.poker.basics import ACTIONS, BUTTON, SEAT_NAMES
from trainer.questions.poker.card_basics import KINDS_OF_HAND
from trainer.questions.poker.opponents import ExploitQuestion, clear_points
from trainer.questions.poker.plain_deals import (
    board_question,
    line_prices,
    telling_question,
    turn_after,
    usual_moves,
)
from trainer.questions.question import Scene
from trainer.theory.hand_odds import hand_odds
from trainer.theory.river import River

_TOKENS = {"raise": "act_bet", "call": "act_call", "check": "act_call", "fold": "raised"}
_SIZES = {1 / 3: "⅓", 1 / 2: "½", 3 / 4: "¾", 1: "1", 2: "2"}
_HALF_POT_BET = PotOdds(pot=15, call=5)


def _played(line: str, rake: Rake = NO_RAKE) -> float:
    """The share of hands that do not fold."""
    prices = line_prices(line, rake)
    return 1 - prices.range_share(prices.options[0])


def _hand_odds(lesson: CourseLesson, setup: Setup) -> Scene:
    royal, *others = hand_odds(5)
    counts = [others[0].count + royal.count, *(each.count for each in others[1:])]
    rows = tuple(
        (name, words, _("1 in {hands}").format(hands=number(odds, int(odds < 10))))
        for (name, words), count in zip(reversed(KINDS_OF_HAND.values()), counts, strict=True)
        for odds in [royal.hands / count]
    )
    return diagram(ListPart(_("From best to worst, and how often five cards make each"), rows))


def _seats(lesson: CourseLesson, setup: Setup, showing: str) -> Scene:
    if showing == "blinds":
        notes, middle = {"SB": big_blinds(0.5), "BB": big_blinds(1)}, ""
    else:
        first = 0 if showing == "preflop" else BUTTON + 1
        order = SEAT_NAMES[first:] + SEAT_NAMES[:first]
        notes = {name: str(place) for place, name in enumerate(order, 1)}
        middle = _("Before the flop") if showing == "preflop" else _("After the flop")
    lit = ("SB", "BB") if showing == "blinds" else list(notes)[-1:]
    seats = (DiagramSeat(name, notes.get(name, ""), name in lit) for name in SEAT_NAMES)
    return diagram(SeatsPart(tuple(seats), BUTTON, middle))


def _opens(lesson: CourseLesson, setup: Setup) -> Scene:
    shares = {name: _played("f " * folds) for folds, name in enumerate(SEAT_NAMES[: BUTTON + 1])}
    bars = (DiagramBar(name, p, percent(p), name == "BTN") for name, p in shares.items())
    return diagram(BarsPart(_("The share of hands to play, when all before you fold"), tuple(bars)))


def _range(lesson: CourseLesson, setup: Setup, line: str) -> Scene:
    """Each starting hand in the colour of its usual play."""
    usual = usual_moves(line_prices(line))
    rows = tuple(
        ("", tuple((str(c), _TOKENS[usual[c]]) if c in usual else ("", "panel") for c in row))
        for row in GRID
    )
    key = tuple((ACTIONS[move][0], _TOKENS[move]) for move in _TOKENS if move in usual.values())
    return diagram(GridPart("", (), rows, key))


def _hands(hand: str, against: str) -> CardsPart:
    return cards_part(
        CardGroup(_("You"), parse_cards(hand)), CardGroup(_("Opponent"), parse_cards(against))
    )


def _outs(lesson: CourseLesson, setup: Setup, hand: str, board: str, against: str) -> Scene:
    outs = outs_against(*map(parse_cards, (hand, board, against))).outs
    shared = CardGroup(_("Board"), parse_cards(board))
    found = CardGroup(_("Your outs"), tuple(sorted(outs, reverse=True)), str(len(outs)))
    return diagram(CardsPart((shared, *_hands(hand, against).groups)), cards_part(found))


def _chances(lesson: CourseLesson, setup: Setup, cards: int) -> Scene:
    bars = (
        DiagramBar(str(outs), chance, percent(chance), outs == 9)
        for outs in (2, 4, 6, 8, 9, 12, 15)
        for chance in [hit_chance(outs, 47, cards)]
    )
    heading = (
        _("The exact chance of hitting on the next card, by outs")
        if cards == 1
        else _("The exact chance of hitting on the turn or the river, by outs")
    )
    return diagram(BarsPart(heading, tuple(bars)))


def _by_size(heading: str, share: Callable[[float], float]) -> Callable[..., Scene]:
    def picture(lesson: CourseLesson, setup: Setup) -> Scene:
        bars = (
            DiagramBar(_("{size} pot").format(size=name), each, percent(each), size * 2 == 1)
            for size, name in _SIZES.items()
            for each in [share(size)]
        )
        return diagram(BarsPart(heading, tuple(bars)))

    return picture


def _call(lesson: CourseLesson, setup: Setup, hand: str, board: str, against: str) -> Scene:
    """One draw against bets of several sizes."""
    equity = hand_equity([parse_cards(hand), parse_cards(against)], parse_cards(board)).shares[0]
    bars = (
        DiagramBar(big_blinds(bet), ev, big_blinds(round(ev, 1), signed=True), ev > 0)
        for bet in (1, 2, 5, 10, 20)
        for ev in [PotOdds(10 + bet, bet).ev(equity)]
    )
    heading = _("With {equity} equity: the EV of calling each bet into a pot of 10 bb")
    table = CardsPart((CardGroup(_("Board"), parse_cards(board)), *_hands(hand, against).groups))
    return diagram(table, BarsPart(heading.format(equity=percent(equity)), tuple(bars)))


def _combos(lesson: CourseLesson, setup: Setup, name: str) -> Scene:
    (cell,) = (each for each in CELLS if str(each) == name)
    groups = [CardGroup("", COMBOS[combo]) for combo in cell.combos]
    across = 3 if len(groups) == 6 else 4
    return diagram(*(cards_part(*groups[at : at + across]) for at in range(0, len(groups), across)))


def _bluffers(lesson: CourseLesson, setup: Setup) -> Scene:
    bars = (
        DiagramBar(percent(bluffs), ev, big_blinds(round(ev, 1), signed=True), ev > 0)
        for bluffs in (0.05, 0.15, _HALF_POT_BET.break_even, 0.35, 0.45)
        for ev in [_HALF_POT_BET.ev(bluffs)]
    )
    heading = _("The EV of calling 5 bb into 15 bb, by the share of bets that are bluffs")
    return diagram(BarsPart(heading, tuple(bars)))


def _typical(kind: OpponentType, setup: Setup) -> str:
    points = clear_points(setup.thresholds, kind)
    return "{} / {}".format(*points[len(points) // 2]) if points else "–"


def _types(lesson: CourseLesson, setup: Setup) -> Scene:
    kinds = [kind for kind in OpponentType if kind is not OpponentType.UNKNOWN]
    rows = tuple((kind.label, kind.description, _typical(kind, setup)) for kind in kinds)
    return diagram(ListPart(_("Each type, with a typical VPIP and PFR"), rows))


def _exploits(lesson: CourseLesson, setup: Setup) -> Scene:
    plans = ExploitQuestion.options
    rows = tuple((kind.label, plan, _typical(kind, setup)) for kind, plan in plans.items())
    return diagram(ListPart(_("What works against each type"), rows))


def _coach(lesson: CourseLesson, setup: Setup, deal: int, board: str) -> Scene:
    """A clear case of one of the lesson's deals, with the price of each play short of all-in."""
    line, holding, move = lesson.deal(deal)
    question = telling_question(turn_after(line, parse_cards(board)), holding, move, Random(0))
    question = question or board_question(line, holding, move, 0, Random(0))
    turn = question.turn
    bars = (
        DiagramBar(
            question.label(each.id),
            each.ev,
            big_blinds(round(each.ev, 1), signed=True),
            not question.evaluation.cost(each.id),
        )
        for each in question.evaluation.options
        if each.id != "a"
    )
    cards = CardGroup(_("Board"), turn.state.board), CardGroup(_("You"), turn.cards)
    return diagram(cards_part(*cards), BarsPart(_("The EV of each play"), tuple(bars)))


def _rake(lesson: CourseLesson, setup: Setup, line: str) -> Scene:
    shares = {_("With no rake"): _played(line), _("With rake"): _played(line, ONLINE_RAKE)}
    bars = tuple(DiagramBar(name, p, percent(p), True) for name, p in shares.items())
    facts = (_("Rake"), percent(ONLINE_RAKE.share)), (_("Cap"), big_blinds(ONLINE_RAKE.cap))
    heading = _("The share of hands that the big blind plays against the button's raise")
    return diagram(FactsPart(facts), BarsPart(heading, bars))


def _threshold(name: str) -> Callable[[Setup], str]:
    return lambda setup: f"{getattr(setup.thresholds, name):g}%"


PICTURES: dict[str, Callable[..., Scene]] = {
    "hand-odds": _hand_odds,
    "seats": _seats,
    "opens": _opens,
    "range": _range,
    "outs": _outs,
    "chances": _chances,
    "pot-odds": _by_size(
        _("The equity that a call needs, by the size of the bet"),
        lambda size: PotOdds(1 + size, size).break_even,
    ),
    "bluffs": _by_size(
        _("How often a bluff must work, by its size"), lambda size: BetOdds(1, size).bluff_must_work
    ),
    "call": _call,
    "combos": _combos,
    "bluffers": _bluffers,
    "types": _types,
    "exploits": _exploits,
    "coach": _coach,
    "rake": _rake,
}
FIGURES: dict[str, Callable[[Setup], str]] = {
    "first_seat_plays": lambda setup: percent(_played("")),
    "button_plays": lambda setup: percent(_played("f f f")),
    "defends_button": lambda setup: percent(_played("f f f r f")),
    "defends_first_seat": lambda setup: percent(_played("r f f f f")),
    "half_pot_needs": lambda setup: percent(_HALF_POT_BET.break_even),
    "half_pot_bluff": lambda setup: percent(BetOdds(10, 5).bluff_must_work),
    "balanced_bluffs": lambda setup: percent(
        float(River(Fraction(1, 2), Fraction(1, 2)).bluffs_among_bets)
    ),
    "rake_share": lambda setup: percent(ONLINE_RAKE.share),
    "rake_cap": lambda setup: big_blinds(ONLINE_RAKE.cap),
} | {
    name: _threshold(name)
    for name in (
        "tight_vpip",
        "loose_vpip",
        "aggressive_raise_share",
        "station_vpip",
        "station_raise_share",
        "maniac_vpip",
        "maniac_pfr",
    )
}
