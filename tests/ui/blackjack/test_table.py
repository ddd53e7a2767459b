"""Rounds played by real keys and clicks."""

import threading
from itertools import combinations

import miniaudio
import pytest

from tests.blackjack.helpers import stack
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.game.seating import SeatChoice
from trainer.core.grades import Grade
from trainer.learning.grades import Game
from trainer.practice.blackjack import dealer_watch
from trainer.practice.blackjack.coach import LANE
from trainer.practice.blackjack.settings import (
    BANKROLL,
    HIDE_TOTALS,
    MISCALLS,
    OTHERS,
    RULES,
    SEAT,
    SOUNDS,
)
from trainer.store import totals
from trainer.ui.blackjack import felt_view, sounds
from trainer.ui.blackjack.layout import TableLayout, least_size


@pytest.fixture
def app(launch):
    app = launch()
    app.settings[OTHERS] = 0
    return app


def deal(app, cards):
    """In the order dealt: yours, the up card, yours, the hole card, then the draws."""
    app.page.model.table.clear()
    stack(app.page.model.table.shoe, cards)
    app.press("Space")


def bars(app):
    return {bar.label: (bar.text, bar.tag) for bar in app.page.panel.analysis.evs.bars.items}


def test_the_hint_prices_each_action_and_lights_the_chart(app):
    deal(app, "T T 6 7 5")
    panel = app.page.panel
    assert panel.headline.text() == "Hit"
    assert bars(app) == {
        "Hit": ("−$5.35", "best"),
        "Stand": ("−$5.41", ""),
        "Double": ("−$10.69", ""),
    }
    assert panel.analysis.chart.lit.key == "hard-16-v-10"
    assert panel.analysis.own_bust.figure.text() == "61.1%"
    app.press("H")
    assert "You win $10." in app.words()
    assert "$1,010" in app.words()
    (decision,) = app.decisions()
    assert (decision.assisted, decision.grade, decision.source) == (True, Grade.RIGHT, "table")


def test_an_opening_hand_has_its_hint_and_its_grade_while_the_engine_is_still_loading(app):
    loaded, panel = threading.Event(), app.page.panel
    app.window.context.runner.submit(LANE, lambda _: loaded.wait(20), lambda _: None)
    app.page.model.table.clear()
    stack(app.page.model.table.shoe, "T T 3 7 2")
    app.page.model.deal()
    app.qtbot.waitUntil(lambda: panel.headline.text() == "Hit")
    app.page.model.act("hit")
    assert [decision.grade for decision in app.decisions()] == [Grade.RIGHT]
    assert panel.headline.text() == "Getting ready"
    loaded.set()
    app.settle()
    assert panel.headline.text() == "Hit"


@pytest.mark.parametrize("cards", ["A 8 A 9", "T 6 T 9", "A 6 9 9", "T T 6 7"])
def test_the_lit_cell_is_in_sight_in_a_small_window(app, cards):
    app.shrink()
    deal(app, cards)
    chart, grid = app.page.panel.analysis.chart, app.page.panel.analysis.grid
    cell = grid.visualRect(chart.index(chart.rows.index(chart.lit.row), 0))
    assert grid.viewport().visibleRegion().boundingRect().contains(cell)


def test_a_split_and_a_double_by_clicks(app):
    deal(app, "8 6 8 T 3 9 T T")
    for action in ("Split", "Double", "Stand"):
        app.click(action)
    assert [hand.net for hand in app.page.felt.frame.hands] == [2000, 1000]
    assert totals.rounds(app.profile.database)[Game.BLACKJACK].net_money == 30


def test_correct_me_shows_nothing_until_the_move_and_then_its_cost(app):
    app.click("Correct me")
    deal(app, "6 6 5 T T")
    assert not app.page.panel.analysis.isVisible()
    app.press("S")
    verdict = app.page.panel.verdict
    shown = verdict.grade.text(), verdict.played.figure.text(), verdict.best.figure.text()
    assert shown == ("✗ Blunder", "Stand", "Double")
    assert "Cost $8.33" in verdict.cost.text()
    assert not app.decisions()[0].assisted
    assert app.window.tabs.buttons["review"].text() == "Review (1)"


def test_a_hint_once_seen_makes_the_decision_assisted(app):
    deal(app, "T 6 T T T")
    app.click("Correct me")
    app.press("S")
    deal(app, "T 6 9 T T")
    app.press("T")
    assert app.page.panel.headline.text() == "Stand"
    app.press("S")
    assert [decision.assisted for decision in app.decisions()] == [True, True]
    assert app.page.model.coach.session.score.answered == 0


