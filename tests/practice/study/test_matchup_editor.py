from random import Random

import pytest

from tests.practice.doubles import InstantRunner
from trainer.analysis.study.equity_work import EquityWork
from trainer.analysis.study.matchup_editor import MatchupEditor
from trainer.core.cards import DECK, cards_text
from trainer.core.errors import ImpossibleInputError


def seat(controller, *texts):
    controller.form.put(board="")
    for position, text in enumerate(texts):
        if position < len(controller.matchup.players):
            controller.select(position)
        else:
            controller.add_player()
        controller.form.type("player", text)


def test_ranges_that_need_the_same_cards_are_refused_at_once():
    controller = MatchupEditor()
    seat(controller, "AA", "AA", "AA")
    assert "cannot be dealt together" in controller.form.errors["player"]
    assert controller.matchup.players[2].text == "random"


def test_a_clash_found_only_by_dealing_keeps_the_last_figures():
    controller, work = MatchupEditor(), EquityWork(InstantRunner(), Random(1), lambda: None)
    seat(controller, "AsAh, KsKh", "QQ")
    work.follow(controller.matchup, 0)
    before = work.equity
    controller.form.type("player", "AsKs, AhKh")
    work.follow(controller.matchup, 0)
    assert "cannot be dealt together" in work.problem
    assert work.equity is before and work.stale


def test_a_player_is_not_added_when_the_deck_is_too_short():
    controller = MatchupEditor()
    controller.form.put(player="AA", board="", dead=cards_text(DECK[:32]))
    for _ in range(5):
        controller.add_player()
    with pytest.raises(ImpossibleInputError):
        controller.add_player()
    assert (len(controller.matchup.players), controller.seat) == (7, 6)


def test_undo_walks_back_through_every_kind_of_change():
    controller, seen = MatchupEditor(), []
    for change in (
        lambda: controller.fill_top(0.05),
        controller.add_player,
        lambda: controller.pick(DECK[0], "dead"),
        controller.remove_player,
    ):
        seen.append(controller.matchup)
        change()
        controller.remember()
    for earlier in reversed(seen):
        controller.undo()
        controller.remember()
        assert controller.matchup == earlier
    assert not controller.can_undo
