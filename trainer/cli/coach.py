"""`trainer poker advise` and `trainer poker review`"""

import argparse
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.cli.command import Commands, Report, add_command, columns, terminal_progress
from trainer.cli.histories import printable, skips_data, skips_text
from trainer.cli.table_flags import RAKES, add_table_flags, table_rake, table_turn
from trainer.core.cards import cards_text, parse_cards
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import counted, number, percent
from trainer.core.grades import Grade
from trainer.core.numbers import parse_count

if TYPE_CHECKING:
    from trainer.analysis.hand_review import ReviewedDecision
    from trainer.poker.evaluation.result import Evaluation, PricedPlay

_PLACES = 4
_MISSES_SHOWN = 30
_BASES = {
    "equilibrium": "These prices are from a solve. A play within {} bb of the best is right.",
    "model": "These prices are against a model. A play within {} bb of the best is right.",
}


def add_commands(group: Commands) -> None:
    advise = add_command(group, "advise", "the price of each play at a hold'em decision", _advise)
    advise.add_argument("hand", nargs="+", metavar="HAND", help="your two cards, such as AhKh")
    add_table_flags(advise)
    advise.add_argument("--play", metavar="PLAY", help="also grade this play, such as c or r4")

    summary = "price every decision of yours in hand histories; stores nothing"
    review = add_command(group, "review", summary, _review)
    review.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a file, a folder or a zip archive"
    )
    review.add_argument("--player", metavar="NAME", help="default: whoever the files were dealt to")
    review.add_argument("--rake", choices=RAKES, help="default: as each hand suggests")
    review.add_argument("--threads", metavar="N", help="default: one for each core")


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
        raise ImpossibleInputError("A hold'em hand is two cards, not 0.")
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
    notes = {evaluation.best.id: ["best"]}
    if played:
        data["played"] = _option_data(evaluation, evaluation.option(played))
        notes.setdefault(evaluation.option(played).id, []).append("played")
    rows = [["Play", "EV (bb)", "How often", "Cost", "Grade", ""]] + [
        [
            option.id,
            number(option.ev, signed=True),
            percent(option.frequency),
            number(evaluation.cost(option.play)),
            evaluation.grade(option.play).value,
            ", ".join(notes.get(option.id, [])),
        ]
        for option in evaluation.options
    ]
    basis = _BASES[evaluation.basis].format(number(evaluation.tolerance))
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

    threads = None if options.threads is None else parse_count(options.threads, "The thread count")
    if threads == 0:
        raise ImpossibleInputError("The thread count is at least 1.")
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
    lines = [f"{counted(review.hands, 'hand')} read, {len(review.skipped):,} skipped."]
    if review.decisions:
        lines += ["", _totals(review.decisions), *_costliest(review.decisions)]
    elif review.hands and options.player is None:
        lines.append("The files show no decisions of their owner: name a player with --player.")
    unpriced = Counter(each.reason for each in review.decisions if each.reason)
    if unpriced:
        rows = [[f"  {count:,}", reason] for reason, count in unpriced.most_common()]
        lines += ["", "Not priced:", columns(rows, "><")]
    return Report(data, "\n".join(lines + skips_text(review.skipped)))


def _totals(decisions: list["ReviewedDecision"]) -> str:
    grades = (Grade.RIGHT, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
    rows = [["Street", "Priced", *(grade.value.capitalize() for grade in grades), "Cost (bb)"]]
    for street in sorted({each.turn.state.street for each in decisions}):
        priced = [
            (each.evaluation.grade(each.play), each.evaluation.cost(each.play))
            for each in decisions
            if each.evaluation and each.turn.state.street is street
        ]
        counts = Counter(grade for grade, _ in priced)
        figures = [f"{count:,}" for count in (len(priced), *(counts[grade] for grade in grades))]
        rows.append([street.name.lower(), *figures, number(sum(cost for _, cost in priced))])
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
            evaluation.grade(each.play).value,
            actions_text(each.turn.state),
        ]
        for evaluation, each in priced[:_MISSES_SHOWN]
        if evaluation.cost(each.play)
    ]
    heading = ["Hand", "Cards", "Played", "Best", "Cost", "Grade", "After"]
    return ["", "The costliest misses:", columns([heading, *rows], "<<<<><<")] if rows else []
