from threading import Event, Timer

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSlider

from trainer.core.cards import cards_text
from trainer.core.formatting import number
from trainer.core.grades import Grade
from trainer.poker.evaluation.evaluate import evaluate
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.hand_record import Move, Street
from trainer.poker.game.narration import YOU, play_label
from trainer.poker.game.rake import ONLINE_RAKE
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.poker.ranges.hand_range import cell_of
from trainer.practice.holdem.settings import SEATS
from trainer.practice.holdem.table import DEALER_LANE
from trainer.practice.review.queue import Mistakes
from trainer.questions.poker.play import HoldemQuestion
from trainer.store.review_items import Selection
from trainer.ui.theme import ANIMATE
from trainer.ui.warm_up import WarmUp

FIRST_PAGE = "poker/table"


@pytest.fixture
def app(launch, monkeypatch):
    """The opponents are short, so that every solve is small."""
    monkeypatch.setattr(WarmUp, "start", lambda self: None)
    monkeypatch.setattr("trainer.poker.bots.ring._buy_in", lambda rng: 500)
    driver = launch()
    driver.go("poker/table")
    return driver


@pytest.fixture
def held_coach(monkeypatch):
    """No decision is priced until this is set."""
    go_on, priced = Event(), HoldemQuestion.priced

    def held(point, played=None):
        assert go_on.wait(60)
        return priced(point, played)

    monkeypatch.setattr(HoldemQuestion, "priced", staticmethod(held))
    yield go_on
    go_on.set()


def press_without_the_coach(app, key):
    app.qtbot.keyClick(app.page, QKeySequence(key)[0].key())
    app.qtbot.waitUntil(lambda: not app.window.context.runner.is_busy(DEALER_LANE))


def a_bad_play(app):
    """Deals until a fold or a call before the flop is a miss. Returns its key."""

    def miss(turn):
        evaluation = evaluate(DecisionPoint(turn))
        return next((key for key in "fc" if turn.to_call and evaluation.cost(key)), "")

    return miss(deal_until(app, miss)).upper()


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


@pytest.mark.parametrize("seats", [pytest.param(2, marks=pytest.mark.slow), 6, 9])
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


def test_a_hint_has_the_best_play_every_price_and_the_reason(app):
    app.click("2 seats")
    turn = deal_until(app)
    evaluation, pane = evaluate(DecisionPoint(turn)), app.page.coach
    assert pane.headline.text() == play_label(turn, evaluation.advised.play)
    bars = {bar.label: bar.text for bar in pane.answer.evs.bars.items}
    assert bars == {
        play_label(turn, each.play): f"{number(each.ev, signed=True)} bb"
        for each in evaluation.options
    }
    assert str(cell_of(turn.cards)) in pane.answer.reason.text()
    (lit,) = [each for each in app.page.controls.choices.buttons if each.property("tone")]
    app.click(lit)
    decision = app.decisions()[-1]
    assert (decision.choice, decision.ref.kind) == (evaluation.advised.id, "holdem-play")
    assert decision.assisted


def test_correct_me_hides_the_answer_and_the_range_until_they_are_asked_for(app):
    app.click("2 seats")
    app.click("Correct me")
    turn, pane = reach_the_flop(app), app.page.coach
    assert "FLOP ·" not in pane.subject.text().replace("PREFLOP", "")
    app.press("T")
    assert pane.subject.text().startswith("FLOP") and "THE RANGE OF" not in app.words()
    app.press("G")
    assert "All hands → preflop" in app.words() and pane.answer.range.grid.isVisible()
    app.press("C")
    last = next(
        each for each in app.decisions() if cards_text(turn.state.board) in each.ref.situation
    )
    assert last.assisted and not app.decisions()[0].assisted


def test_a_test_gives_nothing_away_until_it_ends(app):
    app.click("2 seats")
    app.click("Test")
    app.press(a_bad_play(app))
    assert app.decisions()[-1].grade.is_miss
    finish_hand(app, "F")
    assert "✗" not in app.words() and app.page.hands.rows.index(0, 3).data() == "–"
    assert not any(line.remark for line in app.page.model.history if line.is_own)
    app.press("E")
    assert "You played:" in app.words()


def test_the_table_plays_on_and_late_verdicts_are_shown_and_stored(app, held_coach):
    app.click("2 seats")
    model, plays = app.page.model, 0
    while plays < 3 or not model.turn:
        plays += bool(turn := model.turn)
        press_without_the_coach(app, "Space" if not turn else "F" if turn.to_call else "C")
    assert "Working it out" in app.words() and not app.decisions()
    held_coach.set()
    app.settle()
    hands = [*model.hands, model.hand]
    assert len(app.decisions()) == sum(len(hand.answers) for hand in hands) >= 3
    assert [each["cost"] for each in rounds(app)] == [hand.cost for hand in reversed(model.hands)]


def test_a_verdict_that_is_still_due_arrives_in_the_replay(app, held_coach):
    model = app.page.model
    while not (model.is_between_hands and model.hands and model.hands[0].decisions):
        turn = model.turn
        press_without_the_coach(app, "Space" if not turn else "F" if turn.to_call else "C")
    for key in ("V", "End"):
        press_without_the_coach(app, key)
    assert "being priced" in app.words() and "YOU PLAYED" not in app.words()
    held_coach.set()
    app.settle()
    assert model.replayed and "being priced" not in app.words()
    assert model.verdict.answered.verdict.explanation in app.words()


