"""The reasons for plays on the flop, the turn and the river."""

from enum import Enum, auto

from trainer.core.cards import ACE
from trainer.core.formatting import percent
from trainer.poker.evaluation.result import PricedPlay
from trainer.poker.game.hand_record import Move
from trainer.poker.game.situations import BettingSituation
from trainer.poker.hands.draws import Draw, draws
from trainer.poker.hands.evaluator import strength
from trainer.poker.hands.made_hand import Holding, holding
from trainer.questions.poker.reasons.card_removal import beaten_kinds, blocker_words
from trainer.questions.poker.reasons.figures import ReasonFigures, kinds_text, total
from trainer.questions.poker.reasons.sizes import CLEARLY, is_for_value, wrong_size

_MADE = {
    Holding.NOTHING: "no pair of your own",
    Holding.UNDERPAIR: "an underpair",
    Holding.BOTTOM_PAIR: "bottom pair",
    Holding.MIDDLE_PAIR: "a middle pair",
    Holding.TOP_PAIR: "top pair",
    Holding.OVERPAIR: "an overpair",
    Holding.TWO_PAIR: "two pair",
    Holding.TRIPS: "trips",
    Holding.SET: "a set",
    Holding.STRAIGHT: "a straight",
    Holding.FLUSH: "a flush",
    Holding.FULL_HOUSE: "a full house",
    Holding.FOUR_OF_A_KIND: "four of a kind",
    Holding.STRAIGHT_FLUSH: "a straight flush",
}
_DRAWS = {
    Draw.NUT_FLUSH: "the nut flush draw",
    Draw.FLUSH: "a flush draw",
    Draw.OPEN_ENDED: "an open-ended straight draw",
    Draw.DOUBLE_GUTSHOT: "a double gutshot",
    Draw.GUTSHOT: "a gutshot",
}
_HOPES = {Draw.TWO_OVERCARDS: "two overcards", Draw.BACKDOOR_FLUSH: "a backdoor flush draw"}
_STRONG, _SHOWDOWN_VALUE = 0.7, 0.3  # equity against one opponent
_OFTEN = 0.1
_WHOLE_RANGE = 0.85
_SMALL_BET = 0.45  # of the pot


class _Purpose(Enum):
    VALUE = auto()
    PROTECTION = auto()
    SEMI_BLUFF = auto()
    BLUFF = auto()
    THIN = auto()


def holding_words(figures: ReasonFigures) -> str:
    cards, board = figures.turn.cards, figures.state.board
    held, drawing = holding(cards, board), draws(cards, board)
    parts = [_MADE[held]] * (held is not Holding.NOTHING)
    parts += [_DRAWS[each] for each in drawing if each in _DRAWS]
    if not parts:
        is_ace_high = max(cards).rank == ACE and not _plays_the_board(figures)
        is_paired = len({card.rank for card in board}) < len(board)
        parts = ["ace high" if is_ace_high else _MADE[held] if is_paired else "no pair"]
        parts = ["only what the board gives everyone"] if _plays_the_board(figures) else parts
    parts += [_HOPES[each] for each in drawing if each in _HOPES and held < Holding.TOP_PAIR]
    hand = parts[0] if len(parts) == 1 else f"{parts[0]} with {parts[1]}"
    if figures.equity is None:
        return figures.say("You have {hand}.", hand=hand)
    if figures.is_multiway:
        template = "You have {hand}, and {equity} equity against {rivals} opponents."
    elif figures.is_river:
        template = "You have {hand}, which wins {equity} of the time against their range."
    else:
        template = "You have {hand}, and {equity} equity against their range."
    return figures.say(template, hand=hand, rivals=len(figures.state.live) - 1)


def _plays_the_board(figures: ReasonFigures) -> bool:
    board = figures.state.board
    return figures.is_river and strength([*figures.turn.cards, *board]) == strength(board)


