"""Why one size of bet or raise earns less than another."""

from trainer.core.formatting import big_blinds, percent
from trainer.core.words import _
from trainer.poker.evaluation.result import PricedPlay
from trainer.questions.poker.reasons.figures import ReasonFigures

FOR_VALUE = 0.52
"""The equity, when called, from which a bet is for value."""
CLEARLY = 0.04
"""The least gap between two shares that a reason leans on."""


def is_for_value(bet: PricedPlay) -> bool:
    called = bet.response.equity_called if bet.response else None
    return called is not None and called >= FOR_VALUE


def wrong_size(figures: ReasonFigures, made: PricedPlay, best: PricedPlay) -> str:
    mine, other, is_bigger = made.response, best.response, made.play.to > best.play.to
    words = {"best": figures.name(best), "best_risk": big_blinds(figures.risk(best))}
    template = _("{play} is too much: it risks {risk} to win {pot}.")
    if not is_bigger:
        template = _("{play} is too little: it gives them a cheap price.")
    if not mine or not other:
        return figures.say(template, made, **words)
    words["best_folds"] = percent(other.folds)
    more_folds = mine.folds - other.folds
    if is_bigger and is_for_value(best) and more_folds >= CLEARLY:
        template = _(
            "{play} drives out the worse hands that would have paid you: they fold {folds} of "
            "the time, against {best_folds} for the smaller size."
        )
    elif is_bigger and mine.equity_called is not None and mine.equity_called < 0.5:
        template = _(
            "{play} is too much: it risks {risk} to win {pot}, and you have {called} equity "
            "against the hands that call it."
        )
    elif is_bigger and abs(more_folds) < CLEARLY and mine.equity_called is None:
        template = _("{play} risks more, and gets hardly any more folds for it.")
    elif is_bigger and more_folds >= CLEARLY and figures.is_overbet(made):
        template = _(
            "{play} is too much: it risks {risk} to win {pot}, and {folds} of the time that "
            "small pot is all that it wins."
        )
    elif not is_bigger and is_for_value(best):
        template = _("{play} is too little: worse hands would have paid more.")
    elif not is_bigger and more_folds <= -CLEARLY and (figures.equity or 0) < 0.6:
        template = _(
            "{play} is too little to move them: they fold {folds} of the time, against "
            "{best_folds} for the larger size."
        )
    return figures.say(template, made, **words)
