import pytest

from trainer.core.cards import parse_cards
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.action_text import parse_turn
from trainer.poker.game.rake import ONLINE_RAKE
from trainer.poker.ranges.hand_range import Cell
from trainer.ui import routes


@pytest.fixture
def page(app):
    return app.go("poker/preflop")


def labels(page):
    return [each.text() for each in page.plays.buttons if each.isVisible()]


def rights(page):
    return [play.label for play in page.hand_plays.items if not play.cost]


def test_a_line_is_walked_by_keys_and_back(app, page, qtmodeltester):
    qtmodeltester.check(page.hand_plays)
    assert page.heading.text() == "UTG, first in"
    app.press("F", "F", "F", "R", "F")
    assert page.heading.text() == "BB against a raise from BTN"
    assert labels(page) == ["Fold", "Call 1.5", "Raise to 11", "All-in 100"]
    assert "Calling 1.5 bb would need 27% equity" in app.words()
    app.click_cell(page.grid, page.grid.hands.index_of(Cell(14, 14, False)))
    assert rights(page) == ["Raise to 11"]

    unraked = page.plays.buttons[0].share
    app.press("K")
    assert page.plays.buttons[0].share > unraked + 0.05

    app.press("C")
    assert "That closes the betting" in app.words()
    app.press("Backspace")
    assert page.heading.text() == "SB against a raise from BTN"
    app.click_cell(page.trail, page.trail.steps.index(1))
    assert page.heading.text() == "HJ, first in"


def test_another_stack_keeps_the_line_and_other_seats_start_again(app, page):
    app.press("F", "R")
    app.type(page.stack, "20")
    app.press("Return")
    assert page.trail.steps.stringList() == ["UTG folds", "HJ raises to 2", "CO to act"]
    assert labels(page)[-1] == "All-in 20"
    app.choose(page.seats, "Heads-up")
    assert page.heading.text() == "BTN, first in"
    app.type(page.stack, "1")
    app.press("Return")
    assert "The stack is from 2 to 1,000 big blinds." in app.words()


def test_a_typed_size_is_checked_and_then_priced_as_an_estimate(app, page):
    app.type(page.other_size, "1.2")
    app.press("Return")
    assert "The smallest raise is to 2 bb." in app.words()
    app.type(page.other_size, "3")
    app.press("Return")
    assert labels(page)[1] == "Call 3" and "This is an estimate" in app.words()


def test_a_decision_opens_with_its_hand_and_leads_to_its_drill(app):
    turn = parse_turn("r2.5 r7.5 f f f f", parse_cards("7h2c"))
    page = app.go(routes.preflop_chart(DecisionPoint(turn, ONLINE_RAKE)))
    assert (page.heading.text(), page.hand_name.text()) == ("UTG against a 3-bet from HJ", "72o")
    assert rights(page) == ["Fold"] and "does not come this way" in app.words()
    assert page.rakes.value == ONLINE_RAKE
    app.press("D")
    assert "Facing a re-raise" in app.words()