def right_words(figures: ReasonFigures, right: PricedPlay) -> list[str]:
    move = right.play.move
    if move.is_aggressive:
        return _why_bet(figures, right)
    if move is Move.CHECK:
        bet = figures.best_bet
        is_wrong = bet and bet.response and figures.evaluation.cost(bet.id)
        return [_why_check(figures), _why_not_bet(figures, bet) if bet and is_wrong else ""]
    if move is Move.FOLD:
        return _why_fold(figures)
    bet = figures.best_bet
    is_tempting = bet and _is_strong(figures) and figures.evaluation.cost(bet.id)
    return [*_why_call(figures), _why_not_bet(figures, bet) if bet and is_tempting else ""]


def miss_words(figures: ReasonFigures, made: PricedPlay, best: PricedPlay) -> list[str]:
    move, right = made.play.move, best.play.move
    if move.is_aggressive and right.is_aggressive:
        return [wrong_size(figures, made, best), *_why_bet(figures, best)]
    if move.is_aggressive:
        if right is Move.CHECK:
            return [_why_not_bet(figures, made), _why_check(figures)]
        why = _why_fold if right is Move.FOLD else _why_call
        return [_why_not_bet(figures, made), *why(figures)]
    if right is Move.FOLD:
        return _why_fold(figures)
    if right is Move.CALL:
        return ["Folding gives up a hand that makes money.", *_why_call(figures)]
    return [_why_not_wait(figures, move, best), *_why_bet(figures, best)]


def _has_draw(figures: ReasonFigures) -> bool:
    return any(each in _DRAWS for each in draws(figures.turn.cards, figures.state.board))


def _has_pair(figures: ReasonFigures) -> bool:
    return holding(figures.turn.cards, figures.state.board) is not Holding.NOTHING


def _strength(figures: ReasonFigures) -> float:
    """Equity as if against one opponent, so that one scale serves every pot."""
    return float((figures.equity or 0.0) ** (1 / (len(figures.state.live) - 1)))


def _is_strong(figures: ReasonFigures) -> bool:
    return _strength(figures) >= _STRONG and _has_pair(figures)


def _is_mostly_ahead(figures: ReasonFigures) -> bool:
    ahead = figures.facts.ahead
    return _strength(figures) >= 0.5 if ahead is None else ahead < 0.5


def _purpose(figures: ReasonFigures, bet: PricedPlay) -> _Purpose:
    is_drawing = _has_draw(figures) and not (_has_pair(figures) and _is_mostly_ahead(figures))
    if is_drawing:
        return _Purpose.SEMI_BLUFF
    if is_for_value(bet):
        return _Purpose.VALUE
    if _is_mostly_ahead(figures):
        return _Purpose.THIN if figures.is_river else _Purpose.PROTECTION
    return _Purpose.BLUFF


def _why_bet(figures: ReasonFigures, bet: PricedPlay) -> list[str]:
    met, purpose, extra = bet.response, _purpose(figures, bet), ""
    if met is None:
        return [figures.say("{play} earns the most here.", bet)]
    if met.equity_called is None:
        return [figures.say("{play} makes them fold {folds} of the time.", bet)]
    has_worse, has_better = kinds_text(met.worse_calls), kinds_text(met.better_folds)
    if purpose is _Purpose.VALUE:
        template = "{play} is for value: you still have {called} equity when they call."
        if has_worse:
            template = (
                "{play} is for value: worse hands pay you, mostly {worse}, and you have {called} "
                "equity when called."
            )
    elif purpose is _Purpose.PROTECTION:
        template = (
            "{play} protects a hand that is usually best now: they fold {folds} of the time, and "
            "give up their chance to outdraw you."
        )
        extra = "Some worse hands call too, mostly {worse}." if has_worse else ""
    elif purpose is _Purpose.THIN:
        template = "{play} gets folds {folds} of the time, and you win {called} of the calls."
        if not figures.is_last and figures.risk(bet) <= _SMALL_BET * figures.facts.pot:
            extra = "A small bet sets your own price for the showdown."
    elif purpose is _Purpose.SEMI_BLUFF:
        template = (
            "{play} is a semi-bluff, with two ways to win: they fold {folds} of the time, and you "
            "have {called} equity when called."
        )
        extra = "Better hands fold to it, mostly {better}." if has_better else ""
    else:
        return _why_bluff(figures, bet)
    return [figures.say(template, bet), figures.say(extra, bet)]


