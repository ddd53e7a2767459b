"""The reasons for plays before the flop."""

from trainer.core.cards import ACE, KING, TEN
from trainer.core.formatting import percent
from trainer.core.words import _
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
from trainer.questions.poker.reasons.figures import UNRAISED, ReasonFigures
from trainer.questions.poker.reasons.pot_odds import against_a_call, for_a_call
from trainer.questions.poker.reasons.sizes import is_for_value, wrong_size

_DOMINATED = 0.25  # of the opposing range
_DEEP = 10  # times the call, left to bet
_SHORT = 15  # big blinds
_STRONG = 0.55  # equity against one opponent
_OFTEN = 0.15


def holding_words(figures: ReasonFigures) -> str:
    state, player = figures.state, figures.turn.player
    words: dict[str, object] = {
        "hand": cell_of(figures.turn.cards),
        "place": position_phrase(state.position(player)),
        "rivals": _entrants(figures),
    }
    if figures.situation is BettingSituation.FIRST_IN:
        shares = [o.range_share for o in figures.evaluation.options if o.play.move is not Move.FOLD]
        words["share"] = percent(share := sum(filter(None, shares)))
        template = _("You have {hand} {place}, where {share} of hands are worth playing first in.")
        if None in shares or not figures.turn.to_call:
            template = _("You have {hand} {place}, and nobody has entered the pot.")
        elif share > 0.95:
            template = _("You have {hand} {place}, where nearly every hand is worth playing.")
    elif figures.equity is None:
        template = _("You have {hand} {place}.")
    elif _entrants(figures) > 1:
        template = _(
            "You have {hand}, with {equity} equity against the {rivals} players in the pot."
        )
    elif figures.situation is BettingSituation.LIMPERS:
        template = _("You have {hand}, with {equity} equity against the limper.")
    elif figures.opposing is None:
        template = _("You have {hand}, with {equity} equity against the raiser.")
    else:
        words["share"] = percent(figures.opposing.share, int(figures.opposing.share < 0.03))
        template = _(
            "Their range here is {share} of all hands, and {hand} has {equity} equity against it."
        )
    return figures.say(template, None, **words)


def _is_ahead(figures: ReasonFigures) -> bool:
    """Of those who have entered. The bar falls with each of them, as a fair share does."""
    rivals = _entrants(figures)
    return rivals > 0 and (figures.equity or 0.0) >= _STRONG * 2 / (rivals + 1)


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
        fault = _("Folding gives up a hand that makes money.")
    elif move is Move.CHECK:
        fault = _("Checking gives them a free flop.")
    elif figures.situation in UNRAISED:
        fault = _("A limp cannot win the pot at once, and it lets weaker hands see a cheap flop.")
        if right is Move.FOLD:
            fault = _("A limp loses money with it.")
            if figures.best_bet and not figures.evaluation.cost(figures.best_bet.id):
                fault = _("Raise it or fold it: a limp loses money.")
    elif right is Move.FOLD:
        fault = ""
    elif is_for_value(best) or _is_ahead(figures):
        fault = _("Just calling leaves the pot small while you are probably ahead.")
    else:
        fault = _("Just calling gives them no chance to fold.")
    is_two_faults = move.is_aggressive and right is Move.FOLD and figures.situation not in UNRAISED
    return [
        fault,
        _("A call loses money too.") * (is_two_faults and figures.call_ev < 0),
        *right_words(figures, best),
    ]


def _why_raise(figures: ReasonFigures, bet: PricedPlay) -> list[str]:
    met, cell = bet.response, cell_of(figures.turn.cards)
    if met is None:
        return [figures.say(_("{play} earns the most here."), bet)]
    is_open, has_equity = figures.situation in UNRAISED, met.equity_called is not None
    extra = "" if figures.is_all_in(bet) else _merit(figures)
    if figures.situation is BettingSituation.FIRST_IN:
        template = _("{play} wins the blinds at once {folds} of the time.")
        if figures.is_all_in(bet):
            template = _(
                "{play} wins the blinds {folds} of the time, and otherwise sees all five cards."
            )
    elif is_for_value(bet):
        template = _("{play} is for value: you have {called} equity against the hands that go on.")
        extra = ""
    elif _is_ahead(figures) and not has_equity:
        template, extra = _("{play} builds the pot while you have more than your share of it."), ""
    elif met.folds < _OFTEN:
        template = _("{play} seldom wins at once, but it builds a pot that this hand does well in.")
    else:
        template = _("{play} wins the pot at once {folds} of the time.")
        if has_equity:
            template = _(
                "{play} wins at once {folds} of the time, and otherwise has {called} equity."
            )
        if cell.high == ACE != cell.low and not is_open:
            extra = _("Your ace makes it less likely that they hold aces or ace-king.")
    is_last = is_open and figures.is_last and not figures.is_all_in(bet)
    return [figures.say(template, bet), extra, _("You will act last after the flop.") * is_last]


