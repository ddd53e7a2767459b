import csv

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from trainer.blackjack.counting.count import Method, PublishedIndices
from trainer.practice.blackjack.count_settings import METHOD
from trainer.practice.blackjack.settings import RULES
from trainer.ui import routes
from trainer.ui.blackjack.rules_form import RulesForm

FIRST_PAGE = "blackjack/chart"


@pytest.fixture
def app(launch):
    app = launch()
    app.settings[METHOD] = Method(indices=PublishedIndices.ILLUSTRIOUS_18)
    return app


def fill_in(app, **texts):
    fields = {each.accessibleName().split()[0]: each for each in app.front.findChildren(QLineEdit)}
    for name, text in texts.items():
        app.type(fields[name], text)
    app.press("Return")


@pytest.mark.slow
def test_saved_games_are_compared_for_perfect_play_and_with_my_errors(app):
    page = app.go("blackjack/games")
    app.press("N")
    app.choose(app.front.findChild(RulesForm).choices["payout"], "6:5")
    fill_in(app, Rounds="0")
    assert "1 to 1,000 rounds an hour" in app.words()
    fill_in(app, Rounds="80")
    assert "needs a name" in app.words()
    fill_in(app, Name="Party pit")
    mine, party = (line.rating for line in page.lines.items)
    assert party.game.title == "Party pit" and party.perfect.win < 0 < mine.perfect.win
    assert party.perfect.figures()[1:] == ("–", "Never", "100.0%")

    app.go(routes.drill("hard"))
    for _ in range(20):
        app.press("S", "Space")
    app.go("blackjack/games")
    perfect, fallible = (line.hourly for line in page.lines.items[:2])
    assert fallible.win < perfect.win and len(page.lines.items) == 4
    app.press("Down", "Down", "P")
    assert app.settings[RULES].payout == "6:5" and app.page.felt.isVisible()


def test_a_trip_is_planned_and_real_sessions_are_logged_against_it(
    app, launch, tmp_path, monkeypatch
):
    games = app.go("blackjack/games")
    page = games.trip
    app.type(page.hours, "16")
    app.press("Return")
    hourly, (low, high) = games.lines.item(0).hourly, page.trip.likely_range
    assert (high - low) / 2 == pytest.approx(1.645 * 4 * hourly.sd, rel=0.001)
    app.type(page.money, page.needed.figure.text())
    app.press("Return")
    assert page.ruin.figure.text() == "5.0%"

    app.press("L")
    fill_in(app, Date="03/04/2025", Hours="4", Result="-$350")
    assert "year first" in app.words()
    fill_in(app, Date="2025-03-04", Note="=cold shoe")
    app.press("L")
    fill_in(app, Date="２０２５年３月１日", Hours="２，５", Result="＋＄１００")
    assert "In 6.5 hours your result is −$250" in app.words()

    app = launch()
    page = app.go("blackjack/games").sessions
    expected, *_, mine = page.plot.series
    assert (mine.x, mine.y) == ([0, 2.5, 6.5], [0, 100, -250])
    assert expected.y[-1] == pytest.approx(6.5 * hourly.win)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "log.csv"), ""))
    app.press("X", "Z")
    app.click("Delete")
    rows = list(csv.DictReader((tmp_path / "log.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["Result"], row["Note"]) for row in rows] == [
        ("100.0", ""),
        ("-350.0", "'=cold shoe"),
    ]
    assert [(visit.game, visit.result) for visit in page.log.items] == [("", 100)]
    assert rows[0]["Game"] == "Your table"