def _why_bluff(figures: ReasonFigures, bet: PricedPlay) -> list[str]:
    met = bet.response
    assert met is not None
    if round(100 * met.folds) >= round(100 * figures.folds_needed(bet)):
        template = "{play} is a bluff that needs folds {needed} of the time, and gets them {folds}."
    elif figures.is_river:
        template = "{play} is a bluff that gets folds {folds} of the time."
    else:
        template = (
            "{play} is a bluff with a way out: they fold {folds} of the time, and you still have "
            "{called} equity when called."
        )
    extra = blocker_words(figures, bet.play.move)
    if not extra and kinds_text(met.better_folds):
        extra = figures.say("Better hands fold to it, mostly {better}.", bet)
    return [figures.say(template, bet), extra]


def _why_not_bet(figures: ReasonFigures, bet: PricedPlay) -> str:
    met, equity = bet.response, figures.equity
    if met is None:
        return figures.say("{play} risks {risk} to win {pot}, and earns less.", bet)
    called, needed = met.equity_called, figures.folds_needed(bet)
    is_short = met.folds <= needed - 0.01
    if called is None or equity is None:
        template = "{play} makes them fold {folds} of the time, and earns less."
    elif is_for_value(bet) and _has_pair(figures):
        if met.folds >= 2 * _OFTEN and not (figures.is_river and figures.is_last):
            template = (
                "{play} makes them fold {folds} of the time, and those hands then pay you nothing."
            )
        elif met.raises >= _OFTEN / 2:
            template = "{play} runs into a raise {raises} of the time."
        else:
            template = "{play} leaves you {called} equity when called, and earns less."
    elif _is_mostly_ahead(figures) and called <= equity - CLEARLY:
        template = (
            "{play} mostly folds out hands that you beat and keeps the rest: when called, your "
            "equity falls to {called}."
        )
        if total(met.better_folds) > met.folds / 2:
            template = "{play} builds a pot in which your equity, once called, falls to {called}."
    elif is_short and figures.is_river:
        template = (
            "As a bluff, {play} needs folds {needed} of the time, and gets them only {folds}."
        )
    elif is_short:
        template = (
            "{play} gets too few folds: {folds}, where a pure bluff needs {needed}, and you have "
            "{called} equity when called."
        )
    elif met.raises >= _OFTEN and not figures.is_river:
        template = (
            "{play} gets raised {raises} of the time, and then you pay more or give up your equity."
        )
    elif met.better_folds and total(met.better_folds) < met.folds / 2:
        template = (
            "{play} gets folds {folds} of the time, but mostly from hands that you beat anyway."
        )
    else:
        template = (
            "{play} gets folds {folds} of the time, but puts {risk} in with only {called} equity "
            "when called."
        )
    return figures.say(template, bet)


def _why_not_wait(figures: ReasonFigures, move: Move, bet: PricedPlay) -> str:
    """Why a fold, a check or a call earns less than the bet."""
    purpose = _purpose(figures, bet)
    is_ahead = purpose in (_Purpose.VALUE, _Purpose.THIN, _Purpose.PROTECTION)
    if move is Move.FOLD:
        if figures.call_ev > 0:
            return "Folding gives up a hand that makes money."
        return "The hand is not worth a call, but folding misses a chance to take the pot."
    if move is Move.CALL:
        if figures.call_ev < 0:
            return "The hand is not worth a call, but it can take the pot with a raise."
        if is_ahead:
            return "Just calling lets them off cheaply."
        return "Just calling gives them no chance to fold."
    if not is_ahead:
        if figures.is_river:
            return "Checking gives up a pot that a bet could win."
        return "Checking gives them no chance to fold."
    if not figures.is_last:
        return "Checking leaves the betting to them, and they may not do it for you."
    if figures.is_river:
        return "Checking gives worse hands a free showdown."
    return "Checking gives them a free card, and leaves the pot small."


