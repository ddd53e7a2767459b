"""`trainer blackjack …`"""

import argparse
from dataclasses import replace
from pathlib import Path

from trainer.blackjack.counting.count import ALL_INDICES, Count
from trainer.blackjack.counting.systems import DECK_SIZE, parse_signed
from trainer.blackjack.evaluation.evaluate import DecisionPoint, Evaluation, Standard, evaluate
from trainer.blackjack.game.composition import Composition, fresh_shoe, parse_composition, without
from trainer.blackjack.game.hand import ACE, UP_CARDS, parse_ranks, value_label, values_of
from trainer.blackjack.game.rules import Doubling, Payout, Rules, Surrender
from trainer.blackjack.game.situation import Action, Situation, Stage, opening_stage
from trainer.blackjack.strategy.chart import Chart, Matrix, Place
from trainer.blackjack.strategy.odds import DEALER_TOTALS
from trainer.cli import counting, simulation
from trainer.cli.command import Commands, Report, add_command, add_group
from trainer.cli.layout import columns, padded
from trainer.cli.parser import Parser, keyword
from trainer.core.errors import ImpossibleInputError, MalformedInputError
from trainer.core.formatting import clauses, number, percent, sentences, series
from trainer.core.words import _, pgettext

_MATRIX_NAMES = {
    Matrix.HARD: pgettext("chart", "Hard"),
    Matrix.SOFT: pgettext("chart", "Soft"),
    Matrix.PAIR: pgettext("chart", "Pair"),
}


def add_commands(commands: Commands) -> None:
    group = add_group(commands, "blackjack", _("exact blackjack analysis"))
    hand = add_command(group, "hand", _("the EV of each legal action for one hand"), _hand)
    hand.add_argument(
        "cards", nargs="+", metavar="CARD", help=_("your cards: A, 2 to 10, J, Q or K")
    )
    hand.add_argument("--up", required=True, metavar="CARD", help=_("the dealer's up card"))
    hand.add_argument(
        "--true-count", metavar="N", help=_("also give a counter's play at this count")
    )
    counting.add_flags(hand, "computed")
    edge = add_command(group, "edge", _("the EV before the deal"), _edge)
    chart = add_command(group, "chart", _("the three basic strategy matrices"), _chart)
    for parser in (hand, edge, chart):
        add_rule_flags(parser)
        parser.add_argument(
            "--shoe",
            metavar="COUNTS",
            help=_("the counts of A,2,...,9,ten before anything is dealt"),
        )
    simulate = add_command(
        group,
        "simulate",
        _("play many rounds, flat or by a count"),
        lambda options: simulation.run(options, rules_from(options)),
    )
    simulation.add_flags(simulate)
    indices = add_command(
        group,
        "indices",
        _("a set of index plays, and what each is worth"),
        lambda options: counting.run(options, rules_from(options)),
    )
    counting.add_flags(indices, "computed")
    indices.add_argument("--export", type=Path, metavar="FILE", help=_("also save the set as CSV"))
    for parser in (simulate, indices):
        add_rule_flags(parser)


def add_rule_flags(parser: Parser) -> None:
    usual, group = Rules(), parser.add_argument_group(_("rules"))
    group.add_argument("--decks", type=int, default=usual.decks, metavar="N", help=_("1 to 8 (6)"))
    soft_17 = group.add_mutually_exclusive_group()
    soft_17.add_argument("--s17", action="store_true", help=_("dealer stands on soft 17 (default)"))
    soft_17.add_argument("--h17", action="store_true", help=_("dealer hits soft 17"))
    group.add_argument(
        "--das", action=argparse.BooleanOptionalAction, default=True, help=_("double after a split")
    )
    for flag, default, meaning in (
        (
            "--surrender",
            usual.surrender,
            _("early-ten is early against a ten, late against an ace"),
        ),
        ("--double", usual.double, _("the hands that may double")),
        ("--payout", usual.payout, _("what a blackjack pays")),
    ):
        group.add_argument(
            flag,
            type=keyword,
            choices=[choice.value for choice in type(default)],
            default=default.value,
            help=_("{meaning} ({default})").format(meaning=meaning, default=default),
        )
    group.add_argument(
        "--max-hands",
        type=int,
        default=usual.max_hands,
        metavar="N",
        help=_("1 to 4 split hands (4)"),
    )
    group.add_argument("--resplit-aces", action="store_true", help=_("aces may be split again"))
    group.add_argument("--hit-split-aces", action="store_true", help=_("split aces may draw"))
    group.add_argument("--no-peek", action="store_true", help=_("European: no hole card"))


def rules_from(options: argparse.Namespace) -> Rules:
    return Rules(
        decks=options.decks,
        hit_soft_17=options.h17,
        double=Doubling(options.double),
        double_after_split=options.das,
        max_hands=options.max_hands,
        resplit_aces=options.resplit_aces,
        hit_split_aces=options.hit_split_aces,
        surrender=Surrender(options.surrender),
        peek=not options.no_peek,
        payout=Payout(options.payout),
    )


def _game(options: argparse.Namespace) -> tuple[Rules, Composition, str]:
    """The rules, the shoe, and both in words."""
    rules = rules_from(options)
    decks, *phrases = rules.phrases()
    if options.shoe is None:
        return rules, fresh_shoe(rules.decks), clauses(decks, *phrases)
    shoe = parse_composition(options.shoe)
    return rules, shoe, clauses(_("A shoe of {count:,} cards").format(count=sum(shoe)), *phrases)


