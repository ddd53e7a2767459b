import subprocess
import sys

from tests.poker.histories.samples import ONE_HAND, SAMPLES

STARS, PARTY = (str(SAMPLES / "one-hand" / f"{site}.txt") for site in ("PokerStars", "PartyPoker"))


def test_stats_gives_counts_and_stores_nothing(trainer, tmp_path):
    found = trainer("poker", "stats", STARS, STARS, str(SAMPLES / "walk.txt"), "--json").json
    brisk = found["players"]["Brisk"]
    assert [brisk[key] for key in ("hands", "opportunities", "vpip", "pfr")] == [2, 2, 1, 1]
    assert (found["hands"], brisk["type"]) == (2, "unknown")
    assert [skip["cause"] for skip in found["skipped"]] == ["duplicate"]
    assert not (tmp_path / "data").exists()


def test_a_name_on_two_sites_is_two_people(trainer):
    players = trainer("poker", "stats", STARS, PARTY, "--json").json["players"]
    assert {"Orla (PokerStars)", "Orla (PartyPoker)"} < set(players) and "Orla" not in players


def test_skipping_everything_is_no_error_but_a_missing_path_is(trainer, tmp_path):
    ran = trainer("poker", "stats", str(SAMPLES / "cancelled.txt"))
    assert ran.status == 0 and "cancelled.txt, line 1: The hand was cancelled." in ran.out
    for command in ("stats", "import"):
        assert "nowhere" in trainer("poker", command, str(tmp_path / "nowhere")).refusal
    assert not (tmp_path / "data").exists()


def test_importing_again_adds_nothing(trainer):
    first, again = (trainer("poker", "import", str(SAMPLES), "--json").json for _ in range(2))
    assert [(run["imported"], run["duplicates"]) for run in (first, again)] == [(13, 0), (0, 13)]
    assert [skip["cause"] for skip in again["skipped"]] == ["unsupported", "cancelled"]


def test_a_name_cannot_steer_the_terminal(trainer, tmp_path):
    (file := tmp_path / "hand.txt").write_text(
        ONE_HAND["PokerStars"].replace("Orla", "\x1b[2JOrla"), "utf-8"
    )
    assert "?[2JOrla" in trainer("poker", "stats", str(file)).out


def test_the_commands_load_no_qt(tmp_path):
    script = (
        "import sys; from trainer.__main__ import main; main(sys.argv[1:]); print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, "poker", "import", STARS]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "1 hand imported" in printed and "PySide6" not in printed


def test_net_is_in_the_files_own_money_and_unknown_where_currencies_mix(trainer, tmp_path):
    winner = trainer("poker", "stats", STARS, "--json").json["players"]["Quennel"]
    assert [winner[key] for key in ("net", "rake_paid", "currency")] == [1.4, 0.08, "EUR"]
    assert (winner["cbets_faced"], winner["check_raises"], winner["showdowns_won"]) == (1, 1, 0)
    assert "+1.40 EUR" in trainer("poker", "stats", STARS).out
    for sign in ("$", ""):
        text = ONE_HAND["PokerStars"].replace("€", sign).replace(" EUR", "").replace("#9", "#8")
        (other := tmp_path / "other.txt").write_text(text, "utf-8")
        both = trainer("poker", "stats", STARS, str(other), "--json").json["players"]["Quennel"]
        assert (both["hands"], both["net"]) == (2, None)
