from datetime import date

import pytest
from wcwidth import wcswidth

from tests.languages.processes import run_module
from tests.languages.pseudo import widened
from trainer.cli.layout import columns
from trainer.core.formatting import day_text, listed, money
from trainer.core.languages.choice import best_language, store_language

ODDS = ("poker", "odds", "--pot", "150", "--call", "50")
POT_ODDS = {"en": "Pot odds", "zh-Hans": "底池赔率", "zh-Hant": "底池賠率"}


@pytest.mark.parametrize(
    ("locales", "tag"),
    [
        ("zh_CN.UTF-8", "zh-Hans"),
        ("zh_SG", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh_TW.Big5", "zh-Hant"),
        ("zh_HK.UTF-8", "zh-Hant"),
        ("zh-MO", "zh-Hant"),
        ("fr_FR:zh_TW:en", "zh-Hant"),
        ("en_GB:zh_CN", "en"),
        ("de_DE@euro", "en"),
        ("C.UTF-8", "en"),
        ("zh_!", "en"),
        ("", "en"),
    ],
)
def test_the_systems_locale_names_a_script(locales, tag):
    assert best_language(locales.split(":")) == tag


def test_the_flag_beats_settings_which_beat_the_system(tmp_path):
    def spoken(*arguments):
        out = run_module("trainer", *arguments, LANG="zh_TW.UTF-8").stdout
        return [tag for tag, words in POT_ODDS.items() if words in out]

    assert spoken(*ODDS) == ["zh-Hant"]
    (tmp_path / "data").mkdir(exist_ok=True)
    store_language(tmp_path / "data", "zh-Hans")
    assert spoken(*ODDS) == ["zh-Hans"]
    assert spoken("--language", "en", *ODDS) == ["en"]
    assert spoken(*ODDS, "--language=zh-Hant") == ["zh-Hant"]


def test_argparses_own_words_are_translated():
    refused = run_module("trainer", "poker", "odds", "--language", "zh-Hans", "--pot", "1")
    assert refused.returncode == 2
    assert refused.stderr == "trainer: 缺少必需的参数：--call（参见 'trainer poker odds --help'）\n"

    asked = ("blackjack", "hand", "--help", "--language", "zh-Hans")
    lines = run_module("trainer", *asked, COLUMNS="80").stdout.splitlines()
    assert lines[0].startswith("用法：trainer blackjack hand [")
    assert wcswidth(lines[0].partition("[")[0]) == lines[1].index("[")
    assert max(map(wcswidth, lines)) <= 80


def test_an_unknown_language_is_refused_with_those_that_there_are(trainer):
    refusal = trainer(*ODDS, "--language", "fr").refusal
    assert "'fr'" in refusal and "zh-Hans" in refusal


def test_english_loads_no_catalogue_and_no_library_for_one():
    imports = run_module("trainer", *ODDS, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "trainer.core.words" in imports
    assert not [name for name in ("babel", "wcwidth", "languages.catalogue") if name in imports]


def test_dates_money_and_lists_take_the_languages_forms(monkeypatch):
    monkeypatch.setenv("TRAINER_LANGUAGE", "zh-Hans")
    assert (day_text(date(2030, 3, 9)), money(-1500.5)) == ("2030年3月9日", "−$1,500.50")
    assert listed(["顺子", "同花"]) == "顺子和同花"
    assert listed(["A", "顺子", "55%", "K"], "or") == "A、顺子、55% 或 K"


def test_a_table_lines_up_when_characters_are_two_columns_wide():
    table = columns([["打法", "EV"], ["Hit", "1"], ["加注到 4", "−10"]], "<>")
    assert table.splitlines() == ["打法       EV", "Hit         1", "加注到 4  -10"]


@pytest.mark.parametrize(
    "command",
    [
        ["poker", "odds", "--pot", "1,500.5", "--call=50", "--equity", "35%"],
        ["poker", "equity", "AsKs", "QQ+,AKo:0.5", "--board", "Jh 7h 2c"],
        ["poker", "chart", "--seats", "6", "--actions", "f f f r2.5", "--rake", "online"],
        ["blackjack", "hand", "10", "6", "--up", "K", "--decks", "2", "--payout", "6:5"],
        ["blackjack", "hand", "10", "6", "--up", "10", "--true-count", "-1", "--count", "hi-lo"],
        ["--seed", "1", "blackjack", "simulate", "--rounds", "1e3", "--penetration", "50%"],
    ],
    ids=" ".join,
)
def test_a_command_typed_full_width_gives_the_same_result(trainer, command):
    def result(arguments):
        return trainer(*arguments, "--json").json | {"rounds_per_second": None}

    assert result(map(widened, command)) == result(command)
