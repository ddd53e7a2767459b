import re
import sys

import pytest
from PySide6.QtCore import Qt, QTextBoundaryFinder
from PySide6.QtGui import QFontDatabase, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QSpinBox

from tests.languages.processes import findings
from tests.languages.reading import takes_input_method
from trainer.core.languages.choice import stored_language
from trainer.store.profile import USUAL_BET
from trainer.ui import routes
from trainer.ui.widgets.basics import label
from trainer.ui.widgets.spin_boxes import DateSpinBox

HAS_CHINESE = re.compile("[\u4e00-\u9fff]")


def commit(field, text):
    """As an input method hands over what was typed."""
    field.setFocus()
    field.selectAll()
    event = QInputMethodEvent()
    event.setCommitString(text)
    QApplication.sendEvent(field, event)


def test_settings_store_the_language_and_offer_a_restart(app, tmp_path):
    app.menu("Settings")
    app.choose(app.front.findChild(QComboBox), "繁體中文 (Chinese)")
    assert stored_language(tmp_path / "data") == "zh-Hant"
    bet = app.front.findChild(QSpinBox)
    assert bet.height() >= bet.minimumSizeHint().height()
    app.click("Restart now")
    assert app.window.leaving.next_language == "zh-Hant" and not app.window.isVisible()


def test_a_spin_box_takes_full_width_digits(app):
    app.menu("Settings")
    commit(app.front.findChild(QSpinBox), "２５")
    app.press("Tab", "Esc")
    assert app.settings[USUAL_BET] == 25


def test_a_date_field_takes_full_width_digits(qtbot):
    qtbot.addWidget(field := DateSpinBox(displayFormat="yyyy-MM-dd"))
    commit(field, "２０３０－０３－０９")
    assert field.date().toString("yyyy-MM-dd") == "2030-03-09"


def test_a_line_never_ends_between_a_sign_and_its_money(qtbot):
    qtbot.addWidget(words := label("价值是 −$11.70", wrap=True))
    shown = words.property("text")
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, shown)
    ends = [shown[:at].rstrip("\u2060")[-1] for at in iter(finder.toNextBoundary, -1)]
    assert "−" not in ends and words.text() == "价值是 −$11.70"


def test_play_gets_its_keys_past_an_input_method_and_a_search_does_not(app):
    assert not takes_input_method(app.window.focusWidget())
    app.press("Space")
    wide_s = QKeyEvent(QKeyEvent.Type.KeyPress, ord("Ｓ"), Qt.KeyboardModifier.NoModifier, "ｓ")
    QApplication.sendEvent(app.window.focusWidget(), wide_s)
    app.settle()
    assert [decision.choice for decision in app.decisions()] == ["stand"]

    answer = app.go(routes.drill("pot-odds")).asking.forms.number
    assert app.window.focusWidget() is answer and not takes_input_method(answer)
    assert takes_input_method(app.go(routes.GLOSSARY).query)


def test_qts_file_chooser_and_the_pdf_are_in_chinese(qapp, tmp_path):
    found = findings("in_chinese", tmp_path, language="zh-Hant")
    assert len(found["chooser"]) >= 5 and all(map(HAS_CHINESE.search, found["chooser"]))
    if QFontDatabase.hasFamily("Noto Sans CJK TC"):
        assert "fonts-noto-cjk" not in " ".join(found["banner"])
        pdf = (tmp_path / "chart.pdf").read_bytes()
        assert b"NotoSansCJK" in pdf and b"/FontFile2" in pdf


@pytest.mark.skipif(sys.platform != "linux", reason="It hides the fonts through fontconfig.")
def test_with_no_chinese_font_the_window_names_the_package_in_english(tmp_path):
    (fonts := tmp_path / "fonts.conf").write_text(
        f"<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>{tmp_path}</cachedir>"
        "</fontconfig>"
    )
    found = findings("in_chinese", tmp_path, language="zh-Hans", FONTCONFIG_FILE=str(fonts))
    assert "Use English" in found["banner"]
    assert any("sudo apt install fonts-noto-cjk" in words for words in found["banner"])