def test_a_test_is_silent_until_its_summary(app):
    app.click("Test")
    deal(app, "6 6 5 T T")
    app.press("S")
    deal(app, "T 6 9 T T")
    app.press("S")
    assert not app.page.panel.analysis.isVisible()
    assert app.window.tabs.buttons["review"].text() == "Review"
    app.press("E")
    assert "1 of 2 right" in app.words()
    assert "Hard 11 against a 6: you played Stand; best was Double." in app.words()


def test_an_illegal_action_is_dimmed_explained_and_changes_nothing(app):
    deal(app, "T 9 6 7")
    assert not app.button("Split").isEnabled()
    app.press("P", "Space", "3")
    assert "Only two cards of the same value can be split." in app.words()
    assert (len(app.page.felt.frame.hands[0].cards), app.decisions()) == (2, [])


def test_insurance_and_even_money(app):
    deal(app, "T A 9 K")
    app.press("I")
    assert "You break even." in app.words()
    deal(app, "A A K 7")
    app.click("Even money")
    assert app.page.felt.frame.hands[0].net == 1000
    assert "You win $10." in app.words()


def test_early_surrender_comes_before_the_peek(app):
    app.settings[RULES] = Rules(surrender=Surrender.EARLY)
    app.settle()
    deal(app, "T T 6 A")
    assert app.button("Play on").isEnabled()
    app.press("R")
    assert "You lose $5." in app.words()


def test_the_panel_says_when_the_exact_shoe_disagrees(app):
    shoe = app.page.model.table.shoe
    shoe.discards += [card for card in shoe.cards if card.rank in (4, 5)]
    shoe.cards = [card for card in shoe.cards if card.rank not in (4, 5)]
    deal(app, "T T 6 7")
    assert "Stand beats Hit" in app.page.panel.analysis.note.text()


def plates(app, monkeypatch):
    painted = []
    monkeypatch.setattr(felt_view, "paint_plate", lambda *how, **_: painted.append(how[2]))
    app.page.felt.grab()
    return painted


def test_another_seats_surrender_is_labelled(app, monkeypatch):
    app.settings[OTHERS], app.settings[RULES] = 1, Rules(surrender=Surrender.LATE)
    app.settle()
    deal(app, "T T 9 6 T 9")
    assert "surrendered" in plates(app, monkeypatch)


def test_with_the_totals_hidden_only_the_dealers_final_call_shows(app, monkeypatch):
    app.press("U")
    app.front.switches[HIDE_TOTALS].setFocus()
    app.press("Space")
    app.click("Use these rules")
    app.click("Correct me")
    deal(app, "T 9 8 T")
    assert plates(app, monkeypatch) == ["to play"] and "18" not in app.words()
    app.press("S")
    assert plates(app, monkeypatch) == ["19", "Lose  −$10"]


@pytest.mark.parametrize("seat", SeatChoice)
def test_no_two_hands_overlap_at_a_full_table(app, seat):
    app.settings[OTHERS], app.settings[SEAT] = 5, seat
    app.page.model.table.spread_to(2)
    app.press("Space")
    frame = app.page.felt.frame
    places = TableLayout(least_size(frame), frame).hands
    assert len(places) >= 7
    for one, other in combinations(places, 2):
        assert not any(card.intersects(each) for card in one.cards for each in other.cards)


def test_a_dealers_mistake_is_caught_or_missed_and_the_money_is_right(app, monkeypatch):
    monkeypatch.setattr(dealer_watch, "MISCALL_CHANCE", 1)
    app.settings[MISCALLS] = True
    deal(app, "T 6 9 T 6")
    app.press("S")
    assert app.page.felt.frame.dealer.total_label() == "21" and "You lose $10." in app.words()
    app.press("K")
    assert "Well caught. The dealer had 22, not 21" in app.page.felt.frame.notice
    deal(app, "A 9 K 9")
    assert "You win $10." in app.words()
    app.press("1")
    assert "You missed a mistake" in app.page.felt.frame.notice and "$1,025" in app.words()
    deal(app, "T 9 8 T")
    app.press("S", "K")
    assert "The dealer was right" in app.page.felt.frame.notice
    checks = [each for each in app.decisions() if each.ref.kind == "dealer-check"]
    assert [each.cost for each in checks] == [0, 0.5, pytest.approx(0.005)]


def test_sounds_are_off_until_asked_for_and_then_reach_the_device(app, monkeypatch):
    monkeypatch.setattr(sounds, "BACKENDS", [miniaudio.Backend.NULL])
    deal(app, "T 9 8 T")
    assert app.page.sounds is None
    app.settings[SOUNDS], heard, copy = True, [], miniaudio._bytes_from_generator_samples
    monkeypatch.setattr(
        miniaudio, "_bytes_from_generator_samples", lambda s: heard.append(s) or copy(s)
    )
    app.press("S", "Space")
    app.qtbot.waitUntil(lambda: any(map(any, heard)))
    assert app.go("blackjack/chart") and app.go("blackjack/table").sounds is None