def _why_check(figures: ReasonFigures) -> str:
    check, is_last = figures.option(Move.CHECK), figures.is_last
    if not figures.best_bet:
        return "Checking is your only play."
    share = check.range_share if check else None
    if share is not None and share >= _WHOLE_RANGE and not is_last:
        template = (
            "Out of position, {share} of your range checks here, so a check gives nothing away."
        )
        if figures.situation is BettingSituation.BEFORE_LEADER:
            template = (
                "Check to the player who has been betting. {share} of your range does, so it "
                "gives nothing away."
            )
        return figures.say(template, share=percent(share))
    if figures.equity is None:
        return "Checking earns the most here."
    if _is_strong(figures):
        if not is_last:
            return "Checking keeps their weaker hands in, and lets them bet into you."
        if figures.is_river:
            return "Checking takes a showdown that you usually win, with no risk of a raise."
        return "Checking keeps their weaker hands in, to pay you on a later street."
    if _has_draw(figures) and not _has_pair(figures):
        if is_last:
            return "Checking takes a free card for your draw."
        return "Checking keeps the pot small until your draw comes in."
    if _strength(figures) >= _SHOWDOWN_VALUE and (_has_pair(figures) or _is_mostly_ahead(figures)):
        if figures.is_river and is_last:
            return "Checking takes a free showdown with a hand that can win it."
        return "Checking keeps the pot small for a hand that can win a showdown, but not a big pot."
    if figures.is_river:
        return "Checking puts no more in with a hand that is usually beaten."
    if is_last:
        return "Checking takes a free card, and risks nothing."
    return "Checking puts no more in with a weak hand, out of position."


def _why_call(figures: ReasonFigures) -> list[str]:
    if figures.equity is None:
        return [
            figures.say("Calling {call} to win {pot} needs {price} equity, and earns the most.")
        ]
    extra = blocker_words(figures, Move.CALL)
    if figures.is_break_even and not figures.has_more_betting:
        template = "Calling {call} to win {pot} needs {price}, so it about breaks even."
    elif figures.is_priced_in:
        template = "Calling {call} to win {pot} needs only {price}."
        if not extra and not _is_strong(figures) and (beaten := beaten_kinds(figures)):
            extra = figures.say("The hands that you beat now are mostly {kinds}.", kinds=beaten)
    elif figures.has_more_betting:
        template = (
            "Calling {call} to win {pot} needs {price}, which you lack, but what you can win on "
            "later streets makes up the gap (implied odds)."
        )
    elif figures.yet_to_call:
        template = "Calling needs {price} now, but each player who also calls improves the price."
    else:
        template = "Calling {call} to win {pot} needs {price}, so it is close."
    return [figures.say(template), extra]


def _why_fold(figures: ReasonFigures) -> list[str]:
    if figures.equity is None:
        return [figures.say("Calling {call} to win {pot} needs {price} equity, and loses money.")]
    extra = blocker_words(figures, Move.FOLD)
    if figures.is_break_even and not figures.has_more_betting:
        template = "Calling {call} to win {pot} needs {price}, so it about breaks even."
    elif not figures.is_priced_in:
        template = "Calling {call} to win {pot} needs {price}, and you fall short, so fold."
        if figures.has_more_betting and _has_draw(figures):
            extra = "What you could win later, when the draw comes in, does not make up the gap."
    elif figures.has_more_betting:
        template = (
            "That covers the {price} that a call needs only if nobody bets again. More bets "
            "will often push you off this hand, or charge you when it is beaten, so fold."
        )
        extra = "" if figures.is_last else "Acting first on each street makes that worse."
    elif figures.yet_to_call:
        template = (
            "That covers the {price} that a call needs, but others have yet to act, and those "
            "who go on will often beat you, so fold."
        )
    elif figures.point.rake.share:
        template = "A call needs {price} before the rake, and the rake takes your margin, so fold."
    else:
        template = "Calling {call} to win {pot} needs {price}, so it is close."
    return [figures.say(template), extra]
