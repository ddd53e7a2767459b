from random import Random

import pytest

from tests.practice.doubles import InstantRunner
from trainer.core.cards import DECK, cards_text
from trainer.core.errors import ImpossibleInputError
from trainer.practice.study.equity_work import EquityWork
from trainer.practice.study.range_desk import RangeDesk


def seat(desk, *texts):
    desk.form.put(board="")
    for position, text in enumerate(texts):
        if position < len(desk.matchup.players):
            desk.select(position)
        else:
            desk.add_player()
        desk.form.type("player", text)


def test_ranges_that_need_the_same_cards_are_refused_at_once():
    desk = RangeDesk()
    seat(desk, "AA", "AA", "AA")
    assert "cannot be dealt together" in desk.form.errors["player"]
    assert desk.matchup.players[2].text == "random"


def test_a_clash_found_only_by_dealing_keeps_the_last_figures():
    desk, work = RangeDesk(), EquityWork(InstantRunner(), Random(1), lambda: None)
    seat(desk, "AsAh, KsKh", "QQ")
    work.follow(desk.matchup, 0)
    before = work.equity
    desk.form.type("player", "AsKs, AhKh")
    work.follow(desk.matchup, 0)
    assert "cannot be dealt together" in work.problem
    assert work.equity is before and work.stale


def test_a_player_is_not_added_when_the_deck_is_too_short():
    desk = RangeDesk()
    desk.form.put(player="AA", board="", dead=cards_text(DECK[:32]))
    for _ in range(5):
        desk.add_player()
    with pytest.raises(ImpossibleInputError):
        desk.add_player()
    assert (len(desk.matchup.players), desk.seat) == (7, 6)


def test_undo_walks_back_through_every_kind_of_change():
    desk, seen = RangeDesk(), []
    for change in (
        lambda: desk.fill_top(0.05),
        desk.add_player,
        lambda: desk.pick(DECK[0], "dead"),
        desk.remove_player,
    ):
        seen.append(desk.matchup)
        change()
        desk.remember()
    for earlier in reversed(seen):
        desk.undo()
        desk.remember()
        assert desk.matchup == earlier
    assert not desk.can_undo
