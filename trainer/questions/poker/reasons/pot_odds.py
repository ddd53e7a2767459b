"""What the price of a call says, and why the answer can differ from it, on any street."""

from trainer.core.words import _
from trainer.questions.poker.reasons.figures import ReasonFigures
from trainer.questions.poker.reasons.sizes import CLEARLY

_EVEN = _("Calling {call} to win {pot} needs {price} equity, so it about breaks even.")


def for_a_call(figures: ReasonFigures) -> str:
    if figures.equity is None:
        template = _("Calling {call} to win {pot} needs {price} equity, and earns the most.")
    elif figures.is_break_even and not figures.has_more_betting:
        template = _EVEN
    elif figures.is_priced_in and not figures.covers(figures.facts.price + CLEARLY):
        template = _("Calling {call} to win {pot} needs {price} equity, and you have just enough.")
    elif figures.is_priced_in:
        template = _("Calling {call} to win {pot} needs only {price} equity.")
    elif figures.covers(figures.shared_price):
        template = _(
            "Calling needs {price} equity as the pot stands, but only {shared} if the others "
            "call too."
        )
    elif figures.yet_to_call and figures.state.board:
        template = _(
            "Calling needs {price} equity as the pot stands, but each player still to act will "
            "either fold, which raises your equity, or improve your price."
        )
    elif figures.has_more_betting:
        template = _(
            "Calling {call} to win {pot} needs {price} equity. You have less, but what you win "
            "later when you hit makes up the gap (implied odds)."
        )
    elif figures.yet_to_call:
        template = _(
            "Calling needs {price} equity now, but each player who also calls lowers that."
        )
    else:
        template = _EVEN
    return figures.say(template)


def _short_of_the_price(figures: ReasonFigures) -> str:
    if round(100 * figures.shared_price) == round(100 * figures.facts.price):
        return _("Calling {call} to win {pot} needs {price} equity, and you fall short.")
    if not figures.covers(figures.shared_price):
        return _(
            "Calling {call} needs {shared} equity even if the others call too, and you fall short."
        )
    return _(
        "Calling {call} needs {price} equity as the pot stands. You have enough only if the "
        "others call too, and nobody bets again."
    )


def against_a_call(figures: ReasonFigures) -> str:
    if figures.equity is None:
        template = _("Calling {call} to win {pot} needs {price} equity, and loses money.")
    elif figures.is_break_even and not figures.has_more_betting:
        template = _EVEN
    elif not figures.is_priced_in:
        template = _short_of_the_price(figures)
    elif figures.has_more_betting:
        template = _(
            "Your equity covers the {price} that a call needs, but only if nobody bets again. "
            "This hand must too often fold to a later bet, or pay more when it is beaten."
        )
    elif figures.yet_to_call:
        template = _(
            "A call needs {price} equity, but others have yet to act, and may beat you too."
        )
    elif figures.point.rake.share:
        template = _("A call needs {price} equity before the rake, and the rake takes your margin.")
    else:
        template = _EVEN
    return figures.say(template)
