"""`trainer poker advise` and `trainer poker review`"""

import argparse
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.cli.command import Commands, Report, add_command, terminal_progress
from trainer.cli.histories import printable, read_text, skips_data, skips_text
from trainer.cli.layout import columns
from trainer.cli.table_flags import RAKES, add_table_flags, table_rake, table_turn
from trainer.core.cards import cards_text, parse_cards
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import mid_sentence, number, percent, series
from trainer.core.grades import Grade
from trainer.core.numbers import parse_count
from trainer.core.words import _, pgettext

if TYPE_CHECKING:
    from trainer.analysis.hand_review import ReviewedDecision
    from trainer.poker.evaluation.result import Evaluation, PricedPlay

_PLACES = 4
_MISSES_SHOWN = 30
_STREETS = _("preflop"), _("flop"), pgettext("street", "turn"), _("river")
_BASES = {
    "equilibrium": _(
        "These prices are from a solve. A play within {tolerance} bb of the best is right."
    ),
    "model": _(
        "These prices are against a model. A play within {tolerance} bb of the best is right."
    ),
}


def add_commands(group: Commands) -> None:
    advise = add_command(
        group, "advise", _("the price of each play at a hold'em decision"), _advise
    )
    advise.add_argument("hand", nargs="+", metavar="HAND", help=_("your two cards, such as AhKh"))
    add_table_flags(advise)
    advise.add_argument("--play", metavar="PLAY", help=_("also grade this play, such as c or r4"))

    summary = _("price every decision of yours in hand histories; stores nothing")
    review = add_command(group, "review", summary, _review)
    review.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help=_("a file, a folder or a zip archive")
    )
    review.add_argument(
        "--player", type=str, metavar="NAME", help=_("default: whoever the files were dealt to")
    )
    review.add_argument("--rake", choices=RAKES, help=_("default: as each hand suggests"))
    review.add_argument("--threads", metavar="N", help=_("default: one for each core"))


def _option_data(evaluation: "Evaluation", option: "PricedPlay") -> dict[str, object]:
    return {
        "play": option.id,
        "ev": round(option.ev, _PLACES) + 0.0,
        "frequency": round(option.frequency, _PLACES),
        "cost": round(evaluation.cost(option.play), _PLACES),
        "grade": evaluation.grade(option.play).value,
    }


def _evaluation_data(evaluation: "Evaluation") -> dict[str, object]:
    return {
        "options": [_option_data(evaluation, option) for option in evaluation.options],
        "best": evaluation.best.id,
        "tolerance": round(evaluation.tolerance, _PLACES),
        "basis": evaluation.basis.value,
    }


def _advise(options: argparse.Namespace) -> Report:
    from trainer.poker.game.action_text import parse_play

    if not (cards := parse_cards(" ".join(options.hand))):
        raise ImpossibleInputError(_("A hold'em hand is two cards, not 0."))
    turn = table_turn(options, cards)
    played = None if options.play is None else parse_play(turn, options.play)

    from trainer.poker.evaluation.evaluate import evaluate
    from trainer.poker.evaluation.point import DecisionPoint
    from trainer.questions.poker.reasons import explain

    point = DecisionPoint(turn, table_rake(options))
    evaluation = evaluate(point, played)
    facts, why = evaluation.facts, explain(point, evaluation, played or evaluation.best.id)
    data = _evaluation_data(evaluation)
    data |= {"why": why, "pot": facts.pot, "to_call": facts.to_call, "equity": facts.equity}
    notes = {evaluation.best.id: [_("best")]}
    if played:
        data["played"] = _option_data(evaluation, evaluation.option(played))
        notes.setdefault(evaluation.option(played).id, []).append(pgettext("by you", "played"))
    rows = [[pgettext("noun", "Play"), "EV (bb)", _("How often"), _("Cost"), _("Grade"), ""]] + [
        [
            option.id,
            number(option.ev, signed=True),
            percent(option.frequency),
            number(evaluation.cost(option.play)),
            mid_sentence(evaluation.grade(option.play).label),
            series(notes.get(option.id, [])),
        ]
        for option in evaluation.options
    ]
    basis = _BASES[evaluation.basis].format(tolerance=number(evaluation.tolerance))
    return Report(data, "\n\n".join([columns(rows, "<>>><<"), why, basis]))


