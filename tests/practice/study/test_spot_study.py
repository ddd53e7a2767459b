import numpy as np
import pytest

from trainer.analysis.study.sheet import Badge
from trainer.analysis.study.spot_draft import CardPlace, spot_form, spot_texts
from trainer.analysis.study.spot_study import study_spot
from trainer.core.cards import parse_cards
from trainer.core.errors import ImpossibleInputError
from trainer.poker.audit.spot_dealer import deal_spot


def draft_of(**texts):
    form = spot_form()
    form.put(**{"call": "50"} | texts)
    assert not form.errors
    return form.value


def sheet_of(all_in=False, fold_chance=0.4, **texts):
    study = study_spot(draft_of(**texts), np.random.default_rng(0), lambda _: None, all_in=all_in)
    return study(fold_chance)


def texts(figures):
    return {figure.caption: figure.text for figure in figures}


def test_nine_clean_outs_on_the_turn():
    sheet = sheet_of(hand="Ah3h", board="Kh 7h 8c Js", opponent="Ad Kd", pot="150", call="50")
    # Nine hearts win, of 44 cards. The two aces left give them two pair.
    assert texts(sheet.steps) == {
        "Outs": "11",
        "Discounted": "9",
        "Rule of 2": "18%",
        "Exact hit": "20.5%",
        "True equity": "20.5%",
        "EV of calling": "−9.1",
    }
    assert texts(sheet.price) == {
        "Pot odds": "3 to 1",
        "Break-even": "25.0%",
        "Largest call": "38.6",
        "Implied odds": "44.4",
    }
    assert texts(sheet.bettor) == {
        "Bluff needs": "33%",
        "Min. defence": "67%",
        "Semi-bluff EV": "+34.5",
    }
    assert sheet.advice == "Fold on price"
    tainted = {marked.card.rank for marked in sheet.cards if marked.badge is Badge.TAINTED}
    assert tainted == {14}


def test_a_hand_that_is_ahead_is_shown_only_cards_to_fear():
    sheet = sheet_of(hand="KsQd", board="Kh 7h 2c", opponent="Jh 9h")
    assert "already ahead" in sheet.standing
    assert [marked.badge for marked in sheet.cards] == [Badge.FEARED] * 9
    assert not sheet.has_semi_bluff


def test_without_an_opponent_no_equity_is_claimed():
    sheet = sheet_of(opponent="")
    assert [figure.text for figure in sheet.steps] == ["9", "18%", "19.1%", "36%", "35.0%"]
    assert list(texts(sheet.price)) == ["Pot odds", "Break-even"]
    assert not sheet.advice and "Give the opponent" in sheet.next_step


def test_before_the_flop_only_an_all_in_is_settled():
    spot = {"hand": "AsAh", "board": "", "opponent": "KsKh"}
    assert texts(sheet_of(**spot).steps)["True equity"] == "82.6%"
    assert (sheet_of(**spot).advice, sheet_of(all_in=True, **spot).advice) == ("", "Call")


def test_the_river_has_a_price_and_no_outs():
    sheet = sheet_of(board="Kh 7h 2c 3s 4d")
    assert (sheet.advice, sheet.cards, texts(sheet.steps)["EV of calling"]) == ("Fold", (), "−50")
    assert "no outs" in sheet.next_step


@pytest.mark.parametrize("call", ["0", "50", "150"])
@pytest.mark.parametrize("opponent", ["", "As", "Jd9d", "AA"])
@pytest.mark.parametrize("board", ["Kh", "Kh7h2c", "Kh7h2c8h", "AhKhQhTh2c"])
def test_every_stage_of_entry_has_something_to_show(board, opponent, call):
    sheet = sheet_of(board=board, opponent=opponent, call=call)
    assert sheet.title and sheet.price and (sheet.next_step or sheet.advice)
    shown = " ".join(figure.text for figure in (*sheet.steps, *sheet.price, *sheet.bettor))
    assert "inf" not in shown and "nan" not in shown


def test_a_dealt_spot_reads_back_from_its_fields():
    rng = np.random.default_rng(3)
    for spot in (deal_spot(rng) for _ in range(10)):
        draft = draft_of(**spot_texts(spot))
        assert (draft.used, draft.pot, draft.call) == (spot.seen, spot.pot, spot.call)


def test_a_pick_replaces_a_range_only_when_asked_to():
    draft, (card,) = draft_of(board="Kh 7h 2c 3s 4d"), parse_cards("As")
    with pytest.raises(ImpossibleInputError, match="no room"):
        draft.picked(card, CardPlace.BOARD)
    assert draft.picked(card, CardPlace.OPPONENT) == (CardPlace.OPPONENT, "As")


def test_two_fields_can_swap_a_card():
    form = spot_form()
    form.type("hand", "7h 9h")
    assert list(form.errors) == ["hand"]
    form.type("board", "Kh Jh 2c")
    assert not form.errors and form.value.hand == parse_cards("7h9h")
