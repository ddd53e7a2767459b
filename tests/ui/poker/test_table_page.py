import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSlider

from trainer.core.grades import Grade
from trainer.poker.game.hand_record import Move
from trainer.poker.game.narration import YOU
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.practice.holdem.settings import SEATS
from trainer.ui.theme import ANIMATE
from trainer.ui.warm_up import WarmUp


@pytest.fixture
def app(launch, monkeypatch):
    monkeypatch.setattr(WarmUp, "start", lambda self: None)  # the table needs no compiled kernel
    driver = launch()
    driver.go("poker/table")
    return driver


def finish_hand(app, key="C"):
    while app.page.model.turn:
        app.press(key if app.page.model.turn.to_call else "C")


def deal_until(app, wanted=lambda turn: True):
    for _ in range(40):
        app.press("Space")
        if (turn := app.page.model.turn) and wanted(turn):
            return turn
        finish_hand(app, "F")
    raise AssertionError("No such turn came up.")


def reach_the_flop(app):
    while not ((turn := app.page.model.turn) and turn.state.board):
        app.press("C" if turn else "Space")
    return turn


def rounds(app):
    return app.profile.database.rows("SELECT * FROM rounds")


@pytest.mark.parametrize("seats", [2, 6, 9])
def test_a_hand_is_played_by_clicks_and_all_of_it_is_recorded(app, seats):
    app.click(f"{seats} seats")
    app.click("Correct me")
    model = app.page.model
    app.click("Deal")
    while model.turn:
        assert not app.button("6 seats").isEnabled()
        app.click(app.page.controls.choices.buttons[1])
    hand = model.table.hand
    own = [a for a in hand.record.actions if a.player == hand.hero and a.move.is_decision]
    assert (len(hand.record.players), app.settings[SEATS]) == (seats, seats)
    assert len(app.decisions()) == len(own) > 0
    assert {(each.source, each.assisted) for each in app.decisions()} == {("table", False)}
    (stored,) = rounds(app)
    assert (stored["net"], stored["cost"]) == pytest.approx((hand.net, hand.cost))
    assert "in 1 hand" in app.words() and "take" in app.page.controls.message.text()
    assert not app.page.grab().isNull()


def test_hint_first_shows_the_chart_and_keeps_the_play_out_of_the_score(app):
    app.click("2 seats")
    deal_until(app, lambda turn: turn.state.is_unopened)
    assert "baseline, not a solution" in app.words()
    app.press("F")
    assert app.decisions()[-1].assisted and app.decisions()[-1].ref.kind == "open"


def test_correct_me_hides_the_audit_until_it_is_asked_for(app):
    app.click("2 seats")
    app.click("Correct me")
    reach_the_flop(app)
    assert "THE OUTS AUDIT" not in app.words()
    app.press("T")
    assert "THE OUTS AUDIT" in app.words() and "Assumes a range" in app.words()
    app.press("C")
    assert [each.assisted for each in app.decisions()[-2:]] == [False, True]


def test_a_test_gives_nothing_away_until_it_ends(app):
    app.click("Test")
    deal_until(
        app, lambda turn: turn.state.is_unopened and turn.state.position(turn.player) != "SB"
    )
    app.press("C")  # a limp is always a miss
    assert app.decisions()[-1].grade.is_miss
    finish_hand(app, "F")
    assert "chart" not in app.words() and "✗" not in app.words()
    assert app.page.hands.rows.index(0, 3).data() == "–"
    app.press("E")
    assert "You played: Limp" in app.words()


