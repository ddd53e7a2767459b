import json

import pytest

from tests.poker.solver.spots import SHOVE, spot, spot_data
from trainer.core.errors import TrainerError
from trainer.poker.solver.files.spot_file import read_spot_file
from trainer.poker.solver.files.texas_input import read_texas_input
from trainer.poker.solver.tree import Tree

INPUT = """\
set_pot 40
set_effective_stack 180
set_board Ts,3h,2h,7c
set_range_ip KK,AK:0.5
set_range_oop AA,QQ:0.25
set_bet_sizes oop,turn,bet,50,100
set_bet_sizes oop,turn,allin
set_bet_sizes ip,turn,bet,75
set_bet_sizes ip,turn,raise,60
set_bet_sizes ip,turn,allin
set_bet_sizes oop,river,bet,100
set_bet_sizes oop,river,donk,30
set_bet_sizes oop,river,allin
set_bet_sizes ip,river,allin
set_allin_threshold 0.64
build_tree
set_thread_num 8
set_accuracy 0.3
set_max_iteration 150
set_print_interval 10
set_use_isomorphism 1
start_solve
set_dump_rounds 2
dump_result result.json
"""


def test_every_command_is_read():
    read = read_texas_input(INPUT)
    assert (read.accuracy, read.max_iterations, read.notes) == (0.3, 150, ())
    assert read.spot == spot(
        board="Ts3h2h7c",
        oop_range="AA,QQ:0.25",
        ip_range="KK,AK:0.5",
        pot=40,
        effective_stack=180,
        # 64% of the stack and half the pot is 128, of which 20 is in already.
        allin_threshold=108 / 180,
        sizes={
            "turn": {
                "oop": {"bets": [0.5, 1, "allin"], "raises": ["allin"]},
                "ip": {"bets": [0.75, "allin"], "raises": [0.6, "allin"]},
            },
            "river": {
                "raises": ["allin"],
                "oop": {"bets": [1, "allin"], "donks": [0.3, "allin"]},
                "ip": {"bets": ["allin"]},
            },
        },
    )


def test_without_donk_sizes_there_is_no_lead_after_a_call():
    text = INPUT.replace("set_bet_sizes oop,river,donk,30", "")
    lines = Tree(read_texas_input(text).spot).lines()
    assert "check,check,bet 40,call" in lines
    assert not any(line.startswith("check,bet 30,call,bet") for line in lines)


def test_sizes_for_the_wrong_street_get_a_note(tmp_path):
    def notes(text):
        (tmp_path / "spot").write_text(text, "utf-8")
        return " ".join(read_spot_file(tmp_path / "spot").notes)

    assert notes(json.dumps(spot_data(sizes={"river": SHOVE}))) == ""
    wrong = notes(json.dumps(spot_data(sizes={"turn": SHOVE})))
    assert "The turn has passed" in wrong and "The river has no bet size" in wrong
    assert "The flop has passed" in notes("set_bet_sizes ip,flop,bet,50\n" + INPUT)
    turn_only = "\n".join(line for line in INPUT.splitlines() if "river" not in line)
    assert "The river has no bet size" in notes(turn_only)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_ordinary_variations_just_work(tmp_path, encoding):
    text = "# café\n\n" + INPUT.upper().replace(",", ", ").replace("POT ", "POT\t ")
    (tmp_path / "input").write_text(text, encoding, newline="\r\n")
    assert read_spot_file(tmp_path / "input") == read_texas_input(INPUT)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("set_raise_limit 2\n" + INPUT, "Not supported, and left out: 'set_raise_limit'"),
        (INPUT.replace("raise,60", "raise,60,2.5x"), "the size '2.5x'"),
        ("set_bet_sizes ip,preflop,bet,50\n" + INPUT, "the street 'preflop'"),
        (INPUT.replace("set_bet_sizes ip,river,allin", ""), "only where the file lists it"),
        (INPUT.replace("set_allin_threshold 0.64", ""), "no all-in threshold"),
        (INPUT + "set_pot 90\nstart_solve", "another starts at line 25"),
        (
            "set_bet_sizes oop,turn,raise,60\n" + INPUT.replace("stack 180", "stack 9000"),
            "not capped",
        ),
    ],
)
def test_what_is_not_supported_or_differs_is_named(text, note):
    (found,) = read_texas_input(text).notes
    assert note in found


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("set_pot 40", "set_pot lots", "Line 1: The pot must be a number"),
        ("set_pot 40", "", "no set_pot line"),
        ("KK,AK:0.5", "", "range in position is empty"),
        ("Ts,3h", "Ts,Ts", "used twice"),
        ("ip,turn,bet,75", "button,turn,bet,75", "Line 8: Write bet sizes like"),
    ],
)
def test_bad_input_names_its_cause(old, new, cause):
    with pytest.raises(TrainerError, match=cause):
        read_texas_input(INPUT.replace(old, new))
