"""A dealer's mistakes in settling a round. Each one is against the player."""

from dataclasses import replace
from random import Random

from trainer.blackjack.game.frames import Frame, HandView, Result
from trainer.blackjack.game.hand import total_of

_CHIP = 500


def miscalled(settled: Frame, rng: Random) -> Frame | None:
    """The same round with a wrong total or a short payout. None if it leaves no room for one."""
    totals, payouts = _wrong_totals(settled), _short_payouts(settled)
    if not totals and not payouts:
        return None
    shown = rng.choice(rng.choice([each for each in (totals, payouts) if each]))
    short = sum(hand.net for hand in settled.hands) - sum(hand.net for hand in shown.hands)
    return replace(shown, bankroll=settled.bankroll - short, net=(settled.net or 0) - short)


def _wrong_totals(settled: Frame) -> list[Frame]:
    """Only a hand of three or more cards is hard enough to add up wrong."""
    points = total_of(settled.dealer.values).points
    near = [21] if points in (22, 23) else range(points + 1, min(points + 3, 22))
    frames = []
    for called in near if len(settled.dealer.cards) > 2 else ():
        hands = [_against(hand, called) for hand in settled.hands]
        if hands != list(settled.hands):
            dealer = replace(settled.dealer, called=called, result=None)
            frames.append(replace(_with_hands(settled, hands), dealer=dealer))
    return frames


def _against(hand: HandView, dealer: int) -> HandView:
    points = total_of(hand.values).points
    if hand.result not in (Result.WIN, Result.PUSH) or points > dealer:
        return hand
    if points == dealer:
        return replace(hand, result=Result.PUSH, net=0)
    return replace(hand, result=Result.LOSE, net=-hand.bet)


def _short_payouts(settled: Frame) -> list[Frame]:
    frames = []
    for number, hand in enumerate(settled.hands):
        if hand.result is Result.PUSH and len(hand.cards) > 2:
            wrong = replace(hand, result=Result.LOSE, net=-hand.bet)
        elif hand.result is Result.BLACKJACK and hand.net > hand.bet:
            wrong = replace(hand, net=hand.bet)
        elif hand.result is Result.WIN and hand.doubled:
            wrong = replace(hand, net=hand.bet // 2)
        elif hand.result is Result.WIN and hand.net > 2 * _CHIP:
            wrong = replace(hand, net=hand.net - _CHIP)
        else:
            continue
        hands = list(settled.hands)
        hands[number] = wrong
        frames.append(_with_hands(settled, hands))
    return frames


def _with_hands(frame: Frame, hands: list[HandView]) -> Frame:
    left = iter(hands)
    seats = (
        tuple(next(left) for _ in seat) if number in frame.player_seats else seat
        for number, seat in enumerate(frame.seats)
    )
    return replace(frame, seats=tuple(seats))