def test_a_miss_stays_in_view_through_the_next_hand(app):
    app.click("2 seats")
    app.press(a_bad_play(app))
    finish_hand(app, "F")
    missed = app.page.model.hand
    app.press("Space")
    strip, verdict = app.page.coach.last_miss, app.page.model.verdict
    assert strip.text().startswith("✗ Last hand") if strip.isVisible() else verdict.hand is missed


def test_quitting_waits_for_a_grade(app, launch, held_coach):
    while not app.page.model.turn:
        press_without_the_coach(app, "Space")
    press_without_the_coach(app, "C")
    Timer(0.05, held_coach.set).start()
    assert [each.ref.kind for each in launch().decisions()] == ["holdem-play"]


def test_the_history_has_a_verdict_beside_each_play(app, qtmodeltester):
    app.click("2 seats")
    app.click("Correct me")
    app.press(a_bad_play(app))
    finish_hand(app, "F")
    app.press("Y")
    pane, hand = app.page.history, app.page.model.hand
    own = [line for line in pane.rows.items if line.is_own]
    assert [line.grade for line in own] == [each.verdict.grade for each in hand.answers]
    assert own[0].remark.startswith("✗") and pane.rows.items[-1].words == hand.frames[-1].words
    app.click_cell(pane.list, pane.rows.index(pane.rows.items.index(own[0]), 0))
    assert hand.answers[0].verdict.explanation in pane.reason.text()
    qtmodeltester.check(pane.rows)


def test_a_right_play_goes_to_review_when_asked(app):
    app.click("2 seats")
    deal_until(app)
    app.click(next(each for each in app.page.controls.choices.buttons if each.property("tone")))
    app.press("Y", "Home")
    while not app.page.history.rows.items[app.page.history.list.currentIndex().row()].is_own:
        app.press("Down")
    decision, mistakes = app.page.model.verdict.answered.decision, Mistakes(app.profile)
    logged = len(app.decisions())
    app.press("D")
    (item,) = [each for each in mistakes.items(Selection()) if each.lesson == decision.lesson]
    assert decision.grade is Grade.RIGHT and item.is_due and item.ref == decision.ref
    assert len(app.decisions()) == logged and not app.button("In Review").isEnabled()


def test_a_decision_before_the_flop_opens_on_its_chart_and_is_then_not_scored(app):
    app.click("Correct me")
    turn = deal_until(app)
    app.click("Chart")
    assert str(cell_of(turn.cards)) in app.words() and app.window.pages.route.pages[1] == "preflop"
    app.go("poker/table")
    app.press("F" if turn.to_call else "C")
    assert app.decisions()[-1].assisted


def test_with_the_rake_on_it_is_taken_and_priced(app):
    app.click("2 seats")
    app.press("U")
    while not (app.page.model.hand and app.page.model.hand.record.board):
        turn = app.page.model.turn
        app.press(*["Space"] if not turn else ["C"] if turn.raise_refusal else ["End", "R"])
    finish_hand(app)
    assert app.page.model.hand.record.rake > 0
    assert DecisionPoint.parse(app.decisions()[-1].ref.situation).rake == ONLINE_RAKE


@pytest.mark.slow
def test_a_line_is_trained_from_the_flop_and_leaves_the_table_as_it_was(app):
    model, names = app.page.model, [each.name for each in app.page.model.players]
    app.press("L")
    app.choose(app.front.line, "Cutoff opens, and calls the button's 3-bet")
    app.choose(app.front.side, "The other player")
    app.click("Start")
    app.window.activateWindow()
    app.click("Deal")
    state = model.turn.state
    raisers = [
        state.position(a.player) for a in state.moves(Street.PREFLOP) if a.move is Move.RAISE
    ]
    assert (raisers, state.position(model.turn.player)) == (["CO", "BTN"], "BTN")
    assert len(state.board) == 3 and len(state.live) == 2
    while model.turn:
        app.click(app.page.controls.choices.buttons[0 if model.turn.to_call else 1])
    assert app.decisions() and not rounds(app)
    assert all(line.remark != "Pricing…" for line in model.history)
    app.click("Change line")
    app.click("Back to the table")
    assert [(each.name, each.counts.hands) for each in model.players] == [(n, 0) for n in names]


def test_presets_the_slider_and_typing_all_set_the_bet(app, monkeypatch):
    monkeypatch.setattr("trainer.poker.bots.ring._buy_in", lambda rng: 1200)
    app.click("2 seats")
    deal_until(app, lambda turn: turn.state.is_unopened)
    controls, model = app.page.controls, app.page.model
    sizes = [each.play.to for each in evaluate(DecisionPoint(model.turn)).options if each.play.to]
    for key, size in enumerate(sizes, 1):
        app.press(str(key))
        assert model.size == size
    app.press("1", "Right")
    assert sizes[0] < model.size < 1.5 * sizes[0]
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
    deal_until(app, lambda turn: turn.to_call)
    finish_hand(app, "F")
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
    assert Grade.NOT_GRADED not in {each.grade for each in app.decisions()}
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
