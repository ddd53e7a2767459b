"""What the Winning Poker Network, Ignition and iPoker write besides the plain hand."""

from dataclasses import replace

import pytest

from tests.poker.histories.samples import KINDS, NETWORKS, ONE_HAND, changed, nets, read
from trainer.core.cards import parse_cards
from trainer.poker.game.hand_record import Limit, Move
from trainer.poker.histories.formats import hidden_players
from trainer.poker.histories.skips import Cause, SkipReason
from trainer.poker.histories.survey import survey

NEWER, OLDER, IGNITION, IPOKER = map(
    NETWORKS.get, ("Winning", "Winning-older", "Ignition", "iPoker")
)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        (NEWER, ("Holdem(No", "Holdem (No")),
        (NEWER, ("Hand #", "Game Hand #")),
        (NEWER, ("Quennel bets", "Quennel caps", "Brisk calls", "Brisk caps")),
        (NEWER, ("Seat 4:", "Seat 6: Late will be allowed to play after the button\nSeat 4:")),
        (NEWER, ("Uncalled bet ($2.00)", "Uncalled bet ($1.95)", "won $2.90", "won $2.95")),
        (OLDER, ("calls (0.80)", "caps (0.80)", "Quennel raises", "Quennel allin")),
        (IGNITION, ("Ignition", "Bodog.com")),
        (IGNITION, ("Raises $1.20 to", "Raises", "Raises $0.30 to", "raises")),
        (IGNITION, ("Folds", "Fold(timeout)", "Calls", "Call(timeout)", "Checks", "Checks (auth)")),
        (IGNITION, ("Calls $0.20\n", "Calls $0.20\nEnter(Auto)\nBig Blind : Calls $0.20\n")),
        (IGNITION, ("result $2.90\n", "result $2.90\nBig Blind : Hand result $2.90\n")),
        (IGNITION, ("*** FLOP *** [Kd 7s 2h]\n", "", "*** TURN *** [Kd 7s 2h] [9c]\n", "")),
        (IGNITION, ("Pot($3.05)", "Pot($3.05) | Rake ($0.15)")),
        (IPOKER, ("</session>", "")),
        (IPOKER, ('<session sessioncode="77">', "<root>", "</session>", "</root>")),
        (IPOKER, ('"23" sum="€1.20"', '"6" sum="€1.20"')),
        (IPOKER, ("€4.90", "€2.90")),  # the uncalled bet is left out
        (IPOKER, ("2025-03-02 21:30", "02-Mar-2025 21:30")),
        (IPOKER, ("2025-03-02 21:30:00", "02/03/2025 21:30")),
        (IPOKER, ("Holdem NL", "Holdem SL", "€0.", "€0,", "\n", "")),
        (
            IPOKER,
            ('<round no="0">', '<round no="0"><action no="0" player="Idle" type="9" sum="0"/>'),
        ),
    ],
    ids=lambda value: value[1][:20] if isinstance(value, tuple) else "",
)
def test_other_ways_to_write_the_same_hand(text, changes):
    assert read(changed(text, *changes)) == read(text)


@pytest.mark.parametrize(
    ("text", "changes", "cause"),
    [
        (NEWER, ("Holdem(No", "Omaha(Pot"), Cause.OTHER_GAME),
        (NEWER, ("won $2.90", "won $2.80"), Cause.CHIPS),
        (OLDER, ("(Hold'em)", "(Six Plus Hold'em)"), Cause.OTHER_GAME),
        (OLDER, ("Player Orla folds", "Player Orla bring in (0.01)"), Cause.MALFORMED),
        (IGNITION, ("HOLDEM No", "OMAHAZonePoker Pot"), Cause.OTHER_GAME),
        (IGNITION, ("Table deposit", "Cashout"), Cause.MALFORMED),
        (IPOKER, ("Holdem NL", "Omaha PL"), Cause.OTHER_GAME),
        (IPOKER, ("€4.90", "€5.90"), Cause.CHIPS),
        (IPOKER, ('type="4"', 'type="44"'), Cause.MALFORMED),
        (IPOKER, ("</game>", ""), Cause.TRUNCATED),
    ],
    ids=lambda value: value[1][:20] if isinstance(value, tuple) else "",
)
def test_what_is_skipped(text, changes, cause):
    (skip,) = read(changed(text, *changes))
    assert skip.cause is cause