def test_chips_and_a_typed_bet(app):
    app.press("C", "3", "2")
    app.click("Add $1 to the bet")
    assert app.page.controls.bet.text() == "$31"
    app.type(app.page.controls.bet, "75")
    app.press("Return")
    assert (app.page.model.table.bet, app.page.model.is_betting) == (75, True)


@pytest.mark.parametrize(
    ("bet", "cause"),
    [
        ("2000", "more than your $1,000"),
        ("600", "maximum is $500"),
        ("ten", "a number"),
        ("7.5", "whole"),
    ],
)
def test_a_bad_bet_is_explained_and_changes_nothing(app, bet, cause):
    app.type(app.page.controls.bet, bet)
    app.click("Deal")
    assert cause in app.page.controls.message.text()
    assert (app.page.model.table.bet, app.page.felt.frame.hands[0].cards) == (10, ())


def test_a_broke_player_rebuys(app):
    app.settings[BANKROLL] = 1000
    deal(app, "T T 7 T")
    app.press("S", "Space")
    assert "rebuy" in app.page.controls.message.text()
    app.press("B")
    assert app.page.controls.bankroll.figure.text() == "$1,000"


def test_the_cut_card_shuffles_only_after_the_round(app):
    shoe = app.page.model.table.shoe
    keep = shoe.behind_cut + 2
    shoe.discards, shoe.cards = shoe.cards[keep:], shoe.cards[:keep]
    deal(app, "T 9 T T")
    app.press("S")
    assert app.page.felt.frame.cut_card_out
    assert app.page.felt.frame.cards_left == keep - 4
    app.press("Space")
    assert app.page.felt.frame.tray_size == 1


def test_a_change_of_rules_waits_for_the_next_round(app):
    deal(app, "T T 6 7")
    app.settings[RULES] = Rules(decks=2, surrender=Surrender.LATE)
    app.settle()
    assert not app.button("Surrender").isEnabled()
    app.press("S")
    assert "decks=6" in app.decisions()[0].ref.rules
    app.press("Space")
    assert app.page.model.table.shoe.size == 104


def test_rules_bankroll_and_mode_survive_a_restart(app, launch):
    deal(app, "A 9 K 9")
    app.click("Test")
    app.press("U")
    app.choose(app.front.game.preset, "Reno single-deck")
    assert app.front.game.edge.text() == "0.46%"
    app.type(app.front.game.minimum, "900")
    app.click("Use these rules")
    assert "minimum cannot be above the maximum" in app.words()
    app.type(app.front.game.minimum, "$2")
    app.click("Use these rules")
    app = launch()
    assert all(
        words in app.words() for words in ("$1,015", "1 deck · dealer hits soft 17", "$2–$500")
    )
    assert app.button("Test").isChecked()


def test_a_move_made_before_the_engine_is_ready_is_graded_even_on_quitting(app, launch, qtbot):
    app.click("Correct me")
    loaded = threading.Event()
    app.window.context.runner.submit(LANE, lambda _: loaded.wait(), lambda _: None)
    stack(app.page.model.table.shoe, "6 6 5 T T")
    for key in " s":
        qtbot.keyClick(app.page, key)
    assert "You win $10." in app.words()
    assert app.decisions() == []
    loaded.set()
    assert [decision.grade for decision in launch().decisions()] == [Grade.BLUNDER]


def test_sliding_cards_hold_the_result_back_and_can_be_skipped(launch, qtbot):
    app = launch(animate=True)
    stack(app.page.model.table.shoe, "T T T 6 T T T T T")
    qtbot.keyClick(app.page, " ")
    assert (app.page.model.is_dealing, app.button("Stand").isEnabled()) == (True, False)
    qtbot.keyClick(app.page, " ")
    qtbot.keyClick(app.page, "s")
    assert app.page.controls.bankroll.figure.text() == "$990"
    qtbot.waitUntil(lambda: "You win $10." in app.words(), timeout=20_000)


def test_a_seed_replays_a_full_table_that_follows_the_hints(launch):
    def play():
        app = launch(seed=7)
        app.settings[OTHERS], app.settings[BANKROLL] = 6, 100_000
        for _ in range(8):
            app.press("Space")
            while app.page.model.situation:
                app.click(app.page.panel.headline.text())
        assert not any(decision.cost for decision in app.decisions())
        return app.page.felt.frame

    assert play() == play()
