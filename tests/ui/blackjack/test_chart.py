import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from trainer.blackjack.game.rules import Rules
from trainer.blackjack.strategy.chart import Matrix
from trainer.practice.blackjack.settings import RULES


def test_the_chart_follows_the_rules(app, qtmodeltester):
    app.click("Strategy chart")
    hard = app.page.models[Matrix.HARD]
    eleven_v_ace = hard.index(hard.rows.index(11), 9)
    assert (eleven_v_ace.data(), app.page.edge.figure.text()) == ("H", "0.406%")
    app.settings[RULES] = Rules(hit_soft_17=True)
    app.settle()
    assert (eleven_v_ace.data(), app.page.edge.figure.text()) == ("Dh", "0.618%")
    qtmodeltester.check(hard)


def test_the_chart_opens_on_16_against_a_10_or_on_the_cell_in_its_route(app):
    assert app.go("blackjack/chart").subject.text() == "HARD 16 AGAINST A 10"
    assert "both count as right" in app.words()  # with three cards, standing is a little better
    page = app.go("blackjack/chart/soft-18-v-9")
    app.press("Left")
    assert (page.subject.text(), page.play.text()) == ("SOFT 18 AGAINST AN 8", "Stand")
    assert "both count as right" not in app.words()


def test_pointing_at_a_cell_shows_its_evs(app, qtbot, qtmodeltester):
    page = app.go("blackjack/chart")
    grid = page.grids[Matrix.PAIR]
    eights_v_ten = grid.grid.index(6, 8)
    qtbot.mouseMove(grid.viewport(), grid.visualRect(eights_v_ten).center())
    assert "Split −0.475" in eights_v_ten.data(Qt.ItemDataRole.ToolTipRole)
    app.click_cell(grid, eights_v_ten)
    assert "PAIR OF EIGHTS AGAINST A 10" in app.words()
    app.press("Up")
    assert (page.subject.text(), page.play.text()) == ("PAIR OF SEVENS AGAINST A 10", "Hit")
    qtmodeltester.check(page.bars[0].bars)


def test_the_pdf_is_one_page_and_a_bad_path_is_explained(app, tmp_path, monkeypatch):
    app.go("blackjack/chart")
    names = iter([tmp_path / "chart.pdf", tmp_path / "missing" / "chart.pdf"])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(next(names)), ""))
    app.press("P")
    pdf = (tmp_path / "chart.pdf").read_bytes()
    assert pdf.startswith(b"%PDF")
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    app.press("P")
    assert "could not be written" in app.words()
