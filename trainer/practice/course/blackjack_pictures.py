"""The blackjack lessons' pictures and figures, from the engines and for the player's own table."""

from collections.abc import Callable
from functools import partial
from random import Random

from trainer.blackjack.counting.count import decks_text
from trainer.blackjack.counting.library import chart_for, indexed_chart
from trainer.blackjack.counting.removal import effects_of_removal
from trainer.blackjack.counting.systems import DECK_SIZE, count_text
from trainer.blackjack.evaluation.evaluate import DecisionPoint, Evaluation, evaluate
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import TEN, UP_CARDS, value_label
from trainer.blackjack.game.situation import Action, Situation
from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.blackjack.strategy.chart_rules import (
    SURRENDER,
    ChartRule,
    chart_rules,
    row_name,
    rule_play,
)
from trainer.blackjack.strategy.examples import as_cards, plain_situation
from trainer.core.formatting import capitalised, listed, money, number, percent
from trainer.core.words import _
from trainer.practice.course.outline import CourseLesson, lesson_named, measured_by
from trainer.practice.drills.drill import Setup
from trainer.questions.diagrams import (
    BarsPart,
    CardGroup,
    DiagramBar,
    FactsPart,
    GridPart,
    ListPart,
    cards_part,
    diagram,
)
from trainer.questions.question import CountScene, Scene

_RULES_ON_A_SLIDE = 11


def rules_of(lesson: CourseLesson, setup: Setup) -> list[ChartRule]:
    if not lesson.rules:
        return []
    return [rule for rule in chart_rules(chart_for(setup.rules)) if rule.id in lesson.rules]


def _priced(situation: Situation, setup: Setup) -> Evaluation:
    return evaluate(DecisionPoint(situation, setup.rules))


def _dealer_busts(up: int, setup: Setup) -> float:
    return _priced(plain_situation((TEN, 6), up), setup).odds.dealer.bust


def _busts(lesson: CourseLesson, setup: Setup) -> Scene:
    chances = {up: _dealer_busts(up, setup) for up in UP_CARDS}
    mean = sum(chances.values()) / len(chances)
    bars = (DiagramBar(value_label(up), p, percent(p), p > mean) for up, p in chances.items())
    return diagram(BarsPart(_("How often the dealer busts, by up card"), tuple(bars)))


def _prices(lesson: CourseLesson, setup: Setup, text: str) -> Scene:
    """One hand, and what each choice wins or loses on average."""
    advice = _priced(Situation.parse(text), setup)
    hand, evs = advice.situation, sorted(advice.odds.evs.items(), key=lambda each: -each[1])
    bars = (
        DiagramBar(
            advice.label(a), ev, money(ev * setup.bet, signed=True, cents=True), a is advice.action
        )
        for a, ev in evs
    )
    groups = CardGroup(_("You"), hand.cards), CardGroup(_("Dealer"), (hand.up_card, None))
    heading = _("The average result of each choice, on a {bet} bet").format(bet=money(setup.bet))
    return diagram(cards_part(*groups), BarsPart(heading, tuple(bars)))


def _chart(lesson: CourseLesson, setup: Setup) -> Scene:
    chart, rules = chart_for(setup.rules), rules_of(lesson, setup)
    shown = {row for rule in rules for row in rule.rows}

    def cell(place: Place) -> tuple[str, str]:
        found = chart.cells[place]
        action = found.action if SURRENDER in lesson.rules else rule_play(found).action
        return action.label, action

    rows = tuple(
        (capitalised(row_name(m, row)), tuple(cell(Place(m, row, up)) for up in UP_CARDS))
        for m in Matrix
        for row in m.rows
        if (m, row) in shown
    )
    return diagram(GridPart(_("The dealer's up card"), tuple(map(value_label, UP_CARDS)), rows))


