from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from trainer.benchmark.coach import coverage
from trainer.benchmark.coach.scripted import luck, players
from trainer.benchmark.coach.scripted.luck import Tell, result_without_luck
from trainer.core.cards import parse_cards
from trainer.poker.bots.simulation import ring_of
from trainer.poker.bots.styles import table_types
from trainer.poker.equity.showdown import hand_equity
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.hand_record import Move
from trainer.poker.game.turn import Play
from trainer.poker.ranges.hand_range import Range


def test_an_all_in_against_a_known_hand_is_worth_its_equity(monkeypatch):
    for charge in ("_PLAYS", "_BEST_HAND"):
        monkeypatch.setattr(luck, charge, 0)
    rng, errors = Random(1), []
    ring = ring_of(table_types()[:2], rng)
    for _ in range(40):
        dealer = Dealer(ring.seating(), rng)
        dealer.play(dealer.turn.all_in)
        turn, call = dealer.turn, Play(Move.CALL)
        dealer.play(call)
        record = dealer.record()
        record = replace(record, hero=1 - turn.player)
        hero, rival = record.players[record.hero], record.players[turn.player]
        tell = Tell(turn, call, {call: Range.of_hand(rival.cards).weights})
        exact = (2 * hand_equity([hero.cards, rival.cards]).shares[0] - 1) * record.paid(0) / 100
        errors.append(result_without_luck(record, [tell], np.random.default_rng(0)) - exact)
    assert abs(fmean(errors)) < 0.5 and stdev(errors) < 1.5


def test_the_charge_for_a_play_averages_nothing():
    """With any hand, the bot raises a fifth of the time and calls three tenths."""
    rng = Random(2)
    turn = Dealer(ring_of(table_types()[:2], rng).seating(), rng).turn
    shares = {Play(Move.FOLD): 0.5, Play(Move.CALL): 0.3, Play(Move.RAISE, 600): 0.2}
    chances = {play: np.full(1326, share) for play, share in shares.items()}

    def charge(play):
        hero = luck._Hero(1 - turn.player, parse_cards("AsAd"), np.random.default_rng(0))
        return sum(hero.luck_of_plays([Tell(turn, play, chances)]))

    folded, called, raised = charges = [charge(play) for play in shares]
    assert folded < called < raised
    assert np.dot(charges, list(shares.values())) == pytest.approx(0, abs=1e-6)


@pytest.mark.slow
def test_taking_out_luck_keeps_the_mean_and_narrows_the_spread():
    hands = list(players.scripted_hands(players.always_call, table_types(), 400, 1))
    adjusted = np.array([hand.won() for hand in hands])
    plain = np.array([hand.record.net(hand.record.hero) / 100 for hand in hands])
    assert abs((plain - adjusted).mean()) < 3 * (plain - adjusted).std() / 20
    assert adjusted.std() < 0.7 * plain.std()


@pytest.mark.slow
def test_every_decision_of_a_random_player_is_priced():
    assert [figure.value for figure in coverage.measure(4)] == [100] * 3
