from datetime import datetime

import pytest

from tests.poker.histories.samples import NETWORKS, ONE_HAND, WRITTEN, read
from trainer.benchmark.histories.made_up import made_up_hands
from trainer.benchmark.histories.site_text import WRITERS
from trainer.core.cards import parse_cards
from trainer.poker.game.hand_record import Limit
from trainer.poker.histories.amounts import amount
from trainer.poker.histories.record_text import parse_record, record_text
from trainer.poker.histories.skips import Cause, Skip, SkipError
from trainer.poker.opponents.statistics import count_hand

PLAY = (
    "0 blind 5, 1 blind 10, 2 raise 30, 0 fold 0, 1 call 20, "
    "1 check 0, 2 bet 40, 1 raise 120, 2 call 80, 1 bet 200, 2 fold 0, 1 return 200"
)


@pytest.mark.parametrize("site", ONE_HAND | NETWORKS)
def test_every_format_gives_the_same_hand(site):
    (hand,) = read((ONE_HAND | NETWORKS)[site])
    assert ", ".join(f"{a.player} {a.move} {a.amount}" for a in hand.actions) == PLAY
    seated = [(player.name.split(" @ ")[0], player.stack) for player in hand.players]
    names = ["", "", "Hero"] if site == "Ignition" else ["Orla", "Quennel", "Brisk"]
    assert seated == list(zip(names, [1250, 800, 1000], strict=True))
    assert (hand.players[2].cards, hand.board) == (parse_cards("AhKh"), parse_cards("Kd7s2h9c"))
    rake = 0 if site in ("PHH", "PokerNow") else 15
    assert (hand.rake, [hand.net(n) for n in range(3)]) == (rake, [-5, 155 - rake, -150])
    assert hand.hero == (None if site == "PHH" else 2)
    assert hand.played_at == datetime(2025, 3, 2, 21, 30)
    assert parse_record(record_text(hand)) == hand


@pytest.mark.parametrize("site", WRITERS)
def test_hands_that_bots_played_come_back_from_each_sites_text(site):
    played = list(made_up_hands(40, originals=40))
    assert any(hand.showdown for hand in played)
    for hand, again in zip(played, read(WRITERS[site](played)), strict=True):
        assert (again.site, again.actions, again.board) == (site, hand.actions, hand.board)
        assert [each[:4] for each in again.players] == [each[:4] for each in hand.players]
        assert again.rake == (0 if site == "PokerNow" else hand.rake)


@pytest.mark.parametrize(
    ("text", "hundredths"),
    [
        ("$0.1", 10),
        ("[0,02 $]", 2),
        ("1'000", 100_000),
        ("1 430", 143_000),
        ("Rs. 12", 1200),
        ("3.37k", 337_000),
        ("$1,234.56 and is all-in", 123_456),
        ("1.234,50€", 123_450),
        ("1.234", 123_400),
        ("₹1,00,000", 10_000_000),
        ("999999999999.99", 99_999_999_999_999),
    ],
)
def test_amounts_are_exact(text, hundredths):
    assert amount(text) == hundredths


@pytest.mark.parametrize("text", ["", "all-in", "-5", "$.5", "1.2345", "9" * 30])
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(SkipError):
        amount(text)


def test_names_that_look_like_actions_and_chat_that_imitates_one():
    (hand,) = read(WRITTEN["odd-names"])
    names = [player.name for player in hand.players]
    played = {n: (c.played, c.raised) for n, c in zip(names, count_hand(hand), strict=True)}
    assert played == {
        "Tam: folds": (1, 1),
        "Ivo (guest)": (1, 0),
        "Ivo": (0, 0),
        "mr.raises": (0, 0),
    }


def test_a_walk_is_no_opportunity_and_a_straddle_is_not_voluntary():
    (walk,), (straddled,) = read(WRITTEN["walk"]), read(WRITTEN["gg-straddle"])
    assert [counts.opportunities for counts in count_hand(walk)] == [1, 0, 1]
    assert [counts.played for counts in count_hand(straddled)] == [0, 0, 0, 1]


def test_a_hand_that_is_run_twice_keeps_both_boards():
    (hand,) = read(WRITTEN["run-it-twice"])
    assert hand.other_boards == (parse_cards("Kd7c4hJc6d"),)
    assert [player.won for player in hand.players] == [0, 952, 953]


@pytest.mark.parametrize(
    ("game", "outcome"),
    [
        ("No Limit Texas Hold'em ", Limit.NO_LIMIT),
        ("(Pot Limit Texas Hold'em) ", Limit.POT_LIMIT),
        ("", Limit.NO_LIMIT),
        ("Pot Limit Omaha Hi/Lo (8 or Better) ", Cause.OTHER_GAME),
    ],
)
def test_the_ways_that_a_pokernow_log_names_its_game(game, outcome):
    header, entries = ONE_HAND["PokerNow"].replace("(No Limit Texas Hold'em) ", game).split("\n", 1)
    several_lines = '"Game Config Changes\n* Straddle: off",2025-03-02T22:00:00Z,174095200000000'
    (found,) = read("\n".join([header, several_lines, entries]))
    assert (found.cause if isinstance(found, Skip) else found.stakes.limit) is outcome


def test_a_converted_walk_that_hands_back_the_whole_big_blind():
    text = (
        WRITTEN["walk"]
        .replace("bet ($0.05)", "bet ($0.10)")
        .replace("d $0.10 from", "d $0.05 from")
    )
    assert text != WRITTEN["walk"] and read(text) == read(WRITTEN["walk"])


def test_when_both_players_cash_out_the_pot_still_goes_to_the_better_hand():
    start = WRITTEN["run-it-twice"].partition("*** SECOND FLOP")[0].replace("FIRST ", "")
    (hand,) = read(
        f"{start}Quennel cashed out the hand for $8.10 | Cash Out Fee $0.08\n"
        "Brisk cashed out the hand for $10.75 | Cash Out Fee $0.11\n"
        "*** SUMMARY ***\nTotal pot $20.05 | Rake $1\n"
        "Seat 1: Brisk showed [Qh Qd] and won ($19.05) (pot not awarded as player cashed out)\n"
    )
    assert [player.won for player in hand.players] == [0, 0, 1905]
    assert [hand.net(player) for player in range(3)] == [-5, -190, 75]


def test_a_phh_file_of_several_hands_with_a_split_pot_and_a_muck():
    start = ONE_HAND["PHH"].replace("p2 ????", "p2 AsKs").partition('"p2 cbr 2"')[0]
    river = '"p2 cc", "p3 cc", "d db 3c", "p2 cc", "p3 cc", '
    endings = '"p2 sm AsKs", "p3 sm AhKh"', '"p2 sm AsKs", "p3 sm"'
    split, mucked = read("".join(f"[{n}]\n{start}{river}{end}]\n" for n, end in enumerate(endings)))
    assert ([player.won for player in split.players], split.rake) == ([0, 153, 152], 0)
    assert [player.won for player in mucked.players] == [0, 305, 0]
