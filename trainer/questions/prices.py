"""A question's EVs and costs, in the money of its game."""

from collections.abc import Sequence

from trainer.core.formatting import money, number, percent
from trainer.core.grades import Grade
from trainer.core.words import _
from trainer.learning.grades import Game
from trainer.questions.question import Answered, Question


def ev_text(question: Question, ev: float) -> str:
    if question.ref.game is Game.BLACKJACK:
        return money(ev * question.stake, signed=True, cents=True)
    return number(ev, 2, signed=True) + " bb"


def cost_text(answered: Answered) -> str:
    verdict, question = answered.verdict, answered.question
    if verdict.grade is Grade.RIGHT and answered.decision.choice != verdict.best and verdict.evs:
        return (
            _("Close enough")
            if question.ref.game is Game.POKER
            else _("No worse, with these cards")
        )
    if not verdict.grade.is_miss or not verdict.evs:
        return ""
    if question.ref.game is Game.POKER:
        share = percent(verdict.cost / question.stake)
        return _("Cost {cost} bb, {share} of the pot").format(
            cost=number(verdict.cost), share=share
        )
    lost = verdict.cost * question.stake
    amount = money(lost, cents=True) if lost >= 0.005 else _("under 1¢")
    share = percent(verdict.cost, 1 if verdict.cost >= 0.001 else 2)
    return _("Cost {amount}, {share} of the bet").format(amount=amount, share=share)


def lost_text(misses: Sequence[Answered]) -> str:
    """What the misses cost together: dollars at blackjack, big blinds at hold'em.

    A `~` marks costs that are all nominal. Those of counting have no stake, and stay in bets.
    """
    bets = dollars = blinds = 0.0
    is_nominal = bool(misses) and not any(miss.verdict.evs for miss in misses)
    for miss in misses:
        if miss.question.ref.game is Game.POKER:
            blinds += miss.verdict.cost
        elif miss.verdict.evs:
            dollars += miss.verdict.cost * miss.question.stake
        else:
            bets += miss.verdict.cost
    parts = [money(dollars, cents=True)] * (dollars > 0) + [
        _("{bets} bets").format(bets=number(bets, 3))
    ] * (bets > 0)
    parts += [f"{number(blinds)} bb"] * (blinds > 0)
    return "~" * is_nominal + " + ".join(parts) or _("None")
