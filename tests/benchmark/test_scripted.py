from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from trainer.benchmark.coach.scripted import players
from trainer.benchmark.coach.scripted.luck import Tell, result_without_luck
from trainer.benchmark.coach.scripted.measures import priced_share
from trainer.poker.bots.simulation import ring_of
from trainer.poker.bots.styles import table_types
from trainer.poker.equity.showdown import hand_equity
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.hand_record import Move, Street
from trainer.poker.game.turn import Play
from trainer.poker.ranges.hand_range import Range


def test_an_all_in_against_a_known_hand_is_worth_its_equity():
    rng, errors = Random(1), []
    ring = ring_of(table_types()[:2], rng)
    for _ in range(40):
        dealer = Dealer(ring.seating(), rng)
        dealer.play(dealer.turn.all_in)
        dealer.play(Play(Move.CALL))
        record = dealer.record()
        hero, rival = record.players[record.hero], record.players[1 - record.hero]
        tell = Tell(Street.PREFLOP, 1 - record.hero, Range.of_hand(rival.cards).weights)
        exact = (2 * hand_equity([hero.cards, rival.cards]).shares[0] - 1) * record.paid(0) / 100
        errors.append(result_without_luck(record, [tell], np.random.default_rng(0)) - exact)
    assert abs(fmean(errors)) < 2 and stdev(errors) < 4


@pytest.mark.slow
def test_taking_out_luck_keeps_the_mean_and_narrows_the_spread(monkeypatch):
    def results():
        hands = players.scripted_hands(players.always_call, table_types(), 400, 1)
        return np.array([hand.won for hand in hands])

    adjusted = results()
    monkeypatch.setattr(players, "result_without_luck", lambda hand, *_: hand.net(hand.hero) / 100)
    plain = results()
    assert abs((plain - adjusted).mean()) < 3 * (plain - adjusted).std() / 20
    assert adjusted.std() < 0.7 * plain.std()


@pytest.mark.slow
def test_every_decision_of_a_random_player_is_priced():
    assert [figure.value for figure in priced_share(4)] == [100] * 3
