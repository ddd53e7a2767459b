from dataclasses import replace
from random import Random

import pytest
from pokerkit import Automation, NoLimitTexasHoldem

from tests.poker.live.scripted import Stacked, random_play, scripted, seating
from trainer.core.cards import DECK, cards_text
from trainer.core.errors import IllegalActionError, ImpossibleInputError
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.frames import frames
from trainer.poker.game.hand_record import Move
from trainer.poker.game.rake import ONLINE_RAKE
from trainer.poker.game.table_state import first_state
from trainer.poker.game.turn import Play
from trainer.poker.ranges.presets import opening_ranges


def test_random_play_conserves_chips_and_every_picture_adds_up():
    rng, side_pots = Random(1), 0
    for _ in range(80):
        count = rng.choice((2, 3, 6, 9))
        stacks = [rng.choice((0.3, 0.7, 1, 1.4, 3, 10, 33.33, 100)) for _ in range(count)]
        dealer, shown = Dealer(seating(stacks), rng), []
        while turn := dealer.turn:
            assert turn.state.stacks[turn.player] > 0
            so_far = frames(dealer.record(), turn.player)
            assert len(so_far) > len(shown)
            assert so_far[-1].state == turn.state
            shown = so_far
            dealer.play(random_play(turn, rng))
        record = dealer.record()
        record.check_chips()
        pictures, total = frames(record), sum(player.stack for player in record.players)
        assert [each.state for each in pictures[: len(shown)]] == [each.state for each in shown]
        for state in (each.state for each in pictures):
            assert (
                sum(state.stacks) + sum(state.bets) + sum(p.amount for p in state.pots()) == total
            )
        assert sum(map(pictures[-1].stack, range(count))) == total
        assert not any(record.players[player].won for player in dealer.state.folded)
        side_pots += len(pictures[-1].state.pots()) > 1
    assert side_pots > 10


def test_the_order_the_least_raises_and_the_payouts_are_those_of_pokerkit():
    rng = Random(2)
    by_hand = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
    for _ in range(25):
        count = rng.choice((2, 4, 6))
        table = seating([rng.choice((5, 12, 30, 100)) for _ in range(count)])
        cards = [str(card) for card in rng.sample(DECK, 2 * count + 5)]
        dealer = Dealer(table, Stacked("".join(cards[5:]), "".join(cards[:5])))
        stacks = [player.stack for player in table.players]
        twin = NoLimitTexasHoldem.create_state(
            tuple(set(Automation) - by_hand), True, 0, (50, 100), 100, stacks, count
        )
        for player in range(count):
            twin.deal_hole("".join(cards[5 + 2 * player : 7 + 2 * player]))
        while twin.status:
            if twin.can_burn_card("??"):
                twin.burn_card("??")
                dealt = len(twin.board_cards)
                twin.deal_board("".join(cards[dealt : max(dealt + 1, 3)]))
            elif dealer.turn is None or dealer.turn.player != twin.actor_index:
                assert not twin.check_or_call().amount
            else:
                if not dealer.turn.raise_refusal:
                    least = twin.min_completion_betting_or_raising_to_amount
                    assert dealer.turn.least_raise == least
                dealer.play(play := random_play(dealer.turn, rng))
                if play.move.is_aggressive:
                    twin.complete_bet_or_raise_to(play.to)
                else:
                    twin.fold() if play.move is Move.FOLD else twin.check_or_call()
        nets = [dealer.record().net(player) for player in range(count)]
        assert nets == pytest.approx(twin.payoffs, abs=2)  # odd chips


def test_each_side_pot_goes_to_the_best_hand_that_is_in_it():
    record = scripted([10, 30, 100], "100 c c", "AsAh KsKh QsQh", "2c7d9cJd3s").record()
    assert [record.net(player) for player in range(3)] == [2000, 1000, -3000]
    assert [pot.amount for pot in frames(record)[-1].state.pots()] == [3000, 4000]


@pytest.mark.parametrize(("script", "rake"), [("3 f f", 0), ("3 f c  c 4 f", 32), ("100 c c", 300)])
def test_the_rake_is_a_capped_share_of_a_pot_that_sees_a_flop(script, rake):
    record = scripted((10, 100, 100), script, rake=ONLINE_RAKE).record()
    record.check_chips()
    assert record.rake == rake


def test_an_odd_chip_goes_left_of_the_button():
    record = scripted([100] * 3, "2.01 c c c c 1 f c c c c c", "2c3d 4c5d 2d3c", "AsKsQsJsTs")
    assert [player.won for player in record.record().players] == [0, 402, 401]


@pytest.mark.parametrize(
    ("stacks", "script"),
    [([100, 100, 100, 1.5], "c 1.5 c c"), ([100, 100, 1.4], "c c c c c 0.4")],
    ids=["limper", "checker"],
)
def test_a_short_all_in_does_not_reopen_the_betting(stacks, script):
    dealer = scripted(stacks, script)
    before = dealer.turn
    with pytest.raises(IllegalActionError, match="does not reopen"):
        dealer.play(Play(Move.RAISE, 1000))
    assert dealer.turn is before


def test_a_short_all_in_may_be_raised_by_one_who_has_not_acted():
    turn = scripted([100, 100, 100, 1.5], "c 1.5 c").turn
    assert (turn.player, turn.raise_refusal, turn.least_raise) == (1, None, 250)


def test_a_short_big_blind_does_not_lower_the_call():
    turn = scripted([100, 0.3, 100, 100]).turn
    assert (turn.player, turn.to_call, turn.least_raise) == (2, 100, 200)


def test_heads_up_only_the_short_blind_itself_is_owed():
    assert scripted([0.7, 100]).turn.to_call == 20
    covered = scripted([0.3, 100], hands="AsAh 7c2d", board="KsKd9h4c3s")
    assert (covered.turn, covered.record().net(1)) == (None, -30)


@pytest.mark.parametrize(
    ("play", "reason"),
    [
        (Play(Move.RAISE, 450), "smallest raise is to 5 bb"),
        (Play(Move.RAISE, 10_001), "only 100 bb"),
        (Play(Move.CHECK), "cannot check"),
    ],
)
def test_an_illegal_play_names_its_cause(play, reason):
    with pytest.raises(IllegalActionError, match=reason):
        scripted([100] * 3, "3").play(play)


@pytest.mark.parametrize("seats", [2, 6, 9])
def test_the_order_of_play_is_the_order_of_the_charts(seats):
    dealer, order = scripted([100] * seats), []
    while turn := dealer.turn:
        order.append(turn.state.position(turn.player))
        dealer.play(Play(Move.FOLD))
    assert order == list(opening_ranges(seats))
    assert first_state(dealer.record()).position(seats - 1) == "BTN"


def test_the_record_holds_only_the_cards_that_the_hero_saw():
    hands = "AsAh KsKh QsQh"
    in_play = scripted([100] * 3, "c c c", hands).record()
    assert [cards_text(player.cards) for player in in_play.players] == ["AsAh", "", ""]
    assert len(in_play.board) == 3
    finished = scripted([100] * 3, "100 c f", hands).record()
    assert [cards_text(player.cards) for player in finished.players] == ["AsAh", "", "QsQh"]
    assert all(f.cards(2) == (None, None) for f in frames(finished) if not f.is_shown_down)


def test_chips_that_do_not_add_up_are_refused():
    record = scripted([100] * 2, "f").record()
    with pytest.raises(ImpossibleInputError, match="do not equal"):
        replace(record, rake=1).check_chips()
