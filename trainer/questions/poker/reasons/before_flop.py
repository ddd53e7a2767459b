"""The reasons for plays before the flop."""

from trainer.core.cards import ACE, TEN
from trainer.core.formatting import percent
from trainer.poker.evaluation.result import PricedPlay
from trainer.poker.game.hand_record import Move
from trainer.poker.game.positions import position_phrase
from trainer.poker.game.situations import (
    BettingSituation,
    is_in_position,
    main_rival,
    stack_after_call,
)
from trainer.poker.ranges.hand_range import cell_of
from trainer.questions.poker.reasons.card_removal import dominated_share
from trainer.questions.poker.reasons.figures import ReasonFigures
from trainer.questions.poker.reasons.sizes import is_for_value, wrong_size

_UNRAISED = BettingSituation.FIRST_IN, BettingSituation.LIMPERS
_DOMINATED = 0.25  # of the opposing range
_DEEP = 10  # times the call, left to bet
_STRONG = 0.55


def holding_words(figures: ReasonFigures) -> str:
    state, player = figures.state, figures.turn.player
    words: dict[str, object] = {
        "hand": cell_of(figures.turn.cards),
        "place": position_phrase(state.position(player)),
    }
    if figures.situation is BettingSituation.FIRST_IN:
        shares = [o.range_share for o in figures.evaluation.options if o.play.move is not Move.FOLD]
        if None in shares or not figures.turn.to_call:
            return figures.say("You have {hand}, first in {place}.", None, **words)
        words["share"] = percent(sum(filter(None, shares)))
        template = "You have {hand}, first in {place}, where {share} of hands are worth playing."
    elif figures.equity is None:
        template = "You have {hand} {place}."
    elif figures.situation is BettingSituation.LIMPERS or figures.opposing is None:
        template = "You have {hand}, with {equity} equity against those already in."
    elif _entrants(figures) > 1:
        words["rivals"] = _entrants(figures)
        template = "You have {hand}, with {equity} equity against the {rivals} players in the pot."
    else:
        words["share"] = percent(figures.opposing.share, int(figures.opposing.share < 0.03))
        template = (
            "They play {share} of hands this way, and {hand} has {equity} equity against them."
        )
    return figures.say(template, None, **words)


def _entrants(figures: ReasonFigures) -> int:
    state = figures.state
    return len({a.player for a in state.moves(state.street)} & {*state.rivals(figures.turn.player)})


def right_words(figures: ReasonFigures, right: PricedPlay) -> list[str]:
    move = right.play.move
    if move.is_aggressive:
        return _why_raise(figures, right)
    return {Move.FOLD: _why_fold, Move.CALL: _why_call, Move.CHECK: _why_check}[move](figures)


def miss_words(figures: ReasonFigures, made: PricedPlay, best: PricedPlay) -> list[str]:
    move, right = made.play.move, best.play.move
    if move.is_aggressive:
        fault = (
            wrong_size(figures, made, best)
            if right.is_aggressive
            else _why_not_raise(figures, made)
        )
    elif move is Move.FOLD:
        fault = "Folding gives up a hand that makes money."
    elif move is Move.CHECK:
        fault = "Checking gives them a free flop."
    elif figures.situation in _UNRAISED:
        fault = "A limp cannot win the pot at once, and it invites a raise."
    elif right is Move.FOLD:
        fault = ""
    elif is_for_value(best) or (figures.equity or 0) >= _STRONG:
        fault = "Just calling leaves the pot small while you are probably ahead."
    else:
        fault = "Just calling gives them no chance to fold."
    return [fault, *right_words(figures, best)]


def _why_raise(figures: ReasonFigures, bet: PricedPlay) -> list[str]:
    met, cell = bet.response, cell_of(figures.turn.cards)
    if met is None:
        return [figures.say("{play} earns the most here.", bet)]
    is_open, extra = figures.situation in _UNRAISED, ""
    if met.equity_called is None:
        template = "{play} takes the pot at once {folds} of the time."
    elif is_for_value(bet):
        template = "{play} is for value: you have {called} equity against the hands that call."
        if is_open:
            template = (
                "{play} takes the pot at once {folds} of the time, and builds it with {called} "
                "equity when you are called."
            )
    else:
        template = (
            "{play} takes the pot at once {folds} of the time, and you still have {called} equity "
            "when called."
        )
        if cell.high == ACE != cell.low and not is_open:
            extra = "Your ace makes it less likely that they hold aces or ace-king."
    is_deep = not figures.is_all_in(bet)
    if not extra and is_open and is_deep and figures.is_last:
        extra = "You will also act last after the flop."
    return [figures.say(template, bet), extra]


