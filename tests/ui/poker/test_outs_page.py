import pytest
from PySide6.QtCore import Qt

from tests.ui.poker.entry import enter
from trainer.analysis.study.sheet import Badge
from trainer.core.cards import parse_cards

FIRST_PAGE = "poker/outs"


@pytest.fixture
def page(app):
    return app.go("poker/outs")


def pick(app, cards):
    for card in parse_cards(cards):
        app.click_cell(app.page.deck, app.page.deck.deck.index_of(card))


def steps(page):
    return {figure.caption: figure.text for figure in page.audit.steps.figures}


def test_the_page_opens_on_a_flush_draw_where_the_shortcut_works(app, page):
    assert "Flush draw" in page.audit.title.text() and steps(page)["Outs"] == "9"
    assert "The shortcut is wrong here" not in app.words()
    assert page.audit.advice.text() == "Call on price"


def test_a_larger_bet_brings_a_warning_until_it_is_all_in(app, page, qtmodeltester):
    enter(app, pot="150", call="50")
    assert "The shortcut is wrong here" in app.words()
    assert {marked.badge for marked in page.audit.cards.model.items} == {
        Badge.CLEAN,
        Badge.TAINTED,
        Badge.BACKDOOR,
    }
    assert "Rule of 2" in steps(page)
    qtmodeltester.check(page.audit.cards.model)
    page.all_in.setFocus()
    app.press("Space")
    assert "Rule of 4" in steps(page)
    assert "The shortcut is wrong here" not in app.words()
    assert page.audit.advice.text() == "Call"


def test_the_deck_fills_hand_then_board_and_takes_cards_back(app, page):
    app.press("C")
    assert "Pick or type 2 cards for your hand" in app.words()
    pick(app, "Ah Kh Qh 7h")
    assert "1 more card for the flop" in app.words()
    pick(app, "2c")
    assert (page.fields["hand"].text(), page.fields["board"].text()) == ("Ah Kh", "Qh 7h 2c")
    assert steps(page)["Outs"] == "15"
    app.click("Opponent")
    pick(app, "Qs Qd 3s")
    assert page.fields["board"].text() == "Qh 7h 2c 3s"
    assert steps(page)["True equity"] == "15.9%"  # seven of 44 cards
    *_, turn = (area for _, card, area in page.felt.slots() if str(card) == "3s")
    app.qtbot.mouseClick(page.felt, Qt.MouseButton.LeftButton, pos=turn.center().toPoint())
    assert page.fields["board"].text() == "Qh 7h 2c"


def test_bad_input_is_explained_at_its_field_and_the_result_stays(app, page):
    before = page.audit.sheet
    for name, text, complaint in [
        ("hand", "Kh 9h", "king of hearts (Kh) is used twice"),
        ("board", "Kh 7x", "'7x' is not a card"),
        ("opponent", "QQ+, AXs", "'AXs' is not a hand"),
        ("opponent", "KhQh, JhTh", "has no hand left"),
        ("call", "200", "cannot be more than the pot"),
        ("pot", "<b>lots", "not '<b>lots'"),
    ]:
        field = page.fields[name]
        good = field.text()
        enter(app, **{name: text})
        assert complaint in field.complaint.text() and field.complaint.isVisible()
        assert page.audit.sheet == before
        app.press("Esc")
        assert field.text() == good and not field.complaint.isVisible()


def test_typing_is_taken_after_a_pause_and_keys_stay_in_the_field(app, page):
    app.type(page.fields["hand"], "ad, ac")
    app.qtbot.waitUntil(lambda: "Cards to fear".upper() in app.words())
    assert "An overpair" in page.audit.title.text()
    assert page.fields["board"].text() == "Kh 7h 2c"


def test_dealing_follows_the_seed(launch):
    def dealt():
        app = launch(seed=5)
        page = app.go("poker/outs")
        app.press("D")
        assert "They have" in page.audit.standing.text()
        return page.form.value

    assert dealt() == dealt()


def test_a_preset_and_the_fold_slider(app, page):
    page.presets.setFocus()
    app.press("Down")
    assert page.presets.currentText() == "First to act (UTG)"
    assert page.fields["opponent"].text().startswith("55+,A2s+")
    app.press("H")
    assert page.presets.currentText() == "First to act (UTG)"
    page.folds.slider.setFocus()
    app.press("End")
    assert page.audit.bettor.figures[-1].text == "+125"  # the pot before the bet
    enter(app, opponent="AA")
    assert page.presets.currentIndex() == -1
