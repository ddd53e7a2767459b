"""Outs, the rule of 4 and 2 and pot odds: how near they get to the answer, and why they miss."""

from dataclasses import dataclass
from typing import NamedTuple

from trainer.core.cards import Card
from trainer.core.formatting import blinds_text, number, percent, sentences
from trainer.core.words import _
from trainer.poker.audit.chances import rule_of_four, rule_of_two
from trainer.poker.audit.outs import textbook_outs
from trainer.poker.evaluation.kinds import lead_over, unblocked
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Evaluation
from trainer.poker.game.hand_record import Move
from trainer.questions.poker.reasons.after_flop import has_draw
from trainer.questions.poker.reasons.figures import ReasonFigures

_ALREADY_AHEAD = 0.2  # of the opposing range
_MOSTLY_CLEAN = 0.75  # of the outs counted


class MentalStep(NamedTuple):
    caption: str
    figure: str
    working: str


@dataclass(frozen=True)
class MentalShortcut:
    steps: tuple[MentalStep, ...]
    words: str
    misleads: bool = False


def shortcut(point: DecisionPoint, evaluation: Evaluation) -> MentalShortcut | None:
    """None where there is nothing to count. It never gives an EV of its own."""
    figures = ReasonFigures(point, evaluation)
    facts, board = evaluation.facts, figures.state.board
    if not board:
        return None
    outs = () if figures.is_river else textbook_outs(figures.turn.cards, board)
    is_behind = (facts.equity or 0.0) < 0.5 if figures.ahead is None else figures.ahead >= 0.5
    if not facts.to_call:
        is_drawing = is_behind and outs and has_draw(figures)
        return _free_draw(figures, len(outs)) if is_drawing else None
    working = f"{blinds_text(facts.to_call)} ÷ {blinds_text(facts.pot + facts.to_call)}"
    odds = MentalStep(_("Pot odds"), percent(facts.price), working)
    if figures.is_river or not is_behind:
        return _made_hand(figures, odds)
    return _draw(figures, outs, odds)


def _hit_steps(outs: int, is_two_cards: bool) -> tuple[MentalStep, MentalStep]:
    counted = MentalStep(_("Outs"), str(outs), _("to a strong hand"))
    if is_two_cards:
        return counted, MentalStep(_("Rule of 4"), percent(rule_of_four(outs)), f"{outs} × 4")
    return counted, MentalStep(_("Rule of 2"), percent(rule_of_two(outs)), f"{outs} × 2")


def _free_draw(figures: ReasonFigures, outs: int) -> MentalShortcut:
    is_flop, equity = len(figures.state.board) == 3, figures.equity
    words = (
        _("That is roughly your chance by the river.")
        if is_flop
        else _("That is roughly your chance on the river.")
    )
    chance = (rule_of_four if is_flop else rule_of_two)(outs)
    if equity is not None and equity < _MOSTLY_CLEAN * chance:
        words = sentences(words, _("Here you can hit and still lose, so your equity is lower."))
    return MentalShortcut(_hit_steps(outs, is_flop), words)


def _is_wrong(figures: ReasonFigures, says_call: bool) -> bool:
    """Whether the other of calling and folding is better by more than the tolerance."""
    gain = figures.call_ev if says_call else -figures.call_ev
    return gain < -figures.evaluation.tolerance


def _made_hand(figures: ReasonFigures, odds: MentalStep) -> MentalShortcut:
    facts = figures.facts
    times = number(1 / facts.price, 1).removesuffix(".0")
    steps = (
        odds,
        MentalStep(_("Must win"), _("1 in {times}").format(times=times), _("to break even")),
    )
    if figures.is_river:
        words = _("No cards are left to come. Ask only whether you win that often.")
        return MentalShortcut(steps, words)
    if _is_wrong(figures, True) or figures.evaluation.advised.play.move is Move.FOLD:
        words = _("You may be ahead now, but pot odds leave out the cards and bets to come.")
        return MentalShortcut(steps, words, _is_wrong(figures, True))
    if figures.ahead is None:
        return MentalShortcut(steps, _("You are the favourite, so there is no need to count outs."))
    words = figures.say(_("You need no outs: you already lead or tie {beaten} of the time."))
    return MentalShortcut(steps, words)


def _draw(figures: ReasonFigures, outs: tuple[Card, ...], odds: MentalStep) -> MentalShortcut:
    is_two_cards = len(figures.state.board) == 3 and not figures.has_more_betting
    chance = (rule_of_four if is_two_cards else rule_of_two)(len(outs))
    says_call = round(100 * chance) >= round(100 * figures.facts.price)
    steps, evaluation = (*_hit_steps(len(outs), is_two_cards), odds), figures.evaluation
    best = evaluation.advised.play.move
    if _is_wrong(figures, says_call) or best is (Move.FOLD if says_call else Move.CALL):
        why = _too_hopeful(figures, outs) if says_call else _too_gloomy(figures, outs)
        return MentalShortcut(steps, why, _is_wrong(figures, says_call))
    if best.is_aggressive:
        words = (
            _(
                "The count says that you can call. It cannot price a raise, which also wins when "
                "they fold."
            )
            if says_call
            else _(
                "The count says fold, but it cannot price a raise, which also wins when they fold."
            )
        )
        return MentalShortcut(steps, words, not says_call)
    if says_call:
        return MentalShortcut(steps, _("The count agrees: your outs cover the price."))
    return MentalShortcut(steps, _("The count agrees: too few outs for the price."))


def _too_gloomy(figures: ReasonFigures, outs: tuple[Card, ...]) -> str:
    facts, is_flop = figures.facts, len(figures.state.board) == 3
    if figures.ahead is not None and 1 - figures.ahead >= _ALREADY_AHEAD:
        return figures.say(
            _(
                "The count says fold, but it assumes that you must improve. You already lead or "
                "tie {beaten} of the time."
            )
        )
    if not figures.has_more_betting:
        return _("The count says fold, but you have ways to win that it leaves out.")
    if is_flop and rule_of_four(len(outs)) >= facts.price:
        return _(
            "The count says fold, but it covers only the turn. You will often see the river "
            "too, and can win more when you hit."
        )
    return _(
        "The count says fold, but it leaves out smaller improvements, and what you can win later."
    )


def _too_hopeful(figures: ReasonFigures, outs: tuple[Card, ...]) -> str:
    if figures.opposing is not None and (worth := _worth(figures, outs)) < _MOSTLY_CLEAN * len(
        outs
    ):
        return figures.say(
            _(
                "The count says call, but you can hit and still lose. Against their range, your "
                "outs are worth about {worth}."
            ),
            worth=number(worth, 0),
        )
    if figures.is_multiway:
        return _("The count says call, but with more players in, hitting is less often enough.")
    if figures.has_more_betting:
        return _("The count says call, but it leaves out what you pay later when you hit and lose.")
    return _("The count says call, but it is rough, and they can improve too.")


def _worth(figures: ReasonFigures, outs: tuple[Card, ...]) -> float:
    """Each out counts for the share of the range that it puts the player ahead of."""
    assert figures.opposing is not None
    cards, worth = figures.turn.cards, 0.0
    for out in outs:
        board = (*figures.state.board, out)
        weights = figures.opposing.weights * unblocked([*cards, *board])
        if weights.any():
            worth += float(weights @ (lead_over(cards, board) + 1) / 2 / weights.sum())
    return worth
