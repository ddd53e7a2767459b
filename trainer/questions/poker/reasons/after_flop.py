"""The reasons for plays on the flop, the turn and the river."""

from enum import Enum, auto

from trainer.core.cards import rank_name
from trainer.core.words import _
from trainer.poker.audit.chances import hit_chance
from trainer.poker.audit.outs import textbook_outs
from trainer.poker.evaluation.result import PricedPlay, Response
from trainer.poker.game.hand_record import Move
from trainer.poker.game.situations import BettingSituation
from trainer.poker.hands.draws import REAL_DRAWS, Draw, draws
from trainer.poker.hands.evaluator import strength
from trainer.poker.hands.made_hand import Holding, holding
from trainer.poker.hands.table_cards import unseen_cards
from trainer.questions.poker.reasons.card_removal import beaten_kinds, blocker_words
from trainer.questions.poker.reasons.figures import (
    ReasonFigures,
    kinds_text,
    made_kinds_text,
    total,
)
from trainer.questions.poker.reasons.pot_odds import against_a_call, for_a_call
from trainer.questions.poker.reasons.sizes import CLEARLY, is_for_value, wrong_size

_DRAWS = {
    Draw.NUT_FLUSH: _("the nut flush draw"),
    Draw.FLUSH: _("a flush draw"),
    Draw.OPEN_ENDED: _("an open-ended straight draw"),
    Draw.DOUBLE_GUTSHOT: _("a double gutshot"),
    Draw.GUTSHOT: _("a gutshot"),
}
_HOPES = {Draw.TWO_OVERCARDS: _("two overcards"), Draw.BACKDOOR_FLUSH: _("a backdoor flush draw")}
_STRONG, _FAIR, _SHOWDOWN_VALUE = 0.7, 0.6, 0.3  # equity against one opponent
_HOPELESS, _SPLITS = 0.15, 0.45
_OFTEN, _SHORT = 0.1, 0.02
_WHOLE_RANGE = 0.85
_SMALL_BET = 0.45  # of the pot


class _Purpose(Enum):
    VALUE = auto()
    PROTECTION = auto()
    SEMI_BLUFF = auto()
    BLUFF = auto()
    THIN = auto()


def holding_words(figures: ReasonFigures) -> str:
    parts = _holdings(figures)
    hand = _("{hand} with {draw}").format(hand=parts[0], draw=parts[1]) if parts[1:] else parts[0]
    if figures.equity is None:
        return figures.say(_("You have {hand}."), hand=hand)
    if figures.is_multiway:
        template = _("You have {hand}, and {equity} equity against {rivals} opponents.")
    elif figures.is_river and not _plays_the_board(figures):
        template = _("You have {hand}, and win a showdown {equity} of the time.")
    else:
        template = _("You have {hand}, and {equity} equity against their range.")
    return figures.say(template, hand=hand, rivals=len(figures.state.live) - 1)


def _holdings(figures: ReasonFigures) -> list[str]:
    """What the hand has and draws to, the most telling first."""
    cards, board = figures.turn.cards, figures.state.board
    held, drawing = holding(cards, board), draws(cards, board)
    if _plays_the_board(figures):
        return [_("nothing but the board")]
    parts = [_DRAWS[each] for each in drawing if each in _DRAWS]
    if cards[0].rank == cards[1].rank and Holding.NOTHING < held < Holding.TOP_PAIR:
        parts.insert(0, _("pocket {ranks}").format(ranks=rank_name(cards[0].rank, plural=True)))
    elif held is not Holding.NOTHING:
        parts.insert(0, held.phrase)
    elif not parts:
        parts.append(_("{rank} high").format(rank=rank_name(max(cards).rank)))
    return parts + [_HOPES[each] for each in drawing if each in _HOPES and held < Holding.TOP_PAIR]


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
        return [_why_not_bet(figures, bet) if bet and is_wrong else "", _why_check(figures)]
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
        if right is Move.FOLD:
            return [
                _why_not_bet(figures, made),
                _("A call loses money too.") * (figures.call_ev < 0),
                *_why_fold(figures),
            ]
        return [_why_not_bet(figures, made), *_why_call(figures)]
    if right is Move.FOLD:
        return _why_fold(figures)
    if right is Move.CALL:
        return [_("Folding gives up a hand that makes money."), *_why_call(figures)]
    return [_why_not_wait(figures, move, best), *_why_bet(figures, best)]


