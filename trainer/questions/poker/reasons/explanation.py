"""Puts a reason together: the hand, why the play made loses, why the best wins, and how close."""

from trainer.core.formatting import big_blinds, listed, percent
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import IN_THE_MIX, Basis, Evaluation, PricedPlay
from trainer.poker.game.turn import Play
from trainer.questions.poker.reasons import after_flop, before_flop
from trainer.questions.poker.reasons.figures import ReasonFigures


def explain(point: DecisionPoint, evaluation: Evaluation, played: Play | str | None = None) -> str:
    """`played` is a play or its id. Without one, the reason is a hint."""
    figures, best = ReasonFigures(point, evaluation), evaluation.best
    street = after_flop if point.turn.state.board else before_flop
    made = evaluation.option(played) if played else best
    sentences = [street.holding_words(figures)]
    if evaluation.cost(made.id):
        sentences += street.miss_words(figures, made, best)
    else:
        sentences += street.right_words(figures, made if made.frequency >= IN_THE_MIX else best)
        sentences.append(_closeness(figures, made))
    if evaluation.basis is Basis.MODEL:
        sentences.append("These figures are a model's estimate.")
    return " ".join(filter(None, sentences))


def _closeness(figures: ReasonFigures, made: PricedPlay) -> str:
    evaluation = figures.evaluation
    best, options = evaluation.best, evaluation.options
    mix = sorted((o for o in options if o.frequency >= IN_THE_MIX), key=lambda o: -o.frequency)
    if len(mix) > 1 and made in mix and evaluation.basis is Basis.EQUILIBRIUM:
        plays = listed([f"{figures.name(each)} ({percent(each.frequency)})" for each in mix])
        return figures.say("It is close: best play mixes {plays}.", plays=plays)
    if made is not best:
        return figures.say(
            "{play} earns nearly as much as {best}, so it is right too.",
            made,
            best=figures.name(best),
        )
    others = [o for o in options if o.play.move is not best.play.move and not evaluation.cost(o.id)]
    if not others:
        return ""
    return figures.say("It is close: {play} is right too.", max(others, key=lambda o: o.ev))


def assumptions(point: DecisionPoint, evaluation: Evaluation) -> str:
    """What the prices rest on."""
    tolerance = big_blinds(evaluation.tolerance)
    sentences = [
        "Priced against a model of these players."
        if evaluation.basis is Basis.MODEL
        else "Priced against opponents who play a solved strategy.",
        "An EV is the average gain from here on.",
        f"Any play within {tolerance} of the best is right.",
    ]
    if evaluation.facts.is_off_chart:
        sentences.append("It is an estimate for these sizes and stacks.")
    if point.is_tournament:
        sentences.append("This tournament hand is priced in chips, not in prize money.")
    elif point.rake.share:
        sentences.append("The rake is counted.")
    return " ".join(sentences)
