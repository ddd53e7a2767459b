"""The figures of a bet, from the caller's side and from the bettor's."""

from math import isfinite

from trainer.analysis.study.sheet import Figure, ev_tone
from trainer.core.formatting import amount, percent, sentences
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.poker.audit.odds import BetOdds, PotOdds

USUAL_FOLD_CHANCE = 0.4


def ev_figure(odds: PotOdds, equity: float) -> Figure:
    if not odds.call:
        return Figure(
            _("EV of calling"),
            pgettext("a call", "free"),
            _("nothing to call"),
            define("Expected value"),
        )
    ev, note = (
        odds.ev(equity),
        _("you need {break_even}").format(break_even=percent(odds.break_even, 1)),
    )
    return Figure(
        _("EV of calling"), amount(ev, signed=True), note, define("Expected value"), ev_tone(ev)
    )


def caller_figures(
    odds: PotOdds, equity: float | None, *, settled: bool = False
) -> tuple[Figure, ...]:
    ratio = (
        _("{ratio} to 1").format(ratio=amount(odds.ratio))
        if odds.call
        else pgettext("a call", "free")
    )
    staked = _("{pot} for {call}").format(pot=amount(odds.pot), call=amount(odds.call))
    figures = (
        Figure(_("Pot odds"), ratio, staked, define("Pot odds")),
        Figure(
            _("Break-even"), percent(odds.break_even, 1), _("equity"), define("Break-even equity")
        ),
    )
    if equity is None:
        return figures
    largest, bet = odds.largest_call(equity), odds.largest_bet(equity)
    implied = odds.implied_needed(equity)
    pot, before = amount(odds.pot), amount(odds.pot - odds.call)
    about_largest = sentences(
        _("The call that breaks even for this pot of {pot}, which includes their bet.").format(
            pot=pot
        ),
        _(
            "A different bet changes the pot too: into the {before} before it, you could call a "
            "bet of up to {bet}."
        ).format(before=before, bet=amount(bet))
        if isfinite(bet)
        else _(
            "A different bet changes the pot too: into the {before} before it, you could call "
            "any bet."
        ).format(before=before),
    )
    most, this_pot = (
        amount(largest) if largest < odds.pot else pgettext("largest call", "any"),
        _("pot of {pot}").format(pot=pot),
    )
    needed = (
        pgettext("implied odds needed", "none")
        if not implied
        else amount(implied)
        if isfinite(implied)
        else _("hopeless")
    )
    needed, when = ("–", _("no more betting")) if settled else (needed, _("needed later"))
    return (
        *figures,
        Figure(_("Largest call"), most, this_pot, about_largest),
        Figure(_("Implied odds"), needed, when, define("Implied odds")),
    )


def bettor_figures(odds: PotOdds, equity: float | None, fold_chance: float) -> tuple[Figure, ...]:
    """The same bet made by you, taking the call as the whole bet."""
    if not 0 < odds.call < odds.pot:
        return ()
    bet = BetOdds(odds.pot - odds.call, odds.call)
    about_bluff = _("How often a bet with a hand that never wins needs a fold to break even.")
    figures = (
        Figure(
            _("Bluff needs"),
            percent(bet.bluff_must_work),
            pgettext("what a bluff needs", "folds"),
            about_bluff,
        ),
        Figure(
            _("Min. defence"),
            percent(bet.minimum_defence),
            _("of hands"),
            define("Minimum defence"),
        ),
    )
    if equity is None:
        return figures
    ev = bet.semi_bluff_ev(equity, fold_chance)
    about_ev = sentences(
        define("Semi-bluff"),
        _(
            "This is its gain over giving up, if they fold {fold_chance} of the time and you "
            "have {equity} when called."
        ).format(fold_chance=percent(fold_chance), equity=percent(equity, 1)),
    )
    return (
        *figures,
        Figure(
            _("Semi-bluff EV"), amount(ev, signed=True), _("over giving up"), about_ev, ev_tone(ev)
        ),
    )