def has_draw(figures: ReasonFigures) -> bool:
    return not REAL_DRAWS.isdisjoint(draws(figures.turn.cards, figures.state.board))


def _has_pair(figures: ReasonFigures) -> bool:
    return holding(figures.turn.cards, figures.state.board) is not Holding.NOTHING


def _strength(figures: ReasonFigures) -> float:
    """Equity as if against one opponent, so that one scale serves every pot."""
    return float((figures.equity or 0.0) ** (1 / (len(figures.state.live) - 1)))


def _is_strong(figures: ReasonFigures) -> bool:
    return _strength(figures) >= _STRONG and _has_pair(figures)


def _is_mostly_ahead(figures: ReasonFigures) -> bool:
    if figures.ahead is None:
        return (figures.equity or 0.0) >= 0.45 and _has_pair(figures)
    return figures.ahead < 0.5


def _purpose(figures: ReasonFigures, bet: PricedPlay) -> _Purpose:
    is_drawing = has_draw(figures) and not (_has_pair(figures) and _is_mostly_ahead(figures))
    if is_drawing:
        return _Purpose.SEMI_BLUFF
    if is_for_value(bet):
        return _Purpose.VALUE
    if _is_mostly_ahead(figures):
        return _Purpose.THIN if figures.is_river else _Purpose.PROTECTION
    if figures.is_multiway and _has_pair(figures) and _strength(figures) >= _FAIR:
        return _Purpose.THIN
    is_seldom_folded_to = bet.response and bet.response.folds < figures.folds_needed(bet) * 0.7
    return _Purpose.THIN if is_seldom_folded_to and _has_pair(figures) else _Purpose.BLUFF


def _why_bet(figures: ReasonFigures, bet: PricedPlay) -> list[str]:
    met, purpose, extra = bet.response, _purpose(figures, bet), ""
    if met is None:
        return [figures.say(_("{play} earns the most here."), bet)]
    if met.equity_called is None:
        return [figures.say(_("{play} makes them fold {folds} of the time."), bet)]
    has_worse, has_better = kinds_text(met.worse_calls), made_kinds_text(met.better_folds)
    if purpose is _Purpose.VALUE:
        template = _("{play} is for value: you still have {called} equity when they call.")
        if has_worse:
            template = _(
                "{play} is for value: worse hands such as {worse} pay you, and you have "
                "{called} equity when called."
            )
    elif purpose is _Purpose.PROTECTION:
        template = _(
            "{play} protects a hand that is usually best now: they fold {folds} of the time, "
            "and give up their chance to outdraw you."
        )
        extra = _("Worse hands such as {worse} also pay to go on.") if has_worse else ""
    elif purpose is _Purpose.THIN:
        template = _thin_bet(figures, met)
        is_small = figures.risk(bet) <= _SMALL_BET * figures.facts.pot
        if (
            is_small
            and not figures.is_last
            and bet.play.move is Move.BET
            and not figures.is_all_in(bet)
        ):
            extra = _("A small bet sets your own price, where a check might face a larger one.")
    elif purpose is _Purpose.SEMI_BLUFF:
        template = _(
            "{play} is a semi-bluff, with two ways to win: they fold {folds} of the time, and "
            "you have {called} equity when called."
        )
        extra = _("It folds out better hands, such as {better}.") if has_better else ""
    else:
        return _why_bluff(figures, bet)
    return [figures.say(template, bet), figures.say(extra, bet)]


def _thin_bet(figures: ReasonFigures, met: Response) -> str:
    """With a made hand that is neither a favourite when called nor a plain bluff."""
    called, calls = met.equity_called or 0.0, 1 - met.folds - met.raises
    gains_pots = met.folds + calls * called >= (figures.equity or 0.0) + CLEARLY
    if _plays_the_board(figures) and called >= _SPLITS:
        return _(
            "{play} risks little: a call usually splits the pot, and a fold gives you all of it."
        )
    if figures.is_river and gains_pots and called < _SHOWDOWN_VALUE:
        return _(
            "{play} turns your hand into a bluff: they fold {folds} of the time, with some hands "
            "that would beat you or split the pot."
        )
    if called < _HOPELESS and not figures.is_river:
        return _(
            "{play} is a long shot that the size of the pot pays for: they fold {folds} of the "
            "time, and you have {called} equity when called."
        )
    if kinds_text(met.worse_calls):
        return _(
            "{play} is a thin bet: worse hands such as {worse} call, but so do better ones, and "
            "you have {called} equity when called."
        )
    return _("{play} gets folds {folds} of the time, and has {called} equity when called.")


