"""Why a solver makes a play, in words that rest only on figures that the decision carries."""

from trainer.core.cards import parse_cards
from trainer.core.formatting import listed, percent
from trainer.poker.hands.draws import Draw, draws
from trainer.poker.hands.made_hand import made_hand, with_article
from trainer.questions.poker.mixes import mix_words
from trainer.questions.poker.priced import Priced

_UNNAMED = (Draw.TWO_OVERCARDS, Draw.ONE_OVERCARD, Draw.BACKDOOR_STRAIGHT)
_FAR_AHEAD, _AHEAD, _SHOWDOWN_VALUE = 0.8, 0.5, 0.35
_WORTH_NAMING = 0.01


def explanation(priced: Priced, place: int, chosen: int) -> str:
    """Of the play at `place`, which is one of the mix, and of a bet chosen instead."""
    hand = priced.hands[0]
    cards, board = parse_cards(hand.cards), parse_cards(priced.board)
    drawing = [each for each in draws(cards, board) if each not in _UNNAMED]
    held = made_hand(cards, board).name
    held += f", and {listed([with_article(each.label) for each in drawing])}" * bool(drawing)
    verb, is_river = priced.plays[place].verb, len(board) == 5
    if verb in ("bet", "raise"):
        reason = _betting(priced, place, any(not each.backdoor for each in drawing), is_river)
    else:
        is_check = verb == "check"
        reason = (
            _checking(priced, chosen, is_river) if is_check else _facing(priced, verb, is_river)
        )
    if verb != "check" and chosen != place and priced.plays[chosen].verb in ("bet", "raise"):
        reason += f" {_reply(priced, chosen)}."
    mix = mix_words([f"{play.label}:" for play in priced.plays], hand.mix)
    start = f"You have {held}: {percent(hand.equity)} equity against their range."
    return " ".join(filter(None, [start, reason, f"The solution plays {mix}."]))


def _reply(priced: Priced, place: int) -> str:
    hand, called = priced.hands[0], priced.hands[0].when_called[place]
    folds = f"Against {priced.plays[place].label} they fold {percent(hand.folds[place])}"
    if hand.raises[place] >= _WORTH_NAMING:
        folds += f" and raise {percent(hand.raises[place])}"
    return folds if called is None else f"{folds}, and you have {percent(called)} when called"


def _betting(priced: Priced, place: int, is_drawing: bool, is_river: bool) -> str:
    hand = priced.hands[0]
    called = hand.when_called[place]
    if called is None:
        return f"{_reply(priced, place)}."
    if called >= _AHEAD:
        purpose = "it is for value"
    elif is_drawing:
        purpose = "it is a semi-bluff"
    elif hand.equity < _AHEAD:
        purpose = "it is a bluff"
    else:
        purpose = "it sets a price that suits you" if is_river else "it denies them a free card"
    return f"{_reply(priced, place)}: {purpose}."


def _checking(priced: Priced, chosen: int, is_river: bool) -> str:
    hand = priced.hands[0]
    if len(priced.plays) == 1:
        return ""
    bet = chosen or max(range(1, len(priced.plays)), key=hand.evs.__getitem__)
    called = hand.when_called[bet]
    if called is not None and called >= _AHEAD:
        if not priced.is_last:
            verdict = "But a check lets them do the betting, and guards your other checks."
        elif is_river:
            verdict = "But a bet can be raised, and earns no more than a check."
        else:
            verdict = "But a check keeps the pot small, and keeps their weaker hands in."
    elif hand.equity >= _SHOWDOWN_VALUE:
        verdict = "A check keeps the pot small for a hand that can win a showdown."
    else:
        verdict = "A bluff earns no more than a check."
    return f"{_reply(priced, bet)}. {verdict}"


def _facing(priced: Priced, verb: str, is_river: bool) -> str:
    needed = priced.call / (priced.pot + priced.call)
    is_priced_in = priced.hands[0].equity >= needed
    if verb == "call":
        is_close = is_river or priced.is_all_in
        short = "which is about what you have" if is_close else "and later bets make up the gap"
        verdict = "and you have it" if is_priced_in else short
        if priced.hands[0].equity >= _FAR_AHEAD and len(priced.plays) > 2 and not is_river:
            verdict = "and you have far more: just calling keeps their weaker hands in"
    elif not is_priced_in:
        verdict = "and you fall short"
    elif is_river or priced.is_all_in:
        verdict = "which is about what you have"
    else:
        verdict = "but later bets will often drive you off your equity"
    return f"On price alone a call needs {percent(needed)}, {verdict}."
