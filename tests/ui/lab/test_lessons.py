import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from trainer.core.glossary import glossary
from trainer.ui.lab import tab
from trainer.ui.lab.casino import decks_page
from trainer.ui.lab.classroom.steps import TITLES
from trainer.ui.lab.glossary_links import LINKS
from trainer.ui.lab.lesson import LessonPage
from trainer.ui.theme import THEME, Theme, colour

FIRST_PAGE = "lab/glossary"


@pytest.fixture(autouse=True)
def fewer_shoes(monkeypatch):
    """Each costs a whole analysis."""
    monkeypatch.setattr(decks_page, "DECK_COUNTS", (4, 8))
    monkeypatch.setattr(decks_page, "_PLACES", [2, 3])


def shown(app):
    (lesson,) = [each for each in app.window.findChildren(LessonPage) if each.isVisible()]
    return lesson


def lesson(app, route):
    app.go(f"lab/{route}")
    return shown(app)


def clipboard():
    return [line.split("\t") for line in QApplication.clipboard().text().splitlines()]


@pytest.mark.slow
def test_every_lesson_copies_its_figures_and_links_to_practice(app):
    chapters = {"casino": tab.CASINO, "shortcuts": tab.SHORTCUTS, "equilibrium": tab.EQUILIBRIUM}
    routes = [f"{page}/{part}" for page in tab.PAGES for part in chapters.get(page, [""])]
    followed = []
    app.window.context.go = followed.append
    for route in routes:
        page = lesson(app, route)
        QApplication.clipboard().clear()
        app.click("Copy the table")
        assert len(clipboard()) > 1 and len(set(map(len, clipboard()))) == 1, route
        app.click(page.link_button)
        assert followed.pop() == page.link.route


def test_the_classroom_from_first_step_to_last(app):
    page = lesson(app, "classroom")
    assert "Q(10) = 30.77%" in app.words()
    app.press("N", "N", "N")
    assert "P(17, 15) = 8.28%" in app.words()
    assert [row[0].text for row in page.terms.grid.cells] == ["1/13 × 1/13", "1/13 × 1", ""]
    app.press("Down")
    assert "P(17, 16) = 7.69%" in app.words()
    app.click_cell(page.map, page.map.cells.index(0, 5))
    assert "P(bust, 0) = 31.27%" in app.words()
    app.press("Ctrl+C")
    assert clipboard()[0][1:] == ["17", "18", "19", "20", "21", "bust"]
    assert float(clipboard()[1][-1]) == pytest.approx(0.312721, abs=5e-7)
    app.press(*"NNNNN")
    assert "37.4% against 43.1%" in app.words()
    app.press("N")
    first = page.check
    assert "over 20,000,000 games" in app.words()
    assert 0.09 < float(page.errors[0].figure.text()) < 0.15
    app.qtbot.keyClicks(page.map, "vv")
    app.settle()
    assert page.check is first and page.verify_button.text() == "Verify again"
    app.press("N", "N")
    assert "19 against 8: 68.26%" in app.words()
    app.press("G")
    assert shown(app).title.text() == "How much to bet"


def test_from_the_classroom_to_the_casino(app):
    lesson(app, "casino")
    assert "Hitting wins less often (34.84% against 35.36%)" in app.words()
    app.press("Right", "Right")
    assert "Hard 12 against a 4" in app.words() and "Standing wins more often" in app.words()
    app.press("N", "A", "A", "A")
    page = shown(app)
    assert page.edge.figure.text() == "−0.512%"
    assert page.rows.grid.cells[6][-1].text == "not added"
    app.press("A", "A", "A")
    assert page.edge.figure.text() == "−0.332%" and not page.add.isEnabled()
    app.press("T", "N")
    gaps = [row[-1].value for row in shown(app).rows.grid.cells]
    assert shown(app).model.figure.text() == "−0.4262%"
    assert gaps[0] / gaps[1] == pytest.approx(2, abs=0.05)


def test_kelly_follows_the_edge_and_the_theme(app):
    page = lesson(app, "kelly")
    assert page.kelly.figure.text() == "10.0%"
    before = page.rows.grid
    app.press("S")
    assert page.rows.grid != before
    app.click_cell(page.rows, page.rows.cells.index(2, 0))
    assert [s.label for s in page.runs.series if s.label and not s.dashed] == ["Too much"]
    app.qtbot.keyClick(page.win.slider, Qt.Key.Key_Home)
    app.settle()
    assert page.kelly.figure.text() == "Nothing"
    app.settings[THEME] = Theme.LIGHT
    app.settle()
    image = page.curve.grab().toImage()
    pixels = {image.pixel(x, y) for x in range(image.width()) for y in range(60, image.height(), 3)}
    assert colour("bad").rgb() in pixels and colour("bad", theme=Theme.DARK).rgb() not in pixels


def test_the_poker_lessons(app):
    lesson(app, "hands")
    assert "5,108 of 2,598,960" in app.words() and "5,148" in app.words()
    app.click("7 cards: the river")
    app.press("Down")
    assert "6,180,020 of 133,784,560" in app.words()
    page = lesson(app, "shortcuts")
    assert "+$22" in app.words() and "−$11.70" in app.words()
    app.press("Right")
    assert page.rows.grid.cells[1][1].text == "+1.61"
    app.click("Turn to river")
    assert page.rows.grid.cells[1][1].text == "−1.74"
    app.press("N")
    assert "0.47 pots" in app.words()
    app.press("End")
    assert "you can call any bet" in app.words()


def test_the_glossary(app, qtmodeltester):
    page = lesson(app, "glossary")
    qtmodeltester.check(page.entries)
    assert page.title.text() == "Expected value"
    app.type(page.query, "<b>zzz")
    assert "No term mentions '<b>zzz'" in app.words()
    app.type(page.query, "bluff")
    app.press("Down")
    assert page.words.text() == glossary()["Bluff catcher"]
    app.press("Return", "G")
    assert shown(app).title.text() == "Bluffing on the river"


def test_the_glossarys_links_name_real_terms_and_steps():
    assert {term for terms in LINKS.values() for term in terms.split(", ")} <= set(glossary())
    parts = {"", *TITLES, *tab.CASINO, *tab.SHORTCUTS, *tab.EQUILIBRIUM}
    for link in LINKS:
        top, page, part, *_ = (*link.route.pages, "", "")
        assert top != "lab" or (page in tab.PAGES and part in parts)