def _why_bluff(figures: ReasonFigures, bet: PricedPlay) -> list[str]:
    met = bet.response
    assert met is not None
    if round(100 * met.folds) >= round(100 * figures.folds_needed(bet)):
        template = _("{play} is a bluff: it needs folds {needed} of the time, and gets {folds}.")
        if _has_pair(figures):
            template = _(
                "{play} turns a hand that is usually behind into a bluff: it needs folds "
                "{needed} of the time, and gets {folds}."
            )
    elif figures.is_river:
        template = _("{play} is a bluff that gets folds {folds} of the time.")
    else:
        template = _(
            "{play} is a bluff with a chance to improve: they fold {folds} of the time, and "
            "you still have {called} equity when called."
        )
    extra = blocker_words(figures, bet.play.move)
    if not extra and figures.is_river and (figures.equity or 0.0) < _HOPELESS:
        extra = _("A hand that can hardly win a showdown has the least to lose by bluffing.")
    elif not extra and made_kinds_text(met.better_folds):
        extra = figures.say(_("It folds out better hands, such as {better}."), bet)
    return [figures.say(template, bet), extra]


def _why_not_bet(figures: ReasonFigures, bet: PricedPlay) -> str:
    met = bet.response
    if met is None:
        template = _("{play} risks {risk} to win {pot}, and earns less.")
    elif met.equity_called is None or figures.equity is None:
        template = _("{play} makes them fold {folds} of the time, and earns less.")
    elif is_for_value(bet) and _has_pair(figures):
        template = _too_soon_for_value(figures, met)
    elif met.folds < _OFTEN:
        template = _(
            "{play} hardly ever makes them fold, and you have {called} equity when called."
        )
    elif _has_showdown_value(figures) and _folds_out_worse(met, figures.equity):
        template = _(
            "{play} mostly folds out hands that you beat and keeps the rest: when called, your "
            "equity falls to {called}."
        )
    elif figures.is_overbet(bet):
        template = _(
            "{play} risks {risk} to win {pot}, and you have {called} equity against the hands "
            "that call it."
        )
    else:
        template = _poor_bluff(figures, bet, met)
    return figures.say(template, bet)


def _has_showdown_value(figures: ReasonFigures) -> bool:
    can_win = _has_pair(figures) or figures.is_river or _is_mostly_ahead(figures)
    return can_win and _strength(figures) >= _SHOWDOWN_VALUE


def _folds_out_worse(met: Response, equity: float) -> bool:
    falls = met.equity_called is not None and met.equity_called <= equity - CLEARLY
    return falls and total(met.better_folds) < met.folds / 2


def _too_soon_for_value(figures: ReasonFigures, met: Response) -> str:
    if met.folds >= 2 * _OFTEN and not (figures.is_river and figures.is_last):
        return _(
            "{play} makes them fold {folds} of the time, and those hands then pay you nothing."
        )
    if met.raises >= _OFTEN / 2:
        return _("{play} runs into a raise {raises} of the time.")
    return _("{play} leaves you {called} equity when called, and earns less.")


def _poor_bluff(figures: ReasonFigures, bet: PricedPlay, met: Response) -> str:
    is_short = met.folds <= figures.folds_needed(bet) - _SHORT
    is_pure = not has_draw(figures) and not _has_showdown_value(figures)
    if is_short and is_pure:
        return _("As a bluff, {play} needs folds {needed} of the time, and gets only {folds}.")
    if met.raises >= _OFTEN and not figures.is_river and not is_pure:
        return _("{play} gets raised {raises} of the time, and then you must pay more or give up.")
    return _(
        "{play} gets folds {folds} of the time, but puts in {risk} with {called} equity if called."
    )


