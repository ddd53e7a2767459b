"""Round after round: the other players, arranged shoes, and the dealer's mistakes."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from trainer.blackjack.counting.arranging import arrange
from trainer.blackjack.counting.count import Method, PublishedIndices
from trainer.blackjack.counting.library import chart_for, indexed_chart
from trainer.blackjack.game.dealer import BlackjackDealer
from trainer.blackjack.game.hand import TEN, total_of, values_of
from trainer.blackjack.game.miscalls import miscalled
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.seating import SeatChoice, Seating
from trainer.blackjack.game.shoe import Shoe

METHOD = Method(indices=PublishedIndices.ILLUSTRIOUS_18)


def dealer_for(seating, rules=None):
    return BlackjackDealer(rules or Rules(), seating, chart_for(rules or Rules()).action, Random(1))


def play_out(played):
    while played.situation:
        played.act(chart_for(played.rules).action(played.situation))
    return played.take_frames()[-1]


@pytest.mark.parametrize(
    ("seat", "seats"), [("first", [0, 1]), ("middle", [2, 3]), ("third", [4, 5])]
)
def test_the_player_sits_where_they_chose(seat, seats):
    frame = dealer_for(Seating(4, SeatChoice(seat))).clear([1000, 1000])
    assert (list(frame.player_seats), len(frame.seats), frame.staked) == (seats, 6, 2000)


def test_somebody_plays_while_the_player_watches_an_empty_table():
    dealer = dealer_for(Seating())
    frame = play_out(dealer.deal([], 1000))
    assert (frame.hands, frame.net, dealer.is_playing) == ((), 0, False)
    assert len(dealer.round.cards_on_table()) >= 4


@pytest.mark.parametrize("is_lively", [False, True])
def test_only_lively_players_come_and_go_and_stand_on_stiffs_against_a_ten(is_lively):
    dealer = dealer_for(Seating(3))
    dealer.is_lively = is_lively
    frames = [play_out(dealer.deal([], 0)) for _ in range(50)]
    timid = [
        hand
        for frame in frames
        if frame.dealer.values[0] == TEN and frame.dealer.total_label() != "BJ"
        for seat in frame.seats
        for hand in seat
        if total_of(hand.values).points < 17 and not hand.doubled and not hand.split
    ]
    assert bool(timid) is is_lively
    assert (len({sum(map(bool, frame.seats)) for frame in frames}) > 1) is is_lively


@pytest.mark.slow
def test_an_arranged_shoe_brings_high_counts_and_index_plays_and_an_honest_count():
    rules, shares = Rules(decks=4), []
    strategy = indexed_chart(rules, METHOD)
    for arranger in (None, partial(arrange, strategy, METHOD, Random(2))):
        dealer, running, seen = dealer_for(Seating(1), rules), 0, Counter()
        for _ in range(150):
            running *= not dealer.shoe.needs_shuffle
            count = METHOD.count(dealer.next_unseen)
            assert count.running == running
            played = dealer.deal([1000], 10**6, arranger)
            hand = played.situation
            index = hand and strategy.rule(hand, count.value).index
            seen.update(high=count.value >= 2, index=bool(index))
            play_out(played)
            running += sum(METHOD.system.tags[v - 1] for v in values_of(played.cards_on_table()))
        shares.append(seen)
    assert all(shares[1][each] > 2 * shares[0][each] for each in ("high", "index"))


def test_the_cards_under_the_arranged_ones_are_a_fair_sample():
    shoe, fives = Shoe(Rules(decks=1), Random(1)), 0
    for _ in range(1500):
        shoe.shuffle()
        shoe.bring_to_top({0: 5, 2: 5})
        assert (shoe.cards[-1].rank, shoe.cards[-3].rank, len(shoe.cards)) == (5, 5, 51)
        fives += sum(card.rank == 5 for card in shoe.cards[:24])
    assert fives / 1500 == pytest.approx(24 * (4 * 51 / 52 - 2) / 49, abs=0.05)


def test_a_dealers_mistake_is_always_against_the_player():
    dealer, rng, kinds = dealer_for(Seating()), Random(1), set()
    for _ in range(120):
        settled = play_out(dealer.deal([2500, 2500], 10**6))
        if shown := miscalled(settled, rng):
            short = sum(hand.net for hand in settled.hands) - sum(hand.net for hand in shown.hands)
            assert settled.net - shown.net == settled.bankroll - shown.bankroll == short > 0
            assert shown.dealer.called != total_of(settled.dealer.values).points
            kinds.add(shown.dealer.called is None)
    assert kinds == {True, False}
