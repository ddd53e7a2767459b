"""Kinds of hand that are easy to misread: a file of each, then the same kind elsewhere."""

import json
import re
from dataclasses import replace

import pytest

from tests.poker.histories.samples import (
    KINDS,
    ONE_HAND,
    changed,
    check_rows,
    kind,
    nets,
    read,
    rows_by_file,
)
from trainer.core.cards import parse_cards
from trainer.poker.game.frames import frames
from trainer.poker.game.hand_record import Move
from trainer.poker.histories.skips import SkipReason
from trainer.poker.histories.survey import survey

EXPECTED = rows_by_file(KINDS / "written" / "expected.csv") | rows_by_file(
    KINDS / "open-formats" / "expected.csv"
)
STARS = ONE_HAND["PokerStars"]


@pytest.mark.parametrize("path", EXPECTED, ids=lambda path: path.name)
def test_each_file_gives_its_rows(path):
    check_rows(path, EXPECTED[path])
    for hand in read(path.read_bytes()) if EXPECTED[path][0]["file_hands"] != "0" else ():
        hand.check_chips()
        assert frames(hand)[-1].is_paid


@pytest.mark.parametrize(
    ("name", "why", "words"),
    [
        ("runitonce-not-ggpoker", SkipReason.OTHER_SITE, "Run It Once"),
        ("phh-no-result", SkipReason.NO_RESULT, "hidden cards"),
        ("ohh-unknown-action", SkipReason.UNKNOWN_ACTION, "Times Out"),
    ],
)
def test_what_must_be_refused_says_why(name, why, words):
    (skip,) = read(kind(name))
    assert skip.why is why and words in skip.reason


def test_another_site_whose_name_ends_like_ggpokers_title():
    (skip,) = read("Larkspur " + ONE_HAND["GGPoker"])
    assert skip.why is SkipReason.OTHER_LAYOUT


@pytest.mark.parametrize(
    "names",
    [
        "Ac Hc Vh Bd 10s",  # Dutch
        "Ak Hk Vh Br Ts",
        "Ec Kc Dh Knd 10s",  # Swedish
        "At Kt Qc Jd Dp",  # Spanish, where a c is a heart
        "Ap Kp Qc Jo De",  # Portuguese
        "AKreuz KKreuz DHerz BKaro 10Pik",
        "Тc Кc Дh Вd 10s",
    ],
)
def test_888_translates_cards(names):
    ace, king, *flop = names.split()
    text = changed(ONE_HAND["888poker"], "Ah, Kh", f"{ace}, {king}", "Kd, 7s, 2h", ", ".join(flop))
    (hand,) = read(changed(text, "9c", "9" + ace[1:]))
    assert hand.players[2].cards + hand.board == parse_cards("AcKc QhJdTs 9c")


def test_a_card_that_a_tracker_hides():
    shown = changed(STARS, "*** SUMMARY", "Quennel: shows [XX 7d]\n*** SUMMARY")
    assert read(changed(shown, "Dealt to", "Dealt to Orla [XX XX]\nDealt to")) == read(STARS)


@pytest.mark.parametrize("words", ["Escape to Pot", "Splash Pot"])
def test_winamax_adds_money_to_the_pot(words):
    text = changed(ONE_HAND["Winamax"], "Dealt to", f"{words}: total 1€\nDealt to", "4.90", "5.90")
    (hand,) = read(text)
    assert (hand.added, nets(hand)) == (100, [-5, 240, -150])


@pytest.mark.parametrize(
    ("site", "line"),
    [
        ("PokerStars", "Orla: pays a table fee of €0.01"),
        ("PokerStars", "Bad beat bonus of €5 goes to Orla"),
        ("GGPoker", "Orla: posts side bet $1"),
        ("888poker", "Orla receives [$0.01]"),
        ("888poker", "Orla posts kill blind [$0.01]"),
        ("PartyPoker", "Orla donates 1"),
        ("PartyPoker", "Jackpot pays $5 USD to Orla."),
        ("Winamax", "Bonus to Pot: total 0.01€"),
    ],
)
def test_a_line_that_moves_money_and_is_not_understood_skips_the_hand(site, line):
    (skip,) = read(changed(ONE_HAND[site], "Dealt to", f"{line}\nDealt to"))
    assert skip.why is SkipReason.UNKNOWN_LINE and line in skip.reason


def test_so_does_one_after_the_end_of_a_pokernow_hand():
    (skip,) = read(changed(ONE_HAND["PokerNow"], "shows a A♥, K♥.", "tips 0.50 to the dealer"))
    assert skip.why is SkipReason.UNKNOWN_LINE


@pytest.mark.parametrize(
    ("site", "line"),
    [
        ("PokerStars", 'Orla said, "Brisk collected €9 from pot"'),
        ("PokerStars", 'rail9 [observer] said, "I bet €5"'),
        ("PokerStars", "newcomer9 joins the table at seat #5"),
        ("PartyPoker", "Orla: I bet $5"),
        ("PartyPoker", "Orla has been reconnected and has 20 seconds to act."),
        ("PartyPoker", "Your time bank will be activated in 6 secs."),
    ],
)
def test_other_lines_with_numbers_change_nothing(site, line):
    assert read(changed(ONE_HAND[site], "Dealt to", f"{line}\nDealt to")) == read(ONE_HAND[site])


