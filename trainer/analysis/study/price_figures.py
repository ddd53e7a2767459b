"""The figures of a bet, from the caller's side and from the bettor's."""

from math import isfinite

from trainer.analysis.study.sheet import SEMI_BLUFF, Figure, ev_tone
from trainer.core.formatting import amount, percent
from trainer.core.glossary import define
from trainer.poker.audit.odds import BetOdds, PotOdds

USUAL_FOLD_CHANCE = 0.4


def ev_figure(odds: PotOdds, equity: float) -> Figure:
    if not odds.call:
        return Figure("EV of calling", "free", "nothing to call", define("Expected value"))
    ev, note = odds.ev(equity), f"you need {percent(odds.break_even, 1)}"
    return Figure(
        "EV of calling", amount(ev, signed=True), note, define("Expected value"), ev_tone(ev)
    )


def caller_figures(
    odds: PotOdds, equity: float | None, *, settled: bool = False
) -> tuple[Figure, ...]:
    ratio = f"{amount(odds.ratio)} to 1" if odds.call else "free"
    staked = f"{amount(odds.pot)} for {amount(odds.call)}"
    figures = (
        Figure("Pot odds", ratio, staked, define("Pot odds")),
        Figure("Break-even", percent(odds.break_even, 1), "equity", define("Break-even equity")),
    )
    if equity is None:
        return figures
    largest, bet = odds.largest_call(equity), odds.largest_bet(equity)
    implied = odds.implied_needed(equity)
    about_largest = (
        f"The call that breaks even for this pot of {amount(odds.pot)}, which includes their bet. "
        f"A different bet changes the pot too: into the {amount(odds.pot - odds.call)} before it, "
        f"you could call {f'a bet of up to {amount(bet)}' if isfinite(bet) else 'any bet'}."
    )
    most, this_pot = amount(largest) if largest < odds.pot else "any", f"pot of {amount(odds.pot)}"
    needed = "none" if not implied else amount(implied) if isfinite(implied) else "hopeless"
    needed, when = ("–", "no more betting") if settled else (needed, "needed later")
    return (
        *figures,
        Figure("Largest call", most, this_pot, about_largest),
        Figure("Implied odds", needed, when, define("Implied odds")),
    )


def bettor_figures(odds: PotOdds, equity: float | None, fold_chance: float) -> tuple[Figure, ...]:
    """The same bet made by you, taking the call as the whole bet."""
    if not 0 < odds.call < odds.pot:
        return ()
    bet = BetOdds(odds.pot - odds.call, odds.call)
    about_bluff = "How often a bet with a hand that never wins needs a fold to break even."
    figures = (
        Figure("Bluff needs", percent(bet.bluff_must_work), "folds", about_bluff),
        Figure("Min. defence", percent(bet.minimum_defence), "of hands", define("Minimum defence")),
    )
    if equity is None:
        return figures
    ev = bet.semi_bluff_ev(equity, fold_chance)
    about_ev = (
        f"{define('Semi-bluff')} This is its gain over giving up, if they fold "
        f"{percent(fold_chance)} of the time and you have {percent(equity, 1)} when called."
    )
    return (
        *figures,
        Figure(SEMI_BLUFF, amount(ev, signed=True), "over giving up", about_ev, ev_tone(ev)),
    )
