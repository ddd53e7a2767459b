"""The table cases, and random play under every kind of rule."""

from collections import Counter
from random import Random

import pytest

from tests.blackjack.helpers import advise, alone, random_rules, stack
from trainer.blackjack.game.composition import composition_of, fresh_shoe, without
from trainer.blackjack.game.frames import Result
from trainer.blackjack.game.hand import values_of
from trainer.blackjack.game.round import Round, TableSeat
from trainer.blackjack.game.rules import Payout, Rules, Surrender
from trainer.blackjack.game.seating import Seating
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.game.situation import Action, Situation, Stage
from trainer.core.cards import DECK
from trainer.core.errors import IllegalActionError


def play(player, dealer, draws="", actions="", bankroll=1000, **rules):
    """A bet of 10. The dealer's cards are the up card, then the hole card if there is one."""
    rules, (first, second), (up, *hole) = Rules(**rules), player.split(), dealer.split()
    shoe = Shoe(rules, Random(1))
    stack(shoe, " ".join([first, up, second, *hole, draws]))
    played = alone(rules, shoe, 1000, bankroll * 100)
    for action in actions.split():
        played.act(Action(action))
    return played


def last_frame(played):
    return played.take_frames()[-1]


@pytest.mark.parametrize(
    ("player", "dealer", "draws", "actions", "net"),
    [
        ("A A", "9 T", "K Q", "split", 20),
        ("A A", "7 T", "K 5", "split", 0),
        ("8 8", "9 T", "6 T A", "split hit stand", -10),
        ("T 8", "A 4", "7 9", "decline stand", -10),
        ("T 9", "A K", "", "insure", 0),
        ("A K", "A T", "", "insure", 10),
        ("A K", "A 7", "", "insure", 10),
        ("A K", "A T", "", "decline", 0),
        ("A K", "A 7", "", "decline", 15),
        ("A K", "T A", "", "", 0),
        ("6 5", "6 T", "9 T", "double", 20),
        ("T 9", "A 9", "", "insure stand", -15),
    ],
)
def test_what_a_round_pays(player, dealer, draws, actions, net):
    played = play(player, dealer, draws, actions)
    assert (played.situation, played.net, played.bankroll) == (None, net * 100, (1000 + net) * 100)


@pytest.mark.parametrize(
    ("rules", "player", "dealer", "draws", "actions", "net"),
    [
        ({"payout": Payout.SIX_TO_FIVE}, "A K", "9 9", "", "", 12),
        ({"payout": Payout.SIX_TO_FIVE}, "A K", "A 9", "", "insure", 7),
        ({"payout": Payout.EVEN}, "A K", "9 9", "", "", 10),
        ({"hit_soft_17": True}, "T 8", "6 A", "2", "stand", -10),
        ({"surrender": Surrender.LATE}, "T 6", "T 9", "", "surrender", -5),
        ({"surrender": Surrender.LATE}, "T 6", "T A", "", "", -10),
        ({"surrender": Surrender.EARLY}, "T 6", "A T", "", "decline surrender", -5),
        ({"surrender": Surrender.EARLY}, "T 6", "T A", "", "play-on", -10),
        ({"surrender": Surrender.EARLY_TEN}, "T 6", "A T", "", "decline", -10),
        ({"peek": False}, "6 5", "T", "T A", "double", -20),
        ({"peek": False}, "8 8", "T", "T T A", "split stand stand", -20),
        ({"peek": False}, "A K", "T", "A", "", 0),
        ({"peek": False}, "T 6", "A", "T T", "insure hit", 0),
        ({"peek": False, "surrender": Surrender.LATE}, "T 6", "T", "A", "surrender", -10),
        ({"peek": False, "surrender": Surrender.EARLY}, "T 6", "T", "A", "surrender", -5),
        ({"resplit_aces": True}, "A A", "9 T", "A K K K", "split split", 30),
        ({}, "A A", "9 T", "A K", "split", 0),
        ({"hit_split_aces": True}, "A A", "9 T", "2 7 9", "split double stand", 30),
    ],
)
def test_what_other_rules_pay(rules, player, dealer, draws, actions, net):
    assert play(player, dealer, draws, actions, **rules).net == net * 100


def test_split_aces_make_plain_21s_and_both_are_dealt_to():
    hands = last_frame(play("A A", "7 T", "K 5", "split")).hands
    assert [(hand.total_label(), hand.result) for hand in hands] == [
        ("21", Result.WIN),
        ("soft 16", Result.LOSE),
    ]


def test_a_split_hand_is_finished_before_the_next_gets_its_second_card():
    played = play("8 8", "9 T", "6 T A", "split")
    assert [len(hand.cards) for hand in last_frame(played).hands] == [2, 1]
    assert played.situation.waiting == 1


def test_a_soft_hand_turns_hard_and_stays_in_play():
    played = play("5 A", "T 7", "A 5", "hit")
    assert played.situation.total.label == "soft 17"
    played.act(Action.HIT)
    assert played.situation.total.label == "hard 12"


def test_the_dealer_counts_an_ace_down():
    frames = play("T 8", "A 4", "7 9", "decline stand").take_frames()
    totals = dict.fromkeys(frame.dealer.total_label() for frame in frames if frame.dealer.cards)
    assert list(totals) == ["A", "soft 15", "12", "21"]


@pytest.mark.parametrize("action", sorted(set(Action) - {Action.HIT, Action.STAND}))
def test_after_a_hit_anything_but_hit_or_stand_is_refused_and_changes_nothing(action):
    played = play("4 4", "9 8", "K", "hit", surrender=Surrender.LATE)
    before = (played.situation, played.bankroll, played.cards_on_table())
    played.take_frames()
    with pytest.raises(IllegalActionError):
        played.act(action)
    assert (played.situation, played.bankroll, played.cards_on_table()) == before
    assert played.take_frames() == []