def _all_rules(lesson: CourseLesson, setup: Setup, part: int) -> Scene:
    rules = chart_rules(chart_for(setup.rules))[part * _RULES_ON_A_SLIDE :][:_RULES_ON_A_SLIDE]
    rows = tuple(
        (rule.hands, rule.words, money(worth, cents=True) if worth >= 0.005 else "–")
        for rule in rules
        for worth in [100 * setup.bet * rule.worth]
    )
    heading = _("Each rule, and what it saves in 100 rounds of {bet}").format(bet=money(setup.bet))
    return diagram(ListPart(heading, rows))


def _removal(lesson: CourseLesson, setup: Setup) -> Scene:
    effects = effects_of_removal(setup.rules)
    bars = (
        DiagramBar(value_label(value), effect, percent(effect, 2, signed=True), effect > 0)
        for value in UP_CARDS
        for effect in [effects[value - 1]]
    )
    return diagram(BarsPart(_("What you gain when one card leaves the shoe"), tuple(bars)))


def _tags(lesson: CourseLesson, setup: Setup) -> Scene:
    tags, rng = setup.counting.method.system.tags, Random(0)
    groups = [
        CardGroup(
            "", as_cards(tuple(v for v in UP_CARDS if tags[v - 1] == tag), rng), count_text(tag)
        )
        for tag in sorted(set(tags), reverse=True)
    ]
    half = len(groups) // 2
    return diagram(cards_part(*groups[:half]), cards_part(*groups[half:]))


def _running(lesson: CourseLesson, setup: Setup) -> Scene:
    tags, count, groups = setup.counting.method.system.tags, 0.0, []
    values = (5, 3, TEN, 8, 6, 4)
    for value, card in zip(values, as_cards(values, Random(0)), strict=True):
        count += tags[value - 1]
        groups.append(CardGroup(count_text(tags[value - 1]), (card,), count_text(count)))
    return diagram(cards_part(*groups))


def _tray(lesson: CourseLesson, setup: Setup, share: float) -> Scene:
    size = setup.rules.decks * DECK_SIZE
    left = decks_text(setup.rules.decks * (1 - share))
    return CountScene(tray=(round(size * share), size), facts=((_("Decks left"), left),))


