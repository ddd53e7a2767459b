"""Runs through the whole program: for words that escaped translation, and words that do not fit."""

import re

import pytest
from PySide6.QtGui import QFontDatabase

from tests.languages.commands import PLAYERS
from tests.languages.processes import CHINESE, findings
from tests.languages.pseudo import escaped_words


def test_only_english_counts_as_escaped():
    assert escaped_words("Ｃａｌｌ 2.5 bb, AhKh, QQ+, EV <b>BTN</b> Ann", ["Ann"]) == []
    assert escaped_words("Ｃａｌｌ to 4, or FOLD") == ["to", "or", "FOLD"]


@pytest.mark.slow
def test_no_word_in_the_window_escapes_translation(tmp_path):
    found = findings("tour", tmp_path / "tour", "--pseudo", language="zh-Hans")
    assert found["stops"] > 500 and len(found["texts"]) > 3000 and not found["faults"]
    assert (found["escaped"], found["swallows keys"], found["refuses full width"]) == ({}, {}, {})


@pytest.mark.slow
def test_no_word_of_a_command_escapes_translation(tmp_path):
    printed = findings("commands", tmp_path, "--pseudo", language="zh-Hans")
    listed = re.findall(r"^    ([a-z]+) ", "".join(printed.values()), re.MULTILINE)
    tried = {word for line in printed for word in line.split()[:2]}
    assert set(listed) - tried == {"benchmark"}, "Add the new command to COMMANDS."

    def escaped(line, output):
        usage, _gap, rest = output.partition("\n\n") if "--help" in line else ("", "", output)
        typed = re.findall("[A-Za-z]+", f"trainer computed {line} {usage}")
        ids = {*typed, *listed, *PLAYERS}
        return sorted(set(escaped_words(rest)) - ids)

    assert {line: words for line in printed if (words := escaped(line, printed[line]))} == {}


@pytest.mark.slow
@pytest.mark.parametrize("language", CHINESE)
def test_chinese_fits_on_every_page(qapp, tmp_path, language):
    if not QFontDatabase.hasFamily("Noto Sans CJK SC"):
        pytest.skip("It measures the words in the font of fonts-noto-cjk.")
    found = findings("tour", tmp_path / "tour", "--glance", language=language)
    assert found["stops"] > 300
    assert (found["cut off"], found["faults"]) == ({}, 0)