def test_an_older_winning_table_takes_a_jackpot_fee_without_saying_so():
    (hand,) = read(changed(OLDER, "2.90", "2.65"))
    assert (hand.rake, nets(hand)) == (40, [-5, 115, -150])


def test_an_older_winning_player_can_have_no_name():
    (hand,) = read(changed(OLDER, "Orla", ""))
    assert (hidden_players(hand), nets(hand)) == ([True, False, False], [-5, 140, -150])


def test_an_older_winning_limit_game_shows_in_its_blinds():
    (hand,) = read(changed(OLDER, "0.05/0.10", "0.10/0.20"))
    assert hand.stakes == replace(read(OLDER)[0].stakes, limit=Limit.FIXED)


def test_ignition_shows_only_the_cards_that_the_hero_saw():
    (hand,) = read(IGNITION)
    (shown,) = read(changed(IGNITION, "Small Blind : Folds", "Small Blind : Folds & shows [8d 3c]"))
    assert [bool(player.cards) for player in hand.players] == [False, False, True]
    assert shown.players[0].cards == parse_cards("8d3c")


def test_ignitions_seats_never_become_players():
    found = survey([KINDS / "networks" / "Ignition.txt"])
    assert (list(found.by_label()), found.pools["Ignition"].counts.hands) == (["Hero"], 2)
    (converted,) = read(changed(ONE_HAND["OHH"], "Larkspur Club", "Bovada"))
    assert [player.name for player in converted.players] == ["", "", "Hero"]


def test_an_ignition_all_in_before_the_cards_is_an_ante_or_a_blind():
    (hand,) = read(
        "Bovada Hand #9001: HOLDEM Tournament #77 TBL#1, Turbo- Level 9 (100/200)"
        " - 2025-03-02 21:30:00\n"
        "Seat 242: Dealer [ME] (15 in chips)\nSeat 7: Small Blind (900 in chips)\n"
        "Seat 31: Big Blind (70 in chips)\n"
        "Dealer [ME] : All-in 15\nSmall Blind : Ante chip 20\nBig Blind : Ante chip 20\n"
        "Small Blind : Small blind 100\nBig Blind : All-in 50\n*** HOLE CARDS ***\n"
        "Small Blind : Return uncalled portion of bet 50\n"
        "Big Blind : Hand Result-Side Pot 110\nDealer [ME] : Hand Result 45\n"
        "*** SUMMARY ***\nTotal Pot(155)\nBoard [Kd 7s 2h 9c 3d]\n"
    )
    assert [action.move for action in hand.actions[:5]] == [Move.ANTE] * 3 + [Move.BLIND] * 2
    assert (nets(hand), len(hand.board)) == ([-7000, 4000, 3000], 5)


def test_an_ipoker_file_of_several_sittings_and_a_name_with_an_ampersand():
    other = changed(IPOKER, "<nickname>Brisk", "<nickname>N/A", "Orla", "O&rla", "Brisk", "B&amp;B")
    first, second = read(IPOKER + other)
    assert (first.hero, second.hero) == (2, None)
    assert [player.name for player in second.players] == ["O&rla", "Quennel", "B&B"]


def test_an_ipoker_post_above_the_big_blind_has_a_dead_part():
    post = '<action no="3" player="Brisk" type="2" sum="€0.15"/>\n</round>\n<round no="1">'
    (hand,) = read(changed(IPOKER, '</round>\n<round no="1">', post))
    assert (hand.actions[2].move, nets(hand)) == (Move.DEAD, [-5, 140, -155])


def test_an_older_ipoker_win_includes_even_a_small_uncalled_bet():
    (hand,) = read(changed(IPOKER, "2025-", "2015-", 'sum="€2"', 'sum="€0.10"', "€4.90", "€3"))
    assert nets(hand) == [-5, 140, -150]


def test_the_action_that_ipoker_does_not_define_is_named():
    (skip,) = read(changed(IPOKER, 'type="4"', 'type="44"'))
    assert (skip.why, skip.facts) == (SkipReason.UNKNOWN_ACTION, {"text": "'44'"})
