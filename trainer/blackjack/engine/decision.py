"""Prices every legal action in one situation."""

from dataclasses import replace

import numpy as np

from trainer.blackjack.engine import dealer
from trainer.blackjack.engine.hands import COUNTS, hand_number
from trainer.blackjack.engine.player import Deal
from trainer.blackjack.engine.splits import best_policy, split_value
from trainer.blackjack.game.hand import TEN
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Situation, Stage
from trainer.blackjack.strategy.odds import DealerOdds, HandOdds
from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _


def analyse_hand(situation: Situation, rules: Rules) -> HandOdds:
    """In play, the figures hold after the dealer's peek. In the stages before it, they do not."""
    if not situation.shoe_will_last(rules):
        raise ImpossibleInputError(
            _("The shoe is too small: it could run out before the hand ends.")
        )
    unseen = np.array(situation.unseen_cards(rules))  # a typical shoe has fractions of cards
    hand = hand_number(situation.values)
    deal = Deal(unseen + COUNTS[hand], situation.up, rules)
    played = float(deal.played(np.array([hand]))[0])
    peeked = situation.stage is Stage.PLAY and played < 1
    if peeked and played == 0:
        raise ImpossibleInputError(_("With this shoe the dealer must have blackjack."))

    outcomes = dealer.dealer_outcomes(unseen, situation.up, rules)
    next_card = unseen / unseen.sum()
    if peeked:
        outcomes[dealer.BLACKJACK] = 0
        outcomes /= played
        # The hole card is one of the other values, which makes those a little scarcer.
        hole = unseen.astype(float)
        hole[deal.blackjack_card] = 0
        next_card = (unseen - hole / hole.sum()) / (unseen.sum() - 1)

    if situation.stage is Stage.INSURANCE:
        # Half a bet, paid 2 to 1. Declining comes first, so that it wins a tie.
        insure = (3 * unseen[TEN - 1] - unseen.sum()) / (2 * unseen.sum())
        # With a blackjack the hand's own worth is added, so that even money reads as one bet.
        held = _play_values(situation, deal)[Action.STAND] if situation.is_blackjack else 0.0
        evs = {Action.DECLINE: held, Action.INSURE: held + float(insure)}
    elif situation.stage is Stage.EARLY_SURRENDER:
        evs = {
            Action.SURRENDER: -0.5,
            Action.PLAY_ON: max(evs_before_peek(situation, rules).values()),
        }
    else:
        evs = {a: value / played for a, value in _play_values(situation, deal).items()}
    *totals, blackjack, bust = outcomes.tolist()
    odds = DealerOdds(tuple(totals), blackjack, bust)
    return HandOdds(situation, evs, odds, tuple(next_card.tolist()), round(unseen.sum()))


def evs_before_peek(situation: Situation, rules: Rules) -> dict[Action, float]:
    """What each way of playing on is worth while the dealer may still have blackjack."""
    hand = hand_number(situation.values)
    deal = Deal(np.array(situation.unseen_cards(rules)) + COUNTS[hand], situation.up, rules)
    ended = 1 - float(deal.played(np.array([hand]))[0])
    values = _play_values(replace(situation, stage=Stage.PLAY), deal)
    return {action: value - ended for action, value in values.items()}


def _play_values(situation: Situation, deal: Deal) -> dict[Action, float]:
    legal = situation.legal_actions(deal.rules)
    hand = hand_number(situation.values)
    if situation.is_blackjack:
        unmatched = 1 - deal.dealer_blackjack(np.array([hand]))[0]
        return {Action.STAND: float(deal.rules.payout.ratio) * float(unmatched)}
    # A split needs a policy for every hand that holds one card of the pair.
    first = hand_number(situation.values[:1]) if Action.SPLIT in legal else hand
    values = deal.values(deal.hands_from(first))
    worth = {
        Action.STAND: values.stand[hand],
        Action.HIT: values.hit[hand],
        Action.DOUBLE: values.double[hand],
    }
    if Action.SPLIT in legal:
        pair, policy = situation.values[0], best_policy(values, deal)
        worth[Action.SPLIT] = split_value(deal, pair, policy, situation.hands, situation.waiting)
    if Action.SURRENDER in legal:
        worth[Action.SURRENDER] = deal.surrender(np.array([hand]))[0]
    return {action: float(value) for action, value in worth.items() if action in legal}
