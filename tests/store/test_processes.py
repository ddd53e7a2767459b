import json
import subprocess
import sys
from pathlib import Path

from tests.practice.doubles import play_hand
from trainer.analysis.poker_settings import save_range, saved_ranges
from trainer.poker.ranges.notation import parse_range
from trainer.practice.blackjack.settings import BANKROLL


def confirmed_by(script, folder):
    command = [sys.executable, "-m", "tests.store.writer", script, folder]
    root = Path(__file__).parents[2]
    return json.loads(subprocess.run(command, cwd=root, capture_output=True, check=True).stdout)


def stored_sources(profile):
    """Also checks that what is derived from the log agrees with it."""
    database = profile.database
    sources = [row[0] for row in database.rows("SELECT source FROM decisions")]
    assert profile.problems == []
    assert database.rows("PRAGMA integrity_check")[0][0] == "ok"
    assert database.rows("SELECT sum(made) FROM day_totals")[0][0] == len(sources)
    assert database.rows("SELECT sum(misses) FROM review_items")[0][0] == len(sources)
    return sources


def test_a_hundred_kills_in_mid_write_lose_no_confirmed_decision(opened, tmp_path):
    confirmed = confirmed_by("kill", tmp_path)
    assert len(confirmed) >= 95
    assert set(confirmed) <= set(stored_sources(opened()))


def test_copies_that_start_and_write_at_once_lose_nothing(opened, tmp_path):
    confirmed = confirmed_by("race", tmp_path)
    assert len(confirmed) == 450
    assert sorted(confirmed) == sorted(stored_sources(opened()))


def test_one_copy_does_not_undo_the_others_ranges_or_winnings(opened):
    first, second = opened(), opened()
    start = second.settings[BANKROLL]
    for profile, name, net in ((first, "Aces", 500), (second, "Kings", -200)):
        save_range(profile.settings, name, parse_range(name[0] * 2))
        profile.settings.change(BANKROLL, lambda cents, net=net: cents + net)
    later = opened().settings
    assert (saved_ranges(later), later[BANKROLL]) == ({"Aces": "AA", "Kings": "KK"}, start + 300)


def test_a_decision_made_while_another_copy_holds_the_lock_is_saved_later(opened):
    holder, player = opened(), opened()
    player.database.rows("PRAGMA busy_timeout = 0")
    with holder.database.transaction():
        play_hand(player, "10 6", "7", "stand")
    assert "another program is using it" in player.problems[0]
    player.save()
    assert len(holder.database.rows("SELECT id FROM decisions")) == 1