def _merit(figures: ReasonFigures) -> str:
    """What a hand that raises has going for it when it is called."""
    cell = cell_of(figures.turn.cards)
    if cell.high == cell.low:
        if cell.high >= TEN:
            return _("A big pair is usually ahead when called, so it wants a bigger pot.")
        return _("When called, a pair starts ahead of unpaired hands, and can flop a set.")
    if cell.low >= TEN:
        return _("When called, two high cards make top pair with a good kicker.")
    if cell.suited and cell.high == ACE:
        return _("When called, a suited ace can make the best flush.")
    if cell.high - cell.low <= 2:
        if cell.suited:
            return _("When called, suited and connected cards flop draws that can keep betting.")
        return _("When called, connected cards can make a straight.")
    if cell.high >= KING:
        return _("When called, its high card can make top pair.")
    return _("When called, it can make a flush.") if cell.suited else ""


def _why_not_raise(figures: ReasonFigures, bet: PricedPlay) -> str:
    met = bet.response
    if met is None:
        template = _("{play} risks {risk} to win {pot}, and earns less.")
    elif figures.is_overbet(bet) and figures.is_all_in(bet) and bet.ev < 0:
        template = _(
            "{play} risks {risk} to win {pot}. It is called {goes_on} of the time, and those "
            "losses outweigh all the small pots that it wins."
        )
    elif is_for_value(bet) or (_is_ahead(figures) and met.folds >= _OFTEN and bet.ev > 0):
        template = _("{play} makes them fold {folds} of the time, and those hands pay you nothing.")
    elif met.equity_called is not None:
        template = _(
            "{play} risks {risk} to win {pot}. It is called or raised {goes_on} of the time, "
            "by hands that leave you {called} equity."
        )
    else:
        template = _(
            "{play} risks {risk} to win {pot}, and is called or raised {goes_on} of the time."
        )
    return figures.say(template, bet)


def _why_check(figures: ReasonFigures) -> list[str]:
    if figures.is_last:
        return [_("Checking sees the flop for free, and you will act last on it.")]
    return [
        _("Checking sees the flop for free, and keeps the pot small while you are out of position.")
    ]


def _why_call(figures: ReasonFigures) -> list[str]:
    price = for_a_call(figures)
    if figures.situation in UNRAISED:
        price = figures.say(_("Limping costs only {call}, with {pot} already in the pot."))
    return [price, _promise(figures) if figures.has_more_betting else ""]


def _promise(figures: ReasonFigures) -> str:
    """What the hand has, beyond its equity."""
    turn, cell = figures.turn, cell_of(figures.turn.cards)
    is_deep = stack_after_call(turn) >= _DEEP * turn.to_call
    if (figures.equity or 0.0) > _STRONG + 0.1 and figures.best_bet:
        return _("Not raising hides a strong hand, and keeps their weaker hands in.")
    if cell.high == cell.low and cell.high < TEN and is_deep:
        return _(
            "A pair flops a set about one time in eight, and the stacks are deep enough to pay."
        )
    if cell.suited and cell.high - cell.low <= 2:
        return _("Suited and connected cards flop draws that can stand more betting.")
    bet, call = figures.best_bet, figures.option(Move.CALL)
    is_clear = bet and call and call.ev - bet.ev > figures.evaluation.tolerance / 2
    if figures.situation is BettingSituation.FIRST_IN and is_clear:
        return _("A raise would put more at risk, and earn less.")
    if figures.situation not in UNRAISED and is_in_position(turn, main_rival(turn)):
        return _("You will act after the raiser on every street.")
    if not figures.yet_to_call and figures.situation not in UNRAISED:
        return _("Nobody can raise behind you, so you are sure to see the flop.")
    return ""


def _why_fold(figures: ReasonFigures) -> list[str]:
    turn, behind = figures.turn, figures.state.players_behind(figures.turn.player)
    if figures.situation in UNRAISED:
        evaluation = figures.evaluation
        if any(not evaluation.cost(each.id) for each in evaluation.options[1:]):
            return [_("This hand is on the edge of what is worth playing.")]
        template = _("With {behind} players still to act, it runs into a better hand too often.")
        if behind < 2:
            template = _("Even with only the big blind to act, it is too weak to put more in.")
        return [figures.say(template, behind=behind), _weakness(figures)]
    dominated, extra = dominated_share(figures), ""
    if dominated >= _DOMINATED:
        extra = _("{share} of their hands dominate yours, with a higher pair or a better kicker.")
        if turn.cards[0].rank == turn.cards[1].rank:
            extra = _("They hold a higher pair {share} of the time.")
    elif figures.yet_to_call and figures.has_more_betting:
        extra = _("Someone still to act may also raise you out of the pot.")
    elif figures.has_more_betting and not is_in_position(turn, main_rival(turn)):
        extra = _("You would also be out of position on every street.")
    return [against_a_call(figures), figures.say(extra, share=percent(dominated))]


def _weakness(figures: ReasonFigures) -> str:
    """What is wrong with a hand that is not worth a place in an unraised pot."""
    cell = cell_of(figures.turn.cards)
    if stack_after_call(figures.turn) < _SHORT * figures.state.big_blind:
        return ""
    if cell.high == cell.low:
        return _(
            "A small pair needs a set to stand much betting, and flops one only one time in eight."
        )
    if cell.high > TEN:
        return _("When it makes top pair, it will often lose to a better kicker.")
    if cell.high - cell.low <= 2 and cell.suited:
        return _("Its pairs are too low, and its straights and flushes come too seldom.")
    return _("Low cards seldom make top pair.")
