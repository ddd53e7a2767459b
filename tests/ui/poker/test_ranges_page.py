import pytest
from PySide6.QtCore import Qt

from tests.ui.poker.entry import enter
from trainer.core.cards import parse_cards
from trainer.poker.ranges.notation import parse_range

LEFT = Qt.MouseButton.LeftButton
FIRST_PAGE = "poker/ranges"


@pytest.fixture
def on_the_river(monkeypatch):
    """Spares each step of a test the equity after every next card."""
    monkeypatch.setattr("trainer.analysis.study.matchup_editor.EXAMPLE_BOARD", "Qs 9s 4d 2c 2d")


@pytest.fixture
def page(app, on_the_river):
    return app.go("poker/ranges")


def select(app, seat):
    app.click_cell(app.page.players.table, app.page.players.model.index(seat, 0))


def equities(page):
    return [player.equity for player in page.players.model.items]


def test_the_example_and_its_next_cards(app, qtmodeltester):
    page = app.go("poker/ranges")
    panel = page.board_panel
    assert "Exact" in page.players.status.text()
    assert {"Set", "Top pair", "Air"} <= {entry.name for entry in panel.contents.rows.items}
    for model in (
        page.players.model,
        page.editor.grid.hands,
        panel.contents.rows,
        panel.next_cards.cards,
    ):
        qtmodeltester.check(model)
    (turn,) = parse_cards("2h")
    promised = panel.next_cards.cards.shares[turn]
    app.click_cell(panel.next_cards, panel.next_cards.cards.index_of(turn))
    assert page.fields["board"].text() == "Qs 9s 4d 2h"
    assert page.work.equity.shares[0] == pytest.approx(promised)


def test_text_grid_and_slider_stay_in_step(app, page):
    grid, text = page.editor.grid, page.fields["player"]
    app.press("C")
    assert "range for player 1" in app.words() and equities(page) == ["–", "–"]
    start, end = (grid.visualRect(grid.hands.index(0, column)).center() for column in (0, 3))
    app.qtbot.mousePress(grid.viewport(), LEFT, pos=start)
    app.qtbot.mouseMove(grid.viewport(), end)
    app.qtbot.mouseRelease(grid.viewport(), LEFT, pos=end)
    assert text.text() == "AA,AJs+"
    app.press("U")
    assert text.text() == ""  # the whole stroke at once
    page.editor.brush.slider.setFocus()
    app.press("PgDown", "PgDown")
    grid.setFocus()
    app.press("Space", "Shift+Right")
    assert text.text() == "AJs-ATs:0.9"
    app.press("Space")
    assert text.text() == "AJs:0.9"
    enter(app, player="kk:25%")
    assert grid.hands.weight(grid.hands.index(1, 1)) == 0.25
    page.editor.top.slider.setFocus()
    app.press("PgUp", "Right")
    assert parse_range(text.text()) == parse_range("6%")


def test_a_bad_range_names_the_token_and_keeps_the_last_good_one(app, page):
    before, hands = equities(page), page.controller.hands
    for name, text, complaint in [
        ("player", "QQ+, AKx", "'AKx'"),
        ("player", "QsQh, JsJh", "no hand left"),
        ("dead", "Qs", "used twice"),
    ]:
        enter(app, **{name: text})
        assert complaint in page.fields[name].complaint.text()
        assert (equities(page), page.controller.hands) == (before, hands)


def test_known_hands_before_the_flop(app, page):
    enter(app, player="As Ah", board="")
    select(app, 1)
    enter(app, player="Ks Kh")
    assert equities(page) == ["82.6%", "17.4%"]
    assert page.players.headline.figure.text() == "17.36%"
    assert "Pick or type a flop" in app.words()
    app.click("Dead cards")
    for card in parse_cards("Kd Kc"):
        app.click_cell(page.deck, page.deck.deck.index_of(card))
    assert page.fields["dead"].text() == "Kd Kc"
    assert page.work.equity.shares[1] < 0.02


def test_nine_players_are_sampled_and_can_be_cancelled(app, page):
    for key in [Qt.Key.Key_A] * 8 + [Qt.Key.Key_Escape]:
        app.qtbot.keyClick(page, key)
    app.settle()
    assert equities(page) == ["–"] * 9
    assert "Stopped" in app.words() and "seats 9 at most" in app.words()
    app.press("E")
    assert "standard error" in app.words() and "±" in page.players.headline.figure.text()
    assert sum(page.work.equity.shares) == pytest.approx(1)
    app.qtbot.keyClick(page, Qt.Key.Key_R)
    assert len(equities(page)) == 8


def test_a_saved_range_survives_a_restart_until_deleted(launch, on_the_river):
    app = launch()
    editor = app.go("poker/ranges").editor
    app.click("Save")
    assert "Type a name" in app.words()
    enter(app, player="QQ+, AKs:0.5")
    app.type(editor.saving.name, "<b>My 3-bet")
    app.press("Return")

    app = launch()
    editor = app.go("poker/ranges").editor
    editor.presets.setFocus()
    app.press("Down")
    assert editor.presets.currentText() == editor.saving.name.text() == "<b>My 3-bet"
    assert app.page.fields["player"].text() == "QQ+,AKs:0.5"
    app.click("Delete")
    assert editor.presets.findText("<b>My 3-bet") == -1
    assert app.page.fields["player"].text() == "QQ+,AKs:0.5"