def test_presets_the_slider_and_typing_all_set_the_bet(app):
    app.click("2 seats")
    deal_until(app, lambda turn: turn.state.is_unopened)
    controls, model = app.page.controls, app.page.model
    app.press("3")
    assert controls.choices.buttons[2].text() == "Raise to 4"
    app.press("Right")
    assert 400 < model.size < 500
    app.press("End")
    assert controls.choices.buttons[2].text().startswith("All-in")
    for text, reason in (("1.5", "smallest raise is to 2 bb"), ("lots", "must be a number")):
        app.type(controls.field, text)
        app.click(controls.choices.buttons[2])
        assert reason in controls.message.text() and model.turn.state.is_unopened
    app.type(controls.field, "3.25")
    app.press("Return", "R")
    record = model.table.hand.record
    raised = next(a for a in record.actions if a.move is Move.RAISE)
    blind = sum(a.amount for a in record.actions[:2] if a.player == record.hero)
    assert (raised.player, raised.amount + blind) == (record.hero, 325)


def test_folding_for_free_is_dimmed_and_its_key_says_why(app):
    app.click("2 seats")
    turn = reach_the_flop(app)
    while turn.to_call:
        app.press("C")
        turn = app.page.model.turn or reach_the_flop(app)
    app.press("F")
    assert app.button("Fold").isVisible() and not app.button("Fold").isEnabled()
    assert "nothing to call" in app.words() and app.page.model.turn is turn


def test_the_result_waits_for_the_cards_and_space_skips_to_it(app, monkeypatch):
    app.click("9 seats")
    deal_until(app, lambda turn: turn.state.players_behind(turn.player) > 4)
    model, played = app.page.model, app.page.model.hands_played
    app.settings[ANIMATE] = True
    monkeypatch.setattr("trainer.ui.poker.table.model._FAST_MS", 60_000)
    app.press("F")
    assert model.is_dealing and model.hands_played == played
    assert app.page.controls.deal.text() == "Skip"
    app.press("Space")
    assert model.frame.is_paid and model.hands_played == played + 1


def test_the_replayer_steps_through_a_hand_and_returns_to_the_live_one(app):
    deal_until(app)
    finish_hand(app)
    model, hand = app.page.model, app.page.model.table.hand
    turn = deal_until(app)
    recorded = len(app.decisions())
    app.press("H", *["Down"] * model.hands.index(hand), "V", "Right", "Right", "Left", "C")
    assert app.page.felt.frame is hand.frames[1]
    app.press("End")
    assert app.page.felt.frame.is_paid and "YOU PLAYED" in app.words()
    app.press("Esc")
    assert model.turn is turn and len(app.decisions()) == recorded


def test_the_hud_grows_into_a_read_that_can_be_committed(app, qtmodeltester, monkeypatch):
    monkeypatch.setattr("trainer.poker.opponents.opponent_read.minimum_hands", lambda: 4)
    page = app.page
    for played in range(6):
        assert played > 3 or page.model.players[1].likeliest in ("too few hands", "type unknown")
        app.press("Space")
        finish_hand(app, "F")
    rival = next(n for n, each in enumerate(page.felt.frame.record.players) if each.seat == 1)
    app.qtbot.mouseClick(
        page.felt, Qt.MouseButton.LeftButton, pos=page.felt.point_of(rival).toPoint()
    )
    observed = page.model.players[1]
    assert observed.counts.hands == len(rounds(app)) == 6
    assert "%" in page.players.chances.text() and "The truth" not in app.words()
    assert {point.label for point in page.players.map.points} > {YOU, observed.name}
    app.choose(page.players.guess, "Maniac")
    app.press("K")
    reveal = page.model.players[1].reveal
    assert reveal.truth is default_thresholds(6).classify(reveal.vpip, reveal.pfr)
    assert f"The truth: {reveal.truth.label.lower()}" in app.words()
    assert ("✓" in page.players.truth.text()) == (reveal.truth == "maniac")
    assert Grade.NOT_GRADED in {each.grade for each in app.decisions()}
    for rows in (page.players.rows, page.hands.rows):
        qtmodeltester.check(rows)


def test_every_control_has_a_name(app):
    for kind in (QLineEdit, QSlider, QComboBox):
        assert all(each.accessibleName() for each in app.page.findChildren(kind))
    assert all(
        each.accessibleName() or each.text()
        for each in app.page.findChildren(QAbstractButton)
        if not isinstance(each.parent(), QAbstractItemView)
    )
