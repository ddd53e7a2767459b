import re
from random import Random

import pytest

from trainer.analysis.solver.exploiter import Exploiter
from trainer.analysis.solver.opponent_leak import WHOLE_RANGE, lockable_hands, with_share
from trainer.analysis.solver.scenario import BIG_BLIND
from trainer.analysis.solver.sheets import combo_sheet
from trainer.analysis.solver.tree_browser import TreeBrowser
from trainer.analysis.study.grid_cells import CellFigure
from trainer.core.cards import parse_cards
from trainer.core.errors import IllegalActionError
from trainer.poker.ranges.hand_groups import group_of
from trainer.poker.ranges.hand_range import CELLS, Cell
from trainer.poker.solver.exploits.habits import OpponentHabit
from trainer.poker.solver.spot import Side

ACES, QUEENS = Cell(14, 14, False), Cell(12, 12, False)


def walk_of(controller, profile, solution=None):
    walk = TreeBrowser(controller, solution or (lambda: controller.solve), profile, "study")
    walk.refresh()
    return walk


def texts(sheet):
    return [[entry.text for entry in line.entries] for line in sheet.lines]


def test_the_textbook_river_shows_the_figures_worked_by_hand(bluffing, profile):
    walk = walk_of(bluffing, profile)
    stop = walk.stop
    assert [(option.label, round(share, 2)) for option, share in stop.options] == [
        ("Check", 0.55),
        ("All-in 20", 0.45),
    ]
    assert stop.standing == "Equity 30% · EV 9.0 bb"
    assert stop.summary == "BB mostly bets with sets; mostly checks with middle pairs."
    aces, queens = (stop.cells[CELLS.index(cell)] for cell in (ACES, QUEENS))
    assert aces.weight == pytest.approx(0.86)
    assert aces.notes == {
        CellFigure.MIX: "all-in",
        CellFigure.EV: "30.0",
        CellFigure.EQUITY: "100%",
    }
    assert queens.slices[1].share == pytest.approx(0.215, abs=0.01)
    assert texts(combo_sheet(stop.hands, ACES))[0] == [
        *("A♠ A♥", "86%", "100%", "0% · 20.0", "100% · 30.0")
    ]
    walk.take(stop.options[1][0].action)
    assert (walk.stop.heading, walk.stop.money) == ("BTN to act", "Pot 40 · 20 bb behind")
    assert walk.stop.summary == "BTN mixes with every class of hand."
    assert walk.stop.options[1][1] == pytest.approx(0.5, abs=0.01)


def test_every_kind_of_node_is_read_and_the_two_evs_share_the_pot(turn, profile):
    walk, rng, headings = walk_of(turn, profile), Random(5), set()
    for _ in range(24):
        node = walk.stop.node
        evs = []
        for player in Side:
            walk.show_player(player)
            hands = walk.stop.hands
            evs.append(hands.mean(hands.evs, range(1326)))
            assert all(0 <= v <= 1 + 1e-9 for c in walk.stop.cells for v in c.levels.values())
            assert "nan" not in repr([walk.stop.cells, walk.stop.classes, walk.stop.summary])
        assert sum(evs) == pytest.approx(node.pot, rel=1e-3)
        headings.add(walk.stop.heading.removeprefix("SB ").removeprefix("BTN "))
        if node.is_over:
            walk.go_back(0)
        else:
            walk.take(rng.choice(node.actions)) if node.actions else walk.deal()
    assert headings == {"to act", "Choose the river card", "takes the pot", "Showdown"}


def test_a_step_that_is_not_in_the_tree_changes_nothing(turn, profile):
    walk = walk_of(turn, profile)
    walk.take(parse_cards("2h")[0])
    walk.go_back()
    assert walk.stop.trail == ["Start"]


@pytest.mark.parametrize(
    ("hand", "group"),
    [("QdQc", "set"), ("AsQd", "top-pair"), ("Ah2c", "low-pair"), ("AhKh", "flush-draw"),
     ("KsJs", "straight-draw"), ("9s8s", "gutshot"), ("As4s", "ace-high"), ("5s4s", "air")],
)  # fmt: skip
def test_hands_are_classed_as_a_player_would(hand, group):
    assert group_of(parse_cards(hand), parse_cards("QsTh2h")).key == group


def test_a_locked_overfolder_is_bluffed_with_everything(bluffing, profile):
    """By hand, against calls of 20%: winners make 24 and bluffs 12. Unadjusted, that is 9.0, and
    with every loser bluffing 15.6. Once they always call, it is 0.3 × 40 − 0.7 × 20 = −2."""
    exploiter, root = Exploiter(bluffing), bluffing.solve.root
    exploiter.lock(root.after(root.actions[1]), [0.8, 0.2], WHOLE_RANGE)
    assert (exploiter.leak.opponent, exploiter.leak.habit) == (Side.IP, None)
    assert (exploiter.outcome.gain, exploiter.outcome.risk) == ("6.6 bb", "11.0 bb")
    assert "this leak is worth 0.0 bb a hand to BB" in exploiter.outcome.words
    assert exploiter.rule_words() == [
        "River: BB goes all-in for 20. The whole range → Fold: 80% · Call 20: 20%"
    ]
    stop = walk_of(bluffing, profile, exploiter.solution).stop
    assert re.fullmatch(
        r"BB now bets 100% with middle pairs \(was 2[12]%\)\.", stop.summary
    )  # 3/14
    assert [stop.cells[CELLS.index(cell)].is_marked for cell in (ACES, QUEENS)] == [False, True]
    exploiter.unlock()
    assert exploiter.solution() is bluffing.solve and "press Lock" in exploiter.state


def test_one_hand_can_be_locked_and_the_rest_play_on(bluffing, profile):
    exploiter, stop = Exploiter(bluffing), walk_of(bluffing, profile).stop
    exploiter.lock(stop.node, [1, 0], "QQ", lockable_hands(stop.actor, QUEENS)["QQ"])
    root = exploiter.solution().root
    assert root.frequencies[1] == pytest.approx(0.3, abs=0.01)
    assert root.after(root.actions[1]).frequencies[0] == pytest.approx(1)
    assert exploiter.result.best_ev / BIG_BLIND == pytest.approx(14, abs=0.05)


@pytest.mark.parametrize("leak", OpponentHabit)
def test_an_opponent_type_can_be_exploited_at_a_risk(turn, leak):
    exploiter = Exploiter(turn)
    exploiter.choose(Side.IP, leak, 0.5)
    assert 0.01 * turn.case.spot.pot < exploiter.result.gain and exploiter.result.risk > 0


def test_locks_do_not_outlive_their_solve(bluffing):
    exploiter = Exploiter(bluffing)
    exploiter.lock(old := bluffing.solve.root, [0, 1], WHOLE_RANGE)
    bluffing.start(bluffing.case)
    assert exploiter.solution() is bluffing.solve and exploiter.leak.rules == ()
    with pytest.raises(IllegalActionError):
        exploiter.lock(old, [0, 1], WHOLE_RANGE)


def test_the_other_actions_make_room_in_proportion():
    assert with_share([0.2, 0.6, 0.2], 0, 0.6) == pytest.approx([0.6, 0.3, 0.1])
    assert with_share([1, 0, 0], 0, 0.5) == pytest.approx([0.5, 0.25, 0.25])