def test_with_no_money_to_split_aces_the_hint_is_hit():
    advice = advise(play("A A", "8 9", bankroll=10).situation, Rules())
    assert (advice.action, set(advice.odds.evs)) == (Action.HIT, {Action.HIT, Action.STAND})


def test_even_money_needs_no_money_but_insurance_does():
    assert play("A K", "A T", actions="insure", bankroll=10).net == 1000
    assert play("T 9", "A 7", bankroll=10).situation.stage is Stage.PLAY


def test_with_no_double_after_a_split_the_hint_knows_it():
    played = play("8 8", "6 9", "3", "split", double_after_split=False)
    advice = advise(played.situation, played.rules)
    assert (advice.action, set(advice.odds.evs)) == (Action.HIT, {Action.HIT, Action.STAND})


def test_a_shoe_that_runs_out_goes_on_from_the_discards_without_the_cards_on_the_table():
    rules = Rules(decks=1)
    shoe = Shoe(rules, Random(1))
    stack(shoe, "2 9 3 K")
    shoe.discards, shoe.cards = shoe.cards[:-4], shoe.cards[-4:]
    played = alone(rules, shoe, 1000, 100_000)
    assert shoe.needs_shuffle  # the cut card is out, and the round goes on
    assert "may run out" in advise(played.situation, rules).shoe_note
    played.act(Action.HIT)
    assert sorted([*shoe.cards, *played.cards_on_table()]) == list(DECK)
    assert any("ran out" in frame.notice for frame in played.take_frames())


def test_the_hole_card_changes_nothing_that_the_player_sees():
    weak, strong = (play("T 6", f"9 {hole}") for hole in "5K")
    assert weak.situation.unseen == strong.situation.unseen == without(fresh_shoe(6), [10, 6, 9])
    assert all(frame.dealer.cards[1].card is None for frame in weak.take_frames()[3:])


def test_two_hands_are_dealt_in_turn_and_insured_and_paid_apart():
    shoe = Shoe(Rules(), Random(1))
    stack(shoe, "T 6 A T 5 7 9")
    played = Round(Rules(), shoe, [TableSeat(1000), TableSeat(2000)], 10_000)
    for action in ("insure", "decline", "stand", "double"):
        played.act(Action(action))
    assert [hand.net for hand in last_frame(played).hands] == [1000, 4000]
    assert played.net == 5000 - 500


def test_face_down_cards_are_unseen_until_the_hand_busts_or_is_settled():
    shoe, hits = Shoe(Rules(decks=1), Random(1)), lambda hand: Action.HIT
    stands = TableSeat(500, lambda hand: Action.STAND, face_down=True)
    stack(shoe, "T 5 9 7 6 4 9 K Q")
    played = Round(
        Rules(decks=1), shoe, [TableSeat(500, hits, True), stands, TableSeat(1000)], 5000
    )
    assert played.situation.unseen == without(fresh_shoe(1), [10, 6, 10, 9, 9, 7])
    frame = last_frame(played)
    assert [frame.total_shown(seat[0]) for seat in frame.seats] == ["26", "", "18"]
    played.act(Action.STAND)
    assert last_frame(played).unseen == without(fresh_shoe(1), [10, 6, 10, 9, 9, 7, 5, 4, 10])


@pytest.mark.parametrize("seed", range(60))
def test_random_play_conserves_cards_and_money(seed):
    rng = Random(seed)
    rules, others = random_rules(rng), rng.randint(0, 6)
    shoe, seen = Shoe(rules, rng), []

    def anything(situation):
        legal = situation.legal_actions(rules)
        return Action.SPLIT if Action.SPLIT in legal else rng.choice(legal)

    for _ in range(40):
        bet = rng.randint(1, 30) * 100
        spots = rng.choice([0, 1, 1, 2][: 4 - bool(Seating(others).second_hand_refusal(rules))])
        bankroll, had_discards = spots * bet * rng.choice([1, 2, 3, 100]), shoe.tray_size
        seats = [TableSeat(500, anything, face_down=seed % 2)] * others
        seats[seed % 3 : seed % 3] = [TableSeat(bet)] * spots or [TableSeat(0)]
        played, insured = Round(rules, shoe, seats, bankroll), 0
        while situation := played.situation:
            assert Situation.parse(str(situation)) == situation
            frame = last_frame(played)
            if shoe.tray_size == had_discards:
                hands = [frame.dealer, *(hand for seat in frame.seats for hand in seat)]
                face_up = [card for hand in hands for _, card in hand.cards if card]
                assert situation.unseen == without(
                    fresh_shoe(rules.decks), values_of(seen + face_up)
                )
            action = anything(situation)
            insured += action is Action.INSURE and not situation.offers_even_money(rules)
            played.act(action)

        frame = last_frame(played)
        insurance = (bet if frame.dealer.total_label() == "BJ" else -bet // 2) * insured
        assert played.net == sum(hand.net for hand in frame.hands) + insurance
        assert played.bankroll == bankroll + played.net >= 0
        assert all(len(seat) <= rules.max_hands for seat in frame.seats)
        shoe.discards += played.cards_on_table()
        seen += played.cards_on_table()
        assert len(shoe.cards) + shoe.tray_size == shoe.size
        if shoe.needs_shuffle:
            shoe.shuffle()
            seen = []
            assert shoe.unseen() == composition_of(values_of(DECK * rules.decks))
            assert max(Counter(shoe.cards).values()) <= rules.decks