def _decision_data(decision: "ReviewedDecision") -> dict[str, object]:
    from trainer.poker.game.action_text import actions_text, play_text

    turn, evaluation = decision.turn, decision.evaluation
    data: dict[str, object] = {
        "hand": decision.hand_id,
        "street": turn.state.street.name.lower(),
        "cards": cards_text(turn.cards),
        "actions": actions_text(turn.state),
        "play": play_text(turn, decision.play),
    }
    if evaluation is None:
        data |= {"cost": None, "grade": None, "basis": None, "options": []}
        return data | {"reason": decision.reason}
    played = _option_data(evaluation, evaluation.option(decision.play))
    return data | played | _evaluation_data(evaluation)


def _review(options: argparse.Namespace) -> Report:
    from trainer.analysis.hand_review import review_hands

    threads = (
        None if options.threads is None else parse_count(options.threads, _("The thread count"))
    )
    if threads == 0:
        raise ImpossibleInputError(_("The thread count is at least 1."))
    with terminal_progress() as progress:
        review = review_hands(
            options.paths,
            options.player,
            rake=RAKES.get(options.rake),
            threads=threads,
            progress=progress,
        )
    data: dict[str, object] = {
        "hands": review.hands,
        "decisions": [_decision_data(decision) for decision in review.decisions],
        "skipped": skips_data(review.skipped),
    }
    lines = [read_text(review.hands, review.skipped)]
    if review.decisions:
        lines += ["", _totals(review.decisions), *_costliest(review.decisions)]
    elif review.hands and options.player is None:
        lines.append(_("The files show no decisions of their owner: name a player with --player."))
    unpriced = Counter(each.reason for each in review.decisions if each.reason)
    if unpriced:
        rows = [[f"  {count:,}", reason] for reason, count in unpriced.most_common()]
        lines += ["", _("Not priced:"), columns(rows, "><")]
    return Report(data, "\n".join(lines + skips_text(review.skipped)))


def _totals(decisions: list["ReviewedDecision"]) -> str:
    grades = (Grade.RIGHT, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
    rows = [[_("Street"), _("Priced"), *(grade.label for grade in grades), _("Cost (bb)")]]
    for street in sorted({each.turn.state.street for each in decisions}):
        priced = [
            (each.evaluation.grade(each.play), each.evaluation.cost(each.play))
            for each in decisions
            if each.evaluation and each.turn.state.street is street
        ]
        counts = Counter(grade for grade, _cost in priced)
        figures = [f"{count:,}" for count in (len(priced), *(counts[grade] for grade in grades))]
        rows.append([_STREETS[street], *figures, number(sum(cost for _grade, cost in priced))])
    return columns(rows, "<>>>>>>")


def _costliest(decisions: list["ReviewedDecision"]) -> list[str]:
    from trainer.poker.game.action_text import actions_text

    priced = [(each.evaluation, each) for each in decisions if each.evaluation]
    priced.sort(key=lambda pair: -pair[0].cost(pair[1].play))
    rows = [
        [
            printable(each.hand_id),
            cards_text(each.turn.cards),
            evaluation.option(each.play).id,
            evaluation.best.id,
            number(evaluation.cost(each.play)),
            mid_sentence(evaluation.grade(each.play).label),
            actions_text(each.turn.state),
        ]
        for evaluation, each in priced[:_MISSES_SHOWN]
        if evaluation.cost(each.play)
    ]
    heading = [
        pgettext("its number", "Hand"),
        _("Cards"),
        _("You played"),
        _("Best"),
        _("Cost"),
        _("Grade"),
        pgettext("these plays", "After"),
    ]
    return ["", _("The costliest misses:"), columns([heading, *rows], "<<<<><<")] if rows else []
