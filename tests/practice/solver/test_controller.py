from dataclasses import replace

import pytest

from tests.practice.doubles import InstantRunner
from trainer.analysis.solver.controller import SolveController
from trainer.analysis.solver.draft import ScenarioDraft, size_up
from trainer.analysis.solver.later_street import case_from, street_opening
from trainer.analysis.solver.ready_spots import ready_case, ready_rows
from trainer.core.cards import parse_cards
from trainer.poker.game.hand_record import Street
from trainer.poker.solver import memory
from trainer.poker.solver.spot import ALL_IN, Side

TEXAS = """set_pot 50
set_effective_stack 100
set_board Qs,Jh,2h,8c,3d
set_range_ip AA,KK,QJs,T9s
set_range_oop AQs,JJ,55
set_bet_sizes oop,river,bet,50
set_raise_limit 2
set_accuracy 0.4
build_tree
start_solve
"""


class StoppingRunner(InstantRunner):
    """Presses Stop once the solve has been measured."""

    def submit(self, lane, work, done, *, failed=None, progress=None, replace=True):
        done(work(lambda share: self.controller.stop() if self.controller.exploitability else None))


@pytest.mark.parametrize("key", ready_rows())
def test_a_ready_spot_is_small_and_passes_through_the_editor_unchanged(key):
    case = ready_case(key)
    assert memory.estimate_bytes(case.spot) < (450e6 if len(case.spot.board) == 3 else 20e6)
    again = ScenarioDraft(case).case
    assert again.spot == case.spot
    assert (again.notes(), again.accuracy) == (case.notes(), pytest.approx(case.accuracy))


def test_a_stopped_solve_goes_on_to_its_target_and_then_to_a_finer_one(profile):
    runner = StoppingRunner()
    controller = runner.controller = SolveController(runner, profile.clock)
    controller.start(ready_case("button-river"))
    assert controller.status.startswith("Stopped") and controller.exploitability > 0.05
    controller.runner = InstantRunner()
    controller.resume()
    assert controller.status.startswith("Solved") and (reached := controller.exploitability) <= 0.05
    controller.resume()
    assert controller.exploitability <= reached / 2


def test_a_saved_solve_opens_with_its_wording_and_is_not_solved_again(turn, tmp_path):
    case, solve = turn.case, turn.solve
    turn.save(tmp_path / "mine")
    turn.open_file(tmp_path / "mine.solve")
    assert turn.solve is not solve and turn.solve.iterations == solve.iterations
    assert (turn.case.notes(), turn.case.accuracy) == (case.notes(), case.accuracy)
    assert turn.solve.ev(Side.OOP) == pytest.approx(solve.ev(Side.OOP), rel=1e-3)


def test_texas_solver_input_is_solved_in_chips_and_names_what_was_left_out(controller, tmp_path):
    (tmp_path / "in.txt").write_text(TEXAS)
    controller.open_file(tmp_path / "in.txt")
    assert "set_raise_limit" in controller.notice.text and not controller.notice.is_error
    assert (controller.case.unit, controller.case.amount(controller.node.pot)) == ("chips", "50")
    assert controller.exploitability <= 0.4


def test_bad_input_is_explained_and_the_solve_is_kept(bluffing, tmp_path, monkeypatch):
    controller, solve = bluffing, bluffing.solve
    controller.save(tmp_path / "whole.solve")
    (tmp_path / "cut.solve").write_bytes((tmp_path / "whole.solve").read_bytes()[:200])
    (tmp_path / "twice.txt").write_text(TEXAS.replace("Jh", "Qs"))
    monkeypatch.setattr(memory, "available_bytes", lambda: 10**7)
    for attempt, words in [
        (lambda: controller.open_file(tmp_path / "cut.solve"), "damaged"),
        (lambda: controller.open_file(tmp_path / "twice.txt"), "used twice"),
        (lambda: controller.open_file(tmp_path / "absent.txt"), "absent.txt"),
        (lambda: controller.save(tmp_path / "nowhere" / "a.solve"), "could not be written"),
        (lambda: controller.start(ready_case("button-flop")), "memory"),
    ]:
        attempt()
        assert controller.notice.is_error and words in controller.notice.text
        assert controller.solve is solve and controller.status.startswith("Solved")


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [
        ("oop", "", "out of position is empty"),
        ("board", "Ks Ks 2c", "used twice"),
        ("board", "Ks 2c", "three, four or five"),
        ("pot", "0", "pot must be"),
        ("river ip bets", "half", "must be a number"),
        ("accuracy", "0", "at least"),
    ],
)
def test_the_editor_names_the_cause_and_keeps_the_spot(field, text, words):
    draft = ScenarioDraft(case := ready_case("button-turn"))
    draft.form.type(field, text)
    assert words in draft.form.errors[field] and draft.case.spot == case.spot


def test_an_edited_spot_keeps_only_the_wording_that_is_still_true():
    draft = ScenarioDraft(ready_case("bluffing"))
    assert size_up(draft.case.spot).startswith("3 betting lines. It needs")
    draft.form.type("board", "ts 7D 4h 3c 9♠")
    assert (draft.case.story, draft.case.names) == ("", ("BB", "BTN"))
    draft.form.type("ip", "JJ")
    assert draft.case.names == ("OOP", "IP")


def test_a_later_street_solved_alone_has_the_value_that_it_had_in_the_tree(turn):
    root = turn.solve.root
    bet = root.after(root.actions[1])
    river = bet.after(bet.actions[1]).after(parse_cards("2h")[0])
    assert street_opening(bet) is None
    assert street_opening(river.after(river.actions[0])) is river
    turn.start(replace(case_from(turn.case, river), accuracy=0.05))
    assert turn.case.story.endswith("Turn: SB bets 12.55, BTN calls.")
    before = river.mean(Side.OOP, river.evs(Side.OOP))
    assert turn.solve.ev(Side.OOP) == pytest.approx(before, abs=0.01 * river.pot)


def test_the_editor_takes_full_width_typing():
    draft = ScenarioDraft(ready_case("button-turn"))
    draft.form.type("river ip bets", "３３，１％、ａｌｌ－ｉｎ")
    assert draft.form.errors == {}
    assert draft.case.spot.sizes_for(Street.RIVER, Side.IP).bets == (0.33, 0.01, ALL_IN)