@pytest.mark.parametrize("site", ["PokerStars", "GGPoker", "888poker", "PartyPoker", "Winamax"])
def test_the_same_kinds_at_every_site(site):
    text, (hand,) = ONE_HAND[site], read(ONE_HAND[site])
    title, point, rest = re.split("0([.,])1", text, maxsplit=1)
    assert read(text.replace(title, title.upper())) == [hand]
    if site != "PartyPoker":  # whose sample posts no blinds
        assert read(f"{title}0{point}2{rest}") == [hand], "the title has the last level's blinds"
    (unknown,) = read(re.sub("12[.,]50", "0", text))
    assert (unknown.actions, unknown.players[0].stack) == (hand.actions, 1000)


def test_a_board_that_is_repeated_in_another_order():
    assert read(changed(STARS, "[Kd 7s 2h] [9c]", "[2h Kd 7s] [9c]")) == read(STARS)
    (skip,) = read(changed(STARS, "[Kd 7s 2h] [9c]", "[2h Kd 8s] [9c]"))
    assert skip.why is SkipReason.BAD_BOARD


def test_the_call_shows_whether_a_second_small_blind_was_live():
    text = kind("partypoker-second-small-blind")
    (live,) = read(text)
    (dead,) = read(changed(text, "12 calls [$0.15", "12 calls [$0.25", "$1.22", "$1.32"))
    assert [hand.actions[2].move for hand in (live, dead)] == [Move.BLIND, Move.DEAD]
    as_888 = changed(
        text, "* Hand", "* 888poker Hand", "USD NL Texas Hold'em -", "Blinds NL Holdem - ***"
    )
    (hand,) = read(changed(as_888, "wins $1.22 USD", "collected [ $0.72 ]"))
    assert hand.actions == live.actions


def test_a_blast_that_the_larger_stack_wins():
    text = kind("888poker-blast-all-in")
    for pot in ("3.700", "6.000"):
        (hand,) = read(changed(text, "sandpiper collected [ 3.700", f"Lodestar6 collected [ {pot}"))
        assert nets(hand) == [185_000, -185_000]
    (skip,) = read(changed(text, "3.700", "3.600"))
    assert skip.why is SkipReason.POT_DIFFERS


def test_a_tax_is_all_or_nothing():
    assert read(changed(kind("ggpoker-tax"), "collected $3.61", "collected $3.60"))[0].reason


def test_a_new_pokernow_id_also_covers_the_hands_before_it():
    text = kind("pokernow-id-change")
    header, *lines = text.splitlines()
    earlier = [
        line.replace("Fv0_r5ZkTu", "7cLo4XeNw2").replace("t7r4", "aaaa").replace("Z,17", "Z,16")
        for line in lines[:10]
    ]
    hands = read("\n".join([header, *lines, *earlier]))
    assert len(hands) == 3
    assert len({player.name for hand in hands for player in hand.players}) == 3


def test_a_bomb_pot_keeps_the_games_stakes_and_both_boards():
    ordinary, bomb = read(kind("pokernow-bomb-pot"))
    assert (bomb.stakes, bomb.other_boards) == (ordinary.stakes, (parse_cards("TsTd6h"),))


def test_nameless_seats_go_to_a_pool_and_never_make_a_player():
    found = survey(sorted(KINDS.glob("*/phh-no-players-*")) + sorted(KINDS.glob("*/phh-empty*")))
    assert (list(found.by_label()), found.pools["PHH"].counts.hands) == (["Marisol"], 8)


def test_the_open_formats_keep_chips_money_and_caps_apart():
    (chips,), (zloty,), (capped,) = map(
        read, map(kind, ("phh-tournament", "ohh-currency", "ohh-bet-cap"))
    )
    assert (bool(chips.tournament), chips.stakes.currency, zloty.stakes.currency) == (
        True,
        "",
        "PLN",
    )
    assert [player.stack for player in capped.players] == [2000] * 3


def test_ohh_may_leave_out_the_blinds_and_the_rake_and_add_a_jackpot_or_a_cash_out():
    (whole,), fields = read(kind("ohh-bet-cap")), json.loads(kind("ohh-bet-cap"))
    hand, pot = fields["ohh"], fields["ohh"]["pots"][0]
    hand["small_blind_amount"] = hand["big_blind_amount"] = None
    del pot["rake"]
    assert read(json.dumps(fields)) == [whole]
    pot |= {"rake": 1, "jackpot": 0.5}
    pot["player_wins"].append({"player_id": 2, "win_amount": 0, "cashout_amount": 17.1})
    (sold,) = read(json.dumps(fields))
    assert nets(sold) == [1850, -290, 0] and replace(sold, players=whole.players) == whole
