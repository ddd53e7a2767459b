"""Which hands the charts play, against what strong players do."""

import csv
from collections import defaultdict

import numpy as np
import pytest

from tests.reference import STRONG_PLAYERS
from trainer.core.cards import parse_cards
from trainer.poker.evaluation.preflop_source import price_before_flop
from trainer.poker.game.action_text import parse_play, parse_turn
from trainer.poker.game.betting import turn_at
from trainer.poker.game.hand_record import Move
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE
from trainer.poker.game.table_state import first_state, states_before
from trainer.poker.game.turn import Play
from trainer.poker.histories.reader import read_histories
from trainer.poker.preflop.cells import cell_index
from trainer.poker.preflop.pricing import line_id
from trainer.poker.ranges.hand_range import CELLS, COMBOS

CARDS = {str(cell): COMBOS[cell.combos[0]] for cell in CELLS}
needs_their_hands = pytest.mark.skipif(not STRONG_PLAYERS.exists(), reason="not in the project")

# Plays on which the public six-handed charts agree, at 100 bb. The lists are model-labelled.
AGREED = [
    ("", "r", "AA 88 AKo AQo AJo KQo A9s A5s A4s KTs QJs JTs"),
    ("", "f", "A8o A5o K9o Q9o J9o T9o 98o Q7s J7s T6s 96s 85s 74s 43s"),
    ("f f", "r", "55 ATo KJo QJo A2s K7s Q9s J9s T9s"),
    ("f f", "f", "A2o K7o Q8o 87o J5s 95s 84s 73s"),
    ("f f f", "r", "22 A5o A8o K9o QTo JTo K2s Q5s J7s T7s 97s 76s"),
    ("f f f", "f", "K4o Q6o J6o T6o 75o 54o 93s 83s 72s"),
    ("f f f r2.5 f", "r", "AA KK QQ JJ AKs AKo AQs"),
    ("f f f r2.5 f", "c", "44 22 A9o KTo Q8s J8s"),
    ("f f f r2.5 f", "f", "Q3o J4o T3o 93o 82o 72o"),
    ("r2.5 f f f f", "c", "99 66 44 22 AJo A8s"),
    ("r2.5 f f f f", "f", "A3o K7o Q8o J7o 96o 82s"),
    ("r2.5 f f r7.5 f f", "f", "AJo ATo KJo K8s"),
    ("f f f r2.5 f r11 a", "c", "AA KK QQ JJ AKs AKo"),
    ("f f f r2.5 f r11 a", "f", "AJo KQs A5s 66"),
]
TIES = {
    ("", NO_RAKE, "A4s"),
    ("r2.5 f f f f", ONLINE_RAKE, "A8s"),
    ("f f f r2.5 f", ONLINE_RAKE, "J8s"),
}
"""Here our charts prefer another play, by less than half of the tolerance."""


@pytest.mark.parametrize("rake", [NO_RAKE, ONLINE_RAKE])
@pytest.mark.parametrize(("line", "play", "hands"), AGREED)
def test_the_coach_advises_what_every_chart_agrees_on(line, play, hands, rake):
    turns = {hand: parse_turn(line, CARDS[hand]) for hand in hands.split()}
    prices = {hand: price_before_flop(turn, rake, None) for hand, turn in turns.items()}
    others = {hand: each for hand, each in prices.items() if each.advised.id[0] != play}
    assert {(line, rake, hand) for hand in others} <= TIES
    for each in others.values():
        agreed = max(option.ev for option in each.options if option.id[0] == play)
        assert each.best.ev - agreed < each.tolerance / 2


@pytest.fixture(scope="module")
def pluribus():
    """Its turns before the flop, each with its play."""
    found = []
    for hand in read_histories([STRONG_PLAYERS / "pluribus.zip"]):
        record = hand.record
        for state, action in states_before(first_state(record), record.actions, record.board):
            player = record.players[action.player]
            if player.name == "Pluribus" and action.move.is_decision and not state.board:
                to = (state.bets[action.player] + action.amount) * action.move.is_aggressive
                found.append((turn_at(state, action.player, player.cards), Play(action.move, to)))
    return found


@pytest.mark.slow
@needs_their_hands
def test_pluribus_is_charged_little_and_opens_the_same_hands(pluribus):
    cost, first_in = 0.0, defaultdict(list)
    for turn, play in pluribus:
        found = price_before_flop(turn, NO_RAKE, play)
        cost += found.cost(play)
        if (line := line_id(turn)).startswith("first-in") and not line.endswith("SB"):
            folds = play.move is Move.FOLD, found.advised.play.move is Move.FOLD
            first_in[line, cell_index(turn.cards)].append(folds)
    assert 100 * cost / len(pluribus) < 1.5
    always = [turns for turns in first_in.values() if len(turns) > 3 and len(set(turns)) == 1]
    assert np.mean([theirs == ours for (theirs, ours), *_ in always]) > 0.96


@pytest.mark.slow
@needs_their_hands
def test_nine_in_ten_answers_of_another_solver_are_graded_right():
    with (STRONG_PLAYERS / "pokerbench.csv").open(newline="", encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["street"] == "preflop"]
    turns = [parse_turn(row["actions"], parse_cards(row["hand"])) for row in rows]
    plays = [parse_play(turn, row["answer"]) for turn, row in zip(turns, rows, strict=True)]
    costs = [
        price_before_flop(t, ONLINE_RAKE, p).cost(p) for t, p in zip(turns, plays, strict=True)
    ]
    assert np.mean(np.equal(costs, 0)) > 0.9