def _why_not_wait(figures: ReasonFigures, move: Move, bet: PricedPlay) -> str:
    """Why a fold, a check or a call earns less than the bet."""
    purpose = _purpose(figures, bet)
    is_ahead = purpose in (_Purpose.VALUE, _Purpose.THIN, _Purpose.PROTECTION)
    if move is Move.FOLD:
        if figures.call_ev > 0:
            return _("Folding gives up a hand that makes money.")
        return _("The hand is not worth a call, but folding misses a chance to take the pot.")
    if move is Move.CALL:
        if figures.call_ev < 0:
            return _("The hand is not worth a call, but it can take the pot with a raise.")
        if is_ahead:
            return _("Just calling lets them off cheaply.")
        return _("Just calling gives them no chance to fold.")
    if not is_ahead:
        if figures.is_river:
            return _("Checking gives up a pot that a bet could win.")
        return _("Checking gives them no chance to fold.")
    if not figures.is_last:
        return _("Checking leaves the betting to them, and they may not do it for you.")
    if figures.is_river:
        return _("Checking gives worse hands a free showdown.")
    return _("Checking gives them a free card, and leaves the pot small.")


def _why_check(figures: ReasonFigures) -> str:
    check, is_last = figures.option(Move.CHECK), figures.is_last
    if not figures.best_bet:
        return _("Checking is your only play.")
    is_routine = check and (check.range_share or 0.0) >= _WHOLE_RANGE
    if is_routine and figures.situation is BettingSituation.BEFORE_LEADER:
        if _is_strong(figures):
            return _(
                "Check to the player who has been betting: nearly all your hands do, so it "
                "hides your strength, and you can raise if they bet."
            )
        return _("Check to the player who has been betting, as nearly all your hands should here.")
    if figures.equity is None:
        return _("Checking earns the most here.")
    if _is_strong(figures):
        if not is_last:
            return _("Checking keeps their weaker hands in, and lets them bet into you.")
        if figures.is_river:
            return _("Checking takes a showdown that you usually win, with no risk of a raise.")
        return _("Checking keeps their weaker hands in, to pay you on a later street.")
    if has_draw(figures) and not _has_pair(figures):
        if is_last:
            return _("Checking takes a free card for your draw.")
        if _strength(figures) >= 0.5:
            return _("Checking lets them bet into a draw that is strong enough to call or raise.")
        return _("Checking keeps the pot small while you are still drawing.")
    if _has_showdown_value(figures):
        if figures.is_river and is_last:
            return _("Checking takes a free showdown with a hand that can win it.")
        return _("Checking keeps the pot small, which suits a hand of middling strength.")
    if figures.is_river:
        return _("Checking risks nothing more on a hand that is usually beaten.")
    if is_last:
        return _("Checking takes a free card, and risks nothing.")
    return _("Checking risks nothing more on a weak hand, out of position.")


def _why_call(figures: ReasonFigures) -> list[str]:
    extra = blocker_words(figures, Move.CALL)
    if not extra and figures.is_priced_in and not _is_strong(figures):
        beaten = beaten_kinds(figures)
        extra = (
            _("You are ahead of hands such as {beaten}.").format(beaten=beaten) if beaten else ""
        )
    elif _is_strong(figures) and figures.best_bet and figures.has_more_betting:
        extra = _("Not raising keeps their weaker hands in, and lets them bet again.")
    return [for_a_call(figures), extra]


def _why_fold(figures: ReasonFigures) -> list[str]:
    extra = blocker_words(figures, Move.FOLD)
    if figures.has_more_betting and figures.equity is not None and not figures.is_break_even:
        if figures.is_priced_in and not figures.is_last:
            extra = _("Being out of position makes that worse.")
        elif not figures.is_priced_in and figures.call_ev >= -figures.evaluation.tolerance / 2:
            extra = _("What you can win on later streets makes up most of the gap.")
        elif not figures.is_priced_in and has_draw(figures):
            extra = _("What you could win later, if the draw comes in, does not make up the gap.")
    if has_draw(figures) and _is_drawing_thin(figures):
        extra = _("Even if the draw comes in, it will often lose.")
    return [against_a_call(figures), extra]


def _is_drawing_thin(figures: ReasonFigures) -> bool:
    cards, board = figures.turn.cards, figures.state.board
    hits = hit_chance(
        len(textbook_outs(cards, board)), len(unseen_cards(cards, board)), 5 - len(board)
    )
    return figures.equity is not None and figures.equity < hits / 2
