"""Puts a reason together: the hand, why the play made loses, why the best wins, and how close."""

from trainer.core.formatting import big_blinds, listed, percent, sentences
from trainer.core.words import _
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import IN_THE_MIX, Basis, Evaluation, PricedPlay
from trainer.poker.game.hand_record import Move
from trainer.poker.game.situations import BettingSituation
from trainer.poker.game.turn import Play
from trainer.questions.poker.reasons import after_flop, before_flop
from trainer.questions.poker.reasons.figures import ReasonFigures


def explain(point: DecisionPoint, evaluation: Evaluation, played: Play | str | None = None) -> str:
    """`played` is a play or its id. Without one, the reason is a hint."""
    figures, advised = ReasonFigures(point, evaluation), evaluation.advised
    street = after_flop if point.turn.state.board else before_flop
    made = evaluation.option(played) if played else advised
    said = [street.holding_words(figures)]
    if point.turn.is_free_fold(made.play):
        said.append(_("A check costs nothing, and a fold gives up your share of the pot."))
        said += street.right_words(figures, advised)
    elif evaluation.cost(made.id):
        said += street.miss_words(figures, made, advised)
    else:
        has_a_case = made.frequency >= IN_THE_MIX or made is evaluation.best
        said += street.right_words(figures, made if has_a_case else advised)
        said.append(_closeness(figures, made) if has_a_case else _forgiven(figures, made))
    if evaluation.basis is Basis.MODEL:
        said.append(_("These figures are a model's estimate."))
    return sentences(*said)


def _forgiven(figures: ReasonFigures, made: PricedPlay) -> str:
    advised = figures.evaluation.advised
    if made.play.move is advised.play.move and not figures.is_overbet(made):
        return figures.say(_("{play} is right too: the size matters little here."), made)
    if made.ev >= advised.ev:
        return figures.say(_("{play} is seldom played here, but it is worth as much."), made)
    return figures.say(_("{play} gives up too little to count as a miss."), made)


def _closeness(figures: ReasonFigures, made: PricedPlay) -> str:
    evaluation = figures.evaluation
    shares = {
        option.play.move: evaluation.share_of(option.play.move) for option in evaluation.options
    }
    mix = sorted((move for move in shares if shares[move] >= IN_THE_MIX), key=lambda m: -shares[m])
    if len(mix) > 1 and made.play.move in mix:
        part = _("{play} ({share})")
        plays = listed(
            part.format(play=figures.move_name(m), share=percent(shares[m])) for m in mix
        )
        return figures.say(_("It is close, so this hand mixes {plays}."), plays=plays)
    near = [
        option
        for option in evaluation.options
        if option.play.move is not made.play.move
        and (made.ev - option.ev <= evaluation.tolerance / 2 or option is evaluation.advised)
        and (option.frequency >= IN_THE_MIX or not _is_bad_habit(figures, option))
    ]
    if not near:
        return ""
    return figures.say(
        _("It is close: {play} is worth about as much."),
        max(near, key=lambda o: (o.frequency, o.ev)),
    )


def _is_bad_habit(figures: ReasonFigures, option: PricedPlay) -> bool:
    """Not one to suggest where the solution does without it."""
    is_limp = figures.situation is BettingSituation.FIRST_IN and option.play.move is Move.CALL
    return is_limp or figures.is_overbet(option) or figures.is_all_in(option)


def assumptions(point: DecisionPoint, evaluation: Evaluation) -> str:
    """What the prices rest on."""
    tolerance = big_blinds(evaluation.tolerance)
    said = [
        ""  # the reason has said so
        if evaluation.basis is Basis.MODEL
        else _("Priced against opponents who play a solved strategy."),
        _(
            "An EV is the average gain from here on, and a gap of {tolerance} or less is no miss."
        ).format(tolerance=tolerance),
    ]
    if evaluation.facts.is_off_chart:
        said.append(_("It is an estimate for these sizes and stacks."))
    if point.is_tournament:
        said.append(_("This tournament hand is priced in chips, not in prize money."))
    elif point.rake.share:
        said.append(_("The rake is counted."))
    return sentences(*said)