def _why_not_raise(figures: ReasonFigures, bet: PricedPlay) -> str:
    met = bet.response
    if met is None:
        return figures.say("{play} risks {risk} to win {pot}, and earns less.", bet)
    if met.equity_called is None:
        template = "{play} risks {risk} to win {pot}, and they fight back {goes_on} of the time."
    elif not is_for_value(bet):
        template = (
            "{play} risks {risk} to win {pot}. They fight back {goes_on} of the time, and you "
            "have only {called} equity when called."
        )
    elif met.raises >= 0.1:
        template = "{play} folds out weaker hands, and runs into a re-raise {raises} of the time."
    else:
        template = "{play} makes them fold {folds} of the time, and those hands pay you nothing."
    return figures.say(template, bet)


def _why_check(figures: ReasonFigures) -> list[str]:
    if figures.is_last:
        return ["Checking sees the flop for free, and you will act last on it."]
    return [
        "Checking sees the flop for free, and keeps the pot small while you are out of position."
    ]


def _why_call(figures: ReasonFigures) -> list[str]:
    if figures.situation in _UNRAISED:
        template = "It costs only {call} to see a flop with {pot} in the pot."
    elif figures.equity is None:
        template = "Calling {call} to win {pot} needs {price} equity, and earns the most."
    elif figures.is_priced_in:
        template = "Calling {call} to win {pot} needs only {price}."
    elif figures.has_more_betting:
        template = (
            "Calling {call} to win {pot} needs {price}, which you lack, but what you can win "
            "after a good flop makes up the gap (implied odds)."
        )
    else:
        template = "Calling {call} to win {pot} needs {price}, so it is close."
    return [figures.say(template), _promise(figures) if figures.has_more_betting else ""]


def _promise(figures: ReasonFigures) -> str:
    """What the hand has, beyond its equity."""
    turn, cell = figures.turn, cell_of(figures.turn.cards)
    is_deep = stack_after_call(turn) >= _DEEP * turn.to_call
    if cell.high == cell.low and cell.high < TEN and is_deep:
        return "A pair flops a set about one time in eight, and the stacks are deep enough to pay."
    if cell.suited and cell.high - cell.low <= 2:
        return "Suited, connected cards flop draws that can stand more betting."
    if figures.situation not in _UNRAISED and is_in_position(turn, main_rival(turn)):
        return "You will act after the raiser on every street."
    if not figures.yet_to_call and figures.situation not in _UNRAISED:
        return "Nobody can raise behind you, so you are sure to see the flop."
    return ""


def _why_fold(figures: ReasonFigures) -> list[str]:
    turn, behind = figures.turn, figures.state.players_behind(figures.turn.player)
    if figures.situation in _UNRAISED:
        template = "With {behind} players still to act, it runs into a better hand too often: fold."
        if behind < 2:
            template = "Even against the big blind alone, it is too weak to put more in: fold."
        return [figures.say(template, behind=behind), _weakness(figures)]
    if figures.equity is None:
        return [figures.say("Calling {call} to win {pot} needs {price} equity, and loses money.")]
    dominated = dominated_share(figures)
    if not figures.is_priced_in:
        template = "Calling {call} to win {pot} needs {price}, and you fall short, so fold."
    elif figures.has_more_betting:
        template = (
            "That covers the {price} that a call needs only if nobody bets again, and this hand "
            "will too often have to give up before the showdown, so fold."
        )
    elif figures.yet_to_call:
        template = "That covers the {price} that a call needs, but others have yet to act, so fold."
    elif figures.point.rake.share:
        template = "A call needs {price} before the rake, and the rake takes your margin, so fold."
    else:
        template = "Calling {call} to win {pot} needs {price}, so it is close."
    if dominated >= _DOMINATED:
        extra = "{share} of their hands dominate yours, with a higher pair or a better kicker."
    elif figures.yet_to_call and figures.has_more_betting:
        extra = "Someone still to act may also raise you out of the pot."
    elif figures.has_more_betting and not is_in_position(turn, main_rival(turn)):
        extra = "You would also be out of position on every street."
    else:
        extra = ""
    return [figures.say(template), figures.say(extra, share=percent(dominated))]


def _weakness(figures: ReasonFigures) -> str:
    """What is wrong with a hand that is not worth a place in an unraised pot."""
    cell = cell_of(figures.turn.cards)
    if (
        not figures.has_more_betting
        or stack_after_call(figures.turn) < 15 * figures.state.big_blind
    ):
        return ""
    if cell.high == cell.low:
        return (
            "A small pair needs a set to stand much betting, and flops one only one time in eight."
        )
    if cell.high > TEN and (cell.low < TEN or not cell.suited):
        return "When it makes top pair, it will often lose to a better kicker."
    if cell.high <= TEN and cell.high - cell.low <= 2 and cell.suited:
        return "Its pairs are too low, and its straights and flushes come too seldom."
    return "Its pairs are seldom top pair." if cell.high <= TEN else ""
