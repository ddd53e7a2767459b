"""All that can be said of a spot, however much of it has been entered."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import numpy as np

from trainer.analysis.study.audit_sheet import audit_sheet, call_advice, hand_title
from trainer.analysis.study.matchup import method_note, unfinished_flop
from trainer.analysis.study.price_figures import bettor_figures, caller_figures, ev_figure
from trainer.analysis.study.sheet import Badge, Figure, MarkedCard, Sheet
from trainer.analysis.study.spot_draft import SpotDraft
from trainer.core.formatting import percent, sentences
from trainer.core.glossary import define
from trainer.core.tasks import Progress
from trainer.core.words import _, ngettext
from trainer.poker.audit.chain import Call
from trainer.poker.audit.chances import (
    corrected_rule_of_four,
    hit_chance,
    rule_of_four,
    rule_of_two,
)
from trainer.poker.audit.odds import PotOdds
from trainer.poker.audit.outs import textbook_outs, what_it_makes
from trainer.poker.audit.outs_audit import audit_outs
from trainer.poker.audit.spot import Spot
from trainer.poker.audit.verdicts import AuditVerdict, Topic
from trainer.poker.equity.calculator import range_equity
from trainer.poker.equity.showdown import Equity
from trainer.poker.hands.draws import draws
from trainer.poker.hands.made_hand import made_hand
from trainer.poker.ranges.hand_range import Range, cell_of

Study: TypeAlias = Callable[[float], Sheet]
"""The sheet for a given chance that a bet of yours gets a fold. Quick to call."""

_RIVER = _("The river is out, so there are no outs to count. Take a board card back to see them.")


def study_spot(
    draft: SpotDraft, rng: np.random.Generator, progress: Progress, *, all_in: bool
) -> Study:
    odds, opponent = PotOdds(draft.pot, draft.call), draft.opponent_range
    if len(draft.hand) < 2:
        missing = 2 - len(draft.hand)
        step = ngettext(
            "Pick or type {count} card for your hand, or deal a spot.",
            "Pick or type {count} cards for your hand, or deal a spot.",
            missing,
        ).format(count=missing)
        return partial(_priced, Sheet(_("Your hand is not complete"), next_step=step), odds, None)
    if len(draft.board) in (1, 2):
        step = unfinished_flop(len(draft.board))
        return partial(_priced, Sheet(_("The flop is not complete"), next_step=step), odds, None)
    spot = Spot(draft.hand, draft.board, draft.pot, draft.call, all_in=all_in)
    if opponent is None:
        return partial(_priced, _unopposed(spot), odds, None)
    if not spot.board:
        if not opponent.known_hand:
            progress(0)  # this can take seconds
        equity = range_equity([Range.of_hand(spot.hand), opponent], rng=rng, progress=progress)
        return partial(_priced, _preflop(spot, equity), odds, equity.shares[0])
    audit, step = audit_outs(spot, opponent), "" if spot.cards_to_come else _RIVER
    return lambda fold_chance: replace(audit_sheet(audit, fold_chance), next_step=step)


def _priced(sheet: Sheet, odds: PotOdds, equity: float | None, fold_chance: float) -> Sheet:
    price, bettor = caller_figures(odds, equity), bettor_figures(odds, None, fold_chance)
    return replace(sheet, price=price, bettor=bettor)


def _preflop_title(spot: Spot) -> str:
    return _("{hand} before the flop").format(hand=cell_of(spot.hand))


def _preflop(spot: Spot, equity: Equity) -> Sheet:
    share = equity.shares[0]
    ev = spot.odds.ev(share)
    call = Call.RIGHT if ev > 0 else Call.WRONG if ev < 0 else Call.EVEN
    advice, tone = call_advice(call, free=not spot.call, settled=True)
    note = _("The bet is all-in, so you see all five cards and pay nothing more.")
    if not spot.all_in:
        advice, tone = "", ""
        note = _(
            "This EV holds only if nothing more is bet. With three rounds of betting to come, "
            "equity alone cannot settle the call."
        )
    errors = equity.standard_errors
    if advice and errors and abs(share - spot.odds.break_even) < 2 * errors[0]:
        advice, tone = _("Too close to tell"), "warn"
    return Sheet(
        _preflop_title(spot),
        method_note([equity]),
        advice,
        tone,
        next_step=_("Outs start on the flop: pick or type three board cards."),
        steps=(
            Figure(_("You win"), percent(equity.wins[0], 1), _("the whole pot")),
            Figure(_("You tie"), percent(equity.ties[0], 1), _("for half of it")),
            Figure(_("True equity"), percent(share, 1), _("at showdown"), define("Equity")),
            ev_figure(spot.odds, share),
        ),
        price_note=note,
    )


def _unopposed(spot: Spot) -> Sheet:
    """With no opponent, outs are the textbook's and nothing says that they win."""
    hand, board = spot.hand, spot.board
    step = _(
        "Give the opponent two cards, a range or a preset to see your equity and the EV of calling."
    )
    if not board:
        return Sheet(
            _preflop_title(spot), next_step=sentences(step, _("Add a flop to see your outs."))
        )
    title = hand_title(made_hand(hand, board), draws(hand, board))
    if not spot.cards_to_come:
        return Sheet(title, _("The river is out, so there are no outs to count."), next_step=step)
    outs = sorted(textbook_outs(hand, board), reverse=True)
    return Sheet(
        title,
        _("These cards improve your hand. Whether they win depends on what you are up against."),
        next_step=_(
            "Give the opponent two cards, a range or a preset to see which outs are clean, "
            "your equity and the EV of calling."
        ),
        steps=_textbook_steps(spot, len(outs)),
        cards=tuple(
            MarkedCard(
                c,
                Badge.UNCHECKED,
                _("The {card} makes {hand}.").format(
                    card=c.name, hand=what_it_makes(hand, board, c)
                ),
            )
            for c in outs
        ),
        notes=(AuditVerdict(Topic.RULE, define("Rule of 4 and 2")),),
    )


def _textbook_steps(spot: Spot, outs: int) -> tuple[Figure, ...]:
    about, unseen = define("Rule of 4 and 2"), spot.unseen_count
    steps = (
        Figure(_("Outs"), str(outs), _("as a textbook counts them"), define("Out")),
        Figure(_("Rule of 2"), percent(rule_of_two(outs)), _("for the next card"), about),
        Figure(_("Exact hit"), percent(hit_chance(outs, unseen, 1), 1), _("on the next card")),
    )
    if spot.cards_to_come == 1:
        return steps
    note = _("for both cards") if spot.all_in else _("only if no more is bet")
    if outs > 8:
        note = _("{note}; corrected, {chance}").format(
            note=note, chance=percent(corrected_rule_of_four(outs))
        )
    return (
        *steps,
        Figure(_("Rule of 4"), percent(rule_of_four(outs)), note, about),
        Figure(_("Exact hit"), percent(hit_chance(outs, unseen, 2), 1), _("by the river")),
    )