def _division(lesson: CourseLesson, setup: Setup, *running: int) -> Scene:
    """Each running count, with two thirds and then one third of the shoe left."""
    method, size = setup.counting.method, setup.rules.decks * DECK_SIZE
    counts = (method.reading(each, size * thirds // 3) for each in running for thirds in (2, 1))
    parts = (
        FactsPart(
            (
                (_("Running count"), count_text(count.running)),
                (_("Decks left"), decks_text(count.decks)),
                (_("True count"), count_text(count.value)),
            )
        )
        for count in counts
    )
    return diagram(*parts)


def _edges(lesson: CourseLesson, setup: Setup) -> Scene:
    bars = (
        DiagramBar(count_text(row.count), row.edge, percent(row.edge, 1, signed=True), row.edge > 0)
        for row in setup.counting.plan().rows()
    )
    return diagram(BarsPart(_("Your edge at each count"), tuple(bars)))


def _ramp(lesson: CourseLesson, setup: Setup) -> Scene:
    ramp = setup.counting.plan().ramp
    least = min(map(ramp.bet, ramp.counts))
    bars = (
        DiagramBar(
            count_text(count), ramp.bet(count), money(ramp.bet(count)), ramp.bet(count) > least
        )
        for count in ramp.counts
    )
    return diagram(BarsPart(_("Your bet at each count"), tuple(bars)))


def _insurance(lesson: CourseLesson, setup: Setup) -> Scene:
    shoe = fresh_shoe(setup.rules.decks)
    tens = shoe[TEN - 1] / (sum(shoe) - 1)
    bars = (
        DiagramBar(_("In a fresh shoe"), tens, percent(tens, 1)),
        DiagramBar(_("Needed to break even"), 1 / 3, percent(1 / 3, 1), True),
    )
    dealer = CardGroup(_("Dealer"), (*as_cards((1,), Random(0)), None))
    return diagram(cards_part(dealer), BarsPart(_("The chance of a ten under the ace"), bars))


def _index_rows(lesson: CourseLesson, setup: Setup) -> tuple[tuple[str, str, str], ...]:
    indices = indexed_chart(setup.rules, setup.counting.method).indices
    own = [index for index in indices if measured_by(index.lesson) is lesson] or indices
    return tuple((index.title, index.words, "") for index in own)


def _indices(lesson: CourseLesson, setup: Setup) -> Scene:
    return diagram(ListPart(_("Your index plays"), _index_rows(lesson, setup)))


def _index_list(name: str, setup: Setup) -> str:
    rows = _index_rows(lesson_named(name), setup)
    return "  ·  ".join(_("{hands}: {rule}").format(hands=row[0], rule=row[1]) for row in rows)


def _tag_list(setup: Setup) -> str:
    tags = setup.counting.method.system.tags
    return "  ·  ".join(
        _("{tag} for {cards}").format(
            tag=count_text(tag),
            cards=listed(value_label(v) for v in UP_CARDS if tags[v - 1] == tag),
        )
        for tag in sorted(set(tags), reverse=True)
    )


def _insurance_index(setup: Setup) -> str:
    index = indexed_chart(setup.rules, setup.counting.method).index(None, Action.INSURE)
    if index is None:
        return _("Your set of indices has none for insurance, so never take it.")
    return _("Take insurance at a count of {count} or more.").format(
        count=count_text(index.threshold)
    )


def _exam(lesson: CourseLesson, setup: Setup) -> Scene:
    from trainer.practice.blackjack.exam_report import ExamPart

    table = CardGroup("", as_cards((TEN, 4, 7, 2, 1, TEN, 5), Random(0)))
    marks = tuple((part.label, percent(part.pass_mark)) for part in ExamPart)
    return diagram(cards_part(table), FactsPart(marks))


def _soft_17(setup: Setup) -> str:
    if setup.rules.hit_soft_17:
        return _("At your table, the dealer also draws on a soft 17.")
    return _("At your table, the dealer stops on a soft 17 too.")


PICTURES: dict[str, Callable[..., Scene]] = {
    "dealer-busts": _busts,
    "prices": _prices,
    "chart": _chart,
    "all-rules": _all_rules,
    "removal": _removal,
    "tags": _tags,
    "running": _running,
    "tray": _tray,
    "division": _division,
    "edges": _edges,
    "ramp": _ramp,
    "insurance": _insurance,
    "indices": _indices,
    "exam": _exam,
}
FIGURES: dict[str, Callable[[Setup], str]] = {
    "bet": lambda setup: money(setup.bet),
    "blackjack_win": lambda setup: money(float(setup.bet * setup.rules.payout.ratio)),
    "soft_17": _soft_17,
    "busts_with_6": lambda setup: percent(_dealer_busts(6, setup)),
    "busts_with_10": lambda setup: percent(_dealer_busts(TEN, setup)),
    "twelve_busts": lambda setup: percent(
        _priced(plain_situation((8, 4), 3), setup).odds.bust_chance
    ),
    "tens": lambda setup: percent(fresh_shoe(1)[TEN - 1] / DECK_SIZE),
    "edge": lambda setup: percent(chart_for(setup.rules).basic_ev, 2, signed=True),
    "rules": lambda setup: number(len(chart_rules(chart_for(setup.rules))), 0),
    "system": lambda setup: setup.counting.method.system.name,
    "first_count": lambda setup: count_text(
        setup.counting.method.system.initial_count(setup.rules.decks)
    ),
    "rounding": lambda setup: setup.counting.method.division.rule,
    "ramp": lambda setup: setup.counting.plan().ramp.words(money),
    "bankroll": lambda setup: money(setup.counting.bankroll),
    "tags": _tag_list,
    "decks": lambda setup: str(setup.rules.decks),
    "standing_indices": partial(_index_list, "standing-indices"),
    "doubling_indices": partial(_index_list, "doubling-indices"),
    "insurance_index": _insurance_index,
}
