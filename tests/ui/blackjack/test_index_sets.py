import pytest
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit

from tests.blackjack.helpers import stack
from trainer.blackjack.counting.count import Method, PublishedIndices
from trainer.blackjack.evaluation.evaluate import Standard
from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.practice.blackjack.count_settings import METHOD
from trainer.practice.blackjack.settings import HINT_MODE, OTHERS, STANDARD
from trainer.practice.hint_mode import HintMode
from trainer.questions.kinds import question_for

FIRST_PAGE = "blackjack/chart"


def test_an_edited_set_grades_the_table_and_a_stored_question_keeps_its_index(app, launch):
    app.settings[HINT_MODE], app.settings[STANDARD] = HintMode.AFTER, Standard.INDICES
    app.settings[OTHERS] = 0
    panel = app.go("blackjack/counting").indices
    app.choose(panel.choice, "Illustrious 18 and Fab 4")
    assert "It gives up" in app.words()
    panel.view.selectRow(
        [row.index.lesson for row in panel.rows.items].index("index:hard-12-v-3:stand")
    )
    app.press("E")
    app.type(app.front.focusWidget(), "soon")
    app.press("Return")
    assert "The index must be a number" in app.words()
    app.type(app.front.focusWidget(), "－３")
    app.press("Return")
    assert panel.choice.currentText() == "My indices"

    chart = app.go("blackjack/chart")
    app.press("I")
    assert chart.models[Matrix.HARD].lines(Place(Matrix.HARD, 12, 3)) == ["S≥−3", "H"]
    stack(app.go("blackjack/table").model.table.shoe, "7 3 5 T T")
    app.press("Space", "H")
    played = app.decisions()[-1]
    assert played.best == "stand"

    app = launch()
    panel = app.go("blackjack/counting").indices
    assert (panel.choice.currentText(), len(panel.report.indices)) == ("My indices", 18)
    app.press("Z")
    app.click("Delete")
    assert app.settings[METHOD].indices == 22
    assert question_for(played.ref, 10).right_answer == "stand"


def test_an_index_is_added_for_a_hand_picked_from_the_list(app):
    app.settings[METHOD] = Method(indices=PublishedIndices.ILLUSTRIOUS_18)
    app.go("blackjack/counting")
    app.press("A")
    hand, dealer, play, _ = app.front.findChildren(QComboBox)
    for box, text in ((hand, "Soft 19"), (dealer, "6"), (play, "Double")):
        app.choose(box, text)
    app.type(app.front.findChild(QLineEdit), "1")
    app.press("Return")
    assert str(app.settings[METHOD].indices[-1]) == "soft-19-v-6:double>=1"
    app.press("A")
    hand, dealer, play, _ = app.front.findChildren(QComboBox)
    app.choose(play, "Insure")
    assert (dealer.currentText(), dealer.isEnabled(), hand.isEnabled()) == ("A", False, False)


@pytest.mark.slow
def test_a_set_is_exported_imported_renamed_and_kept_to_its_system(app, tmp_path, monkeypatch):
    path = tmp_path / "club.csv"
    for ask in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, ask, lambda *_: (str(path), ""))
    page = app.go("blackjack/counting")
    app.press("D", "X", "I")
    assert (page.indices.choice.currentText(), len(app.settings[METHOD].indices)) == ("club", 21)
    app.press("N")
    app.type(app.front.findChild(QLineEdit), "<b>Club</b>")
    app.press("Return")
    assert page.indices.choice.currentText() == "<b>Club</b>"
    path.write_text("hand;dealer;play;index\n16;10;stand;0\n16;10;jump;0\n")
    app.press("I")
    assert "Row 3 of club.csv: 'jump' is not a play" in app.words()
    app.choose(page.system, "KO")
    assert "<b>Club</b> is a set for Hi-Lo" in app.words() and app.settings[METHOD].indices == 22
