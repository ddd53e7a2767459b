from PySide6.QtWidgets import QApplication

FIRST_PAGE = "lab/equilibrium"


def lesson(app, part):
    return app.go(f"lab/equilibrium/{part}").pages.currentWidget()


def type_in_cell(app, page, place, text):
    app.click_cell(page.editor, page.editor.cells.index(*place))
    for letter in text:
        app.qtbot.keyClick(app.window.focusWidget(), letter)
    app.press("Return")


def test_solving_and_exploiting_a_typed_game(app):
    page = lesson(app, "solve")
    assert "A: Heads 3/8, Tails 5/8" in app.words().replace("\xa0", " ")
    assert page.value.figure.text() == "−1/8"
    app.press("End")
    assert "A can be exploited for 1.875 a round. B's best response is Tails." in app.words()
    assert page.sliders[0].dials[1].reading.text() == "0.0%"
    app.press("E")
    assert "A cannot be exploited" in app.words()

    type_in_cell(app, page, (1, 1), "3")
    assert page.value.figure.text() == "+1/2"
    type_in_cell(app, page, (0, 0), "=bn")
    assert "Row 1, column 1 must be a number such as −2 or 3/8, not '=bn'" in app.words()
    assert page.value.figure.text() == "+1/2" and page.editor.grid.cells[0][0].token == "bad"
    app.press("Escape", "C")
    assert QApplication.clipboard().text().splitlines()[1] == "Heads\t'=bn\t-2"
    type_in_cell(app, page, (0, 0), "-5/2")
    assert not page.problem.isVisible() and "always Tails" in app.words()

    app.type(page.sizes[0], "1")
    assert page.value.figure.text() == "−5/2"


def test_pasting_from_a_spreadsheet(app):
    page = lesson(app, "solve")
    app.click_cell(page.editor, page.editor.cells.index(0, 0))
    QApplication.clipboard().setText("1\t" * 8 + "1")
    app.press("Ctrl+V")
    assert "1 to 8 moves" in app.words() and page.value.figure.text() == "−1/8"
    QApplication.clipboard().setText("1\t0\t0\n0\t1\t0\n0\t0\t1\n")
    app.press("Ctrl+V")
    assert page.value.figure.text() == "+1/3" and [box.value() for box in page.sizes] == [3, 3]
    app.press("Ctrl+C", "Ctrl+V")
    assert page.value.figure.text() == "+1/3" and not page.problem.isVisible()
    app.choose(page.examples, "A dominated row")
    assert page.value.figure.text() == "+2"


def test_playing_and_watching(app):
    page = lesson(app, "play")
    assert "An example match" in app.words() and page.worth.figure.text() == "−12.5"
    app.press("H", "T")
    assert "Round 2. Tails against" in app.words()
    app.choose(page.games, "Rock, paper, scissors")
    app.click("Adapting")
    app.press(*"RRRRRR")
    assert page.rows.grid.cells[1][2].text == "hidden"
    app.qtbot.keyClick(page.reveal, " ")
    assert page.rows.grid.cells[1][2].value > 0.9
    app.press("E")
    assert len(page.match.rounds) == 106
    app.press("Delete")
    assert page.match.rounds == []

    app.press("N", "Space")
    page = app.page.pages.currentWidget()
    app.qtbot.waitUntil(lambda: 0 < page.round.value < 600)
    assert len(page.plot.series[0].x) == page.round.value + 1
    app.press("N")
    assert page.watch.text() == "Watch"

    page = app.page.pages.currentWidget()
    assert [stat.figure.text() for stat in page.stats] == ["21.4%", "33.3%", "50.0%", "0.450"]
    assert "Too many bluffs" in app.words()
    page.bluffs.setFocus()
    app.press("Home")
    assert "Too few bluffs" in app.words()
