"""A language changes the words, and nothing that a program reads or that is stored."""

import json
import re
import shutil

import pytest

from tests.languages.processes import CHINESE, findings
from trainer.store.database import FILE_NAME

HAS_CHINESE = re.compile("[\u4e00-\u9fff]")
SENTENCES = {"why", "reason", "next", "notes", "title"}
MEASURED = {"rounds_per_second", "seconds"}


def without_sentences(data):
    if isinstance(data, dict):
        return {
            key: type(value) if key in SENTENCES | MEASURED else without_sentences(value)
            for key, value in data.items()
        }
    return list(map(without_sentences, data)) if isinstance(data, list) else data


def test_every_commands_json_is_the_same_but_for_its_sentences(tmp_path):
    def outputs(language):
        (folder := tmp_path / language).mkdir()
        printed = findings("commands", folder, "--json", "--language", language, language=language)
        data = {command: json.loads(text) for command, text in printed.items()}
        assert all(data[each].pop("hand") for each in data if each.startswith("poker outs"))
        return data

    english, chinese = outputs("en"), outputs("zh-Hant")
    assert without_sentences(chinese) == without_sentences(english)
    assert HAS_CHINESE.search(chinese["poker advise AhKh --actions 'f f f' --play c"]["why"])


@pytest.mark.slow
def test_the_same_play_stores_the_same_rows_and_reads_in_any_language(tmp_path):
    stored = {
        language: findings("player", "play", tmp_path / language, language=language)
        for language in ("en", *CHINESE)
    }
    assert len(stored["en"]["decisions"]) > 50 and len(stored["en"]["review_items"]) > 10
    assert stored["zh-Hans"] == stored["en"] == stored["zh-Hant"]

    in_english = findings("player", "read", tmp_path / "zh-Hans", language="en")
    in_chinese = findings("player", "read", tmp_path / "en", language="zh-Hant")
    assert len(in_english) == len(in_chinese) > 70
    assert [words for words in in_english if HAS_CHINESE.search(words)] == []
    assert [words for words in in_chinese if not HAS_CHINESE.search(words)] == []


@pytest.mark.slow
@pytest.mark.parametrize("fixture", ["format-1", "format-2"])
def test_a_history_from_before_the_translations_reads_in_chinese(tmp_path, fixture):
    shutil.copy(f"tests/data/formats/{fixture}.sqlite3", tmp_path / FILE_NAME)
    texts = findings("player", "read", tmp_path, language="zh-Hans")
    assert len(texts) > 20
    assert [words for words in texts if not HAS_CHINESE.search(words)] == []