def _hand(options: argparse.Namespace) -> Report:
    rules, shoe, game = _game(options)
    cards, up_cards = parse_ranks(" ".join(options.cards)), parse_ranks(options.up)
    if len(up_cards) != 1:
        raise MalformedInputError(_("--up takes one card: the dealer's up card."))
    stage = opening_stage(cards, up_cards[0], rules)
    unseen = without(shoe, values_of(cards + up_cards))
    situation = Situation(cards, up_cards[0], stage, unseen=unseen)

    counted = _counters_play(options, situation, rules)
    if not situation.shoe_will_last(rules):
        raise ImpossibleInputError(
            _("The shoe is too small: it could run out before the hand ends.")
        )

    from trainer.blackjack.engine.decision import evs_before_peek

    evaluation = evaluate(DecisionPoint(situation, rules, Standard.EXACT))
    odds = evaluation.odds
    evs, why = dict(odds.evs), evaluation.explanation().priced_text
    before_peek = stage is Stage.EARLY_SURRENDER
    if before_peek:
        evs = evs_before_peek(situation, rules) | {Action.SURRENDER: evs[Action.SURRENDER]}
    best = max(evs, key=evs.__getitem__)
    dealer = dict(zip(map(str, DEALER_TOTALS), odds.dealer.totals, strict=True))
    dealer |= {"blackjack": odds.dealer.blackjack, "bust": odds.dealer.bust}
    rows = [[a.label, number(ev, 6, signed=True), _("best") * (a is best)] for a, ev in evs.items()]
    heading = clauses(situation.title(), _("before the dealer checks for blackjack") * before_peek)
    names = {"blackjack": _("blackjack"), "bust": _("bust")}
    ends = series(
        f"{names.get(end, end)} {percent(chance, 1)}" for end, chance in dealer.items() if chance
    )
    dealer_ends = _("The dealer ends on: {ends}").format(ends=ends)
    table = columns([[_("Action"), _("EV per bet"), ""], *rows], "<><")
    data = {"ev": evs, "best": best, "dealer": dealer, "before_peek": before_peek, "why": why}
    return Report(
        data | counted.data,
        f"{heading}\n{game}\n\n{table}\n\n{dealer_ends}\n{why}{counted.text}",
    )


def _counters_play(options: argparse.Namespace, situation: Situation, rules: Rules) -> Report:
    if options.true_count is None:
        counting.refuse_flags(options, "--true-count")
        return Report({}, "")
    method, exact = (
        counting.method_from(options, ALL_INDICES),
        parse_signed(options.true_count, _("The true count")),
    )
    # Over one deck, the running count is the true count. An unbalanced one is taken in mid-shoe.
    cards = DECK_SIZE if method.system.is_balanced else rules.decks * DECK_SIZE // 2
    count = Count(method.system, exact, cards, method.division)

    def decide(stage: Stage) -> Evaluation:
        hand = replace(situation, stage=stage, unseen=None)
        return evaluate(DecisionPoint(hand, rules, Standard.INDICES, method, count))

    play = decide(situation.stage)
    if play.action is Action.PLAY_ON:
        play = decide(Stage.PLAY)
    data: dict[str, object] = {"play": play.action, "true_count": count.value}
    text = _("The counter's play: {play}.").format(play=play.action.label)
    if situation.up == ACE:
        data["insurance"] = decide(Stage.INSURANCE).action is Action.INSURE
        text = sentences(
            text, _("Take insurance first.") if data["insurance"] else _("Take no insurance.")
        )
    return Report(data, f"\n\n{play.count_note()}\n{text}")


def _analysis(options: argparse.Namespace) -> tuple[Chart, str]:
    rules, shoe, game = _game(options)

    from trainer.blackjack.engine.strategy import analyse_shoe

    return analyse_shoe(shoe, rules), game


def _edge(options: argparse.Namespace) -> Report:
    chart, game = _analysis(options)
    rows = [
        [_("Playing by"), _("Your EV per bet")],
        [_("the exact cards"), percent(chart.optimal_ev, 4, signed=True)],
        [_("the chart"), percent(chart.basic_ev, 4, signed=True)],
    ]
    data: dict[str, object] = {"optimal": chart.optimal_ev, "basic": chart.basic_ev}
    return Report(data, f"{game}\n\n{columns(rows, '<>')}")


def _chart(options: argparse.Namespace) -> Report:
    chart, game = _analysis(options)

    def code(place: Place) -> str:
        return chart.cells[place].code if place in chart.cells else "-"

    data: dict[str, object] = {}
    blocks = [game]
    for matrix in Matrix:
        codes = {
            row: {value_label(up): code(Place(matrix, row, up)) for up in UP_CARDS}
            for row in matrix.rows
        }
        data[matrix] = {value_label(row): cells for row, cells in codes.items()}
        header = [
            padded(_MATRIX_NAMES[matrix], "<", 5),
            *(value_label(up).ljust(2) for up in UP_CARDS),
        ]
        body = [[matrix.row_label(row), *cells.values()] for row, cells in codes.items()]
        blocks.append(columns([header, *body], "<" * len(header)))
    blocks.append(
        _(
            "H hit, S stand, P split, D double, R surrender.\nA second letter is the play "
            "when the first is not allowed."
        )
    )
    return Report(data, "\n\n".join(blocks))
