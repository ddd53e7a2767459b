"""Groups hold'em decisions into lessons and leaks, as a player thinks of them.

A lesson's key is its kind, the street, the situation, a subject and the right play. The subject is
the two positions before the flop, and the strength of the hand after it.
"""

from typing import NamedTuple

from trainer.learning.decision import Lesson
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Evaluation
from trainer.poker.game.hand_record import Move
from trainer.poker.game.situations import BettingSituation, main_rival, situation_of
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Turn
from trainer.poker.hands.draws import Draw, draws
from trainer.poker.hands.made_hand import Holding, holding

KIND = "holdem-play"

_PLACES = {
    "early": "early position",
    "middle": "middle position",
    "CO": "the cutoff",
    "BTN": "the button",
    "SB": "the small blind",
    "BB": "the big blind",
    "HU": "the heads-up button",
}
_HANDS = {
    "strong": "two pair or better",
    "top-pair": "top pair or an overpair",
    "weak-pair": "a weaker pair",
    "draw": "a draw",
    "no-pair": "no pair",
}
_DRAWS = {Draw.NUT_FLUSH, Draw.FLUSH, Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT, Draw.GUTSHOT}
_PLAYS = {Move.FOLD: "fold", Move.CHECK: "check", Move.CALL: "call"}
_PLAY_OF_ANSWER = {"f": "fold", "x": "check", "c": "call"}

# Model-labelled guesses at how often one lesson comes up, per hand dealt. They only rank leaks.
_FREQUENCIES = {
    BettingSituation.FIRST_IN: 0.04,
    BettingSituation.OPEN: 0.01,
    BettingSituation.LIMPERS: 0.005,
    BettingSituation.LEADING: 0.005,
    BettingSituation.BEFORE_LEADER: 0.005,
    BettingSituation.UNLED: 0.004,
    BettingSituation.BET: 0.004,
    BettingSituation.THREE_BET: 0.003,
    BettingSituation.OPEN_AND_CALL: 0.003,
}
_RARE = 0.001


class _Words(NamedTuple):
    """For one play in one situation."""

    lesson: str  # when it is the right play
    leak: str  # when it is made too often


_WORDS = {
    ("first-in", "fold"): _Words(
        "Hands to fold, first in from {place}", "Opens too few hands from {place}"
    ),
    ("first-in", "call"): _Words("Hands to limp from {place}", "Limps too often from {place}"),
    ("first-in", "raise"): _Words(
        "Hands to open from {place}", "Opens too many hands from {place}"
    ),
    ("limpers", "fold"): _Words(
        "Folding after a limp, from {place}", "Folds too often after a limp, from {place}"
    ),
    ("limpers", "check"): _Words(
        "Taking a free flop after a limp", "Raises limpers too seldom from {place}"
    ),
    ("limpers", "call"): _Words(
        "Limping behind from {place}", "Limps behind too often from {place}"
    ),
    ("limpers", "raise"): _Words(
        "Raising limpers from {place}", "Raises limpers too often from {place}"
    ),
    ("open", "fold"): _Words(
        "Giving up {place} against {rival}", "Folds {place} too often against {rival}"
    ),
    ("open", "call"): _Words(
        "Defending {place} against {rival}", "Calls too often from {place} against {rival}"
    ),
    ("open", "raise"): _Words(
        "3-betting from {place} against {rival}", "3-bets too often from {place} against {rival}"
    ),
    ("open-and-call", "fold"): _Words(
        "Folding {place} to a raise and a call", "Folds {place} too often to a raise and a call"
    ),
    ("open-and-call", "call"): _Words(
        "Joining a raised pot from {place}", "Joins too many raised pots from {place}"
    ),
    ("open-and-call", "raise"): _Words("Squeezing from {place}", "Squeezes too often from {place}"),
    ("limp-raised", "fold"): _Words(
        "Folding a limp to a raise", "Folds too often when a limp is raised"
    ),
    ("limp-raised", "call"): _Words(
        "Calling when your limp is raised", "Calls too often when a limp is raised"
    ),
    ("limp-raised", "raise"): _Words("Re-raising after a limp", "Re-raises too often after a limp"),
    ("three-bet", "fold"): _Words(
        "Folding to a 3-bet from {rival}", "Folds too often to a 3-bet from {rival}"
    ),
    ("three-bet", "call"): _Words(
        "Calling a 3-bet from {rival}", "Calls too many 3-bets from {rival}"
    ),
    ("three-bet", "raise"): _Words("4-betting against {rival}", "4-bets too often against {rival}"),
    ("cold-three-bet", "fold"): _Words(
        "Folding to a raise and a re-raise", "Folds too often to a raise and a re-raise"
    ),
    ("cold-three-bet", "call"): _Words(
        "Calling a raise and a re-raise", "Calls a raise and a re-raise too often"
    ),
    ("cold-three-bet", "raise"): _Words(
        "4-betting over two raisers", "4-bets over two raisers too often"
    ),
    ("four-bet", "fold"): _Words("Folding to a 4-bet", "Folds to too many 4-bets"),
    ("four-bet", "call"): _Words("Calling a 4-bet", "Calls too many 4-bets"),
    ("four-bet", "raise"): _Words("Raising over a 4-bet", "Raises over too many 4-bets"),
    ("all-in", "fold"): _Words(
        "Folding to an all-in before the flop", "Folds to too many all-ins before the flop"
    ),
    ("all-in", "call"): _Words(
        "Calling an all-in before the flop", "Calls too many all-ins before the flop"
    ),
    ("all-in", "raise"): _Words(
        "Raising over an all-in before the flop", "Raises over too many all-ins before the flop"
    ),
    ("leading", "check"): _Words(
        "Slowing down on the {street} with {hand}", "Stops betting the {street} with {hand}"
    ),
    ("leading", "raise"): _Words(
        "Betting again on the {street} with {hand}",
        "Bets again too often on the {street} with {hand}",
    ),
    ("before-leader", "check"): _Words(
        "Checking the {street} to the last bettor with {hand}",
        "Leads the {street} too seldom with {hand}",
    ),
    ("before-leader", "raise"): _Words(
        "Leading into the last bettor on the {street} with {hand}",
        "Leads the {street} too often with {hand}",
    ),
    ("unled", "check"): _Words(
        "Checking the {street} with {hand}", "Misses bets on the {street} with {hand}"
    ),
    ("unled", "raise"): _Words(
        "Betting the {street} with {hand}", "Bets the {street} too often with {hand}"
    ),
    ("bet", "fold"): _Words(
        "Folding {hand} to a {street} bet", "Folds {hand} too often to a {street} bet"
    ),
    ("bet", "call"): _Words(
        "Calling a {street} bet with {hand}", "Calls too many {street} bets with {hand}"
    ),
    ("bet", "raise"): _Words(
        "Raising a {street} bet with {hand}", "Raises too many {street} bets with {hand}"
    ),
    ("raise", "fold"): _Words(
        "Folding {hand} to a {street} raise", "Folds {hand} too often to a {street} raise"
    ),
    ("raise", "call"): _Words(
        "Calling a {street} raise with {hand}", "Calls too many {street} raises with {hand}"
    ),
    ("raise", "raise"): _Words(
        "Re-raising the {street} with {hand}", "Re-raises the {street} too often with {hand}"
    ),
}
_NAMING_PLACE = {
    BettingSituation.FIRST_IN,
    BettingSituation.LIMPERS,
    BettingSituation.OPEN,
    BettingSituation.OPEN_AND_CALL,
}
_NAMING_RIVAL = {BettingSituation.OPEN, BettingSituation.THREE_BET}
_OTHER_LEAKS = {
    # For each: before the flop, and after it.
    "passive": (
        "Only calls with hands that should raise before the flop",
        "Only calls on the {street} with {hand}, where a raise earns more",
    ),
    "all-in": (
        "Goes all-in before the flop where a smaller raise earns more",
        "Goes all-in on the {street} with {hand}, where less would earn more",
    ),
    "size": (
        "Raises the wrong amount before the flop",
        "Bets the wrong amount on the {street} with {hand}",
    ),
}


def lesson_of(point: DecisionPoint, evaluation: Evaluation) -> Lesson:
    """Cheap enough for every decision of an import."""
    turn, situation = point.turn, situation_of(point.turn)
    right = _PLAYS.get(evaluation.advised.play.move, "raise")
    parts = KIND, turn.state.street.name.lower(), situation, subject_of(turn), right
    return Lesson("/".join(parts), _FREQUENCIES.get(situation, _RARE))


def subject_of(turn: Turn) -> str:
    state = turn.state
    if not state.board:
        situation = situation_of(turn)
        place = _place(state, turn.player) if situation in _NAMING_PLACE else ""
        rival = _place(state, main_rival(turn)) if situation in _NAMING_RIVAL else ""
        return f"{place}:{rival}"
    held = holding(turn.cards, state.board)
    if held >= Holding.TOP_PAIR:
        return "strong" if held >= Holding.TWO_PAIR else "top-pair"
    if held is not Holding.NOTHING:
        return "weak-pair"
    return "draw" if _DRAWS.intersection(draws(turn.cards, state.board)) else "no-pair"


def _place(state: TableState, player: int) -> str:
    name = state.position(player)
    if name == "BTN" and len(state.stacks) == 2:
        return "HU"
    return "early" if name.startswith("UTG") else "middle" if name in ("LJ", "HJ") else name


def lesson_title(lesson: Lesson) -> str:
    """Such as `Defending the big blind against the button`."""
    _, street, situation, subject, right = lesson.key.split("/")
    return _filled(_words(situation, right).lesson, street, subject)


def leak_key(lesson: Lesson, played: str) -> str:
    """The id that groups the misses of one habit. `played` is the answer's id."""
    _, street, situation, subject, right = lesson.key.split("/")
    habit = _PLAY_OF_ANSWER.get(played, "raise")
    if habit == right == "raise":
        habit = "all-in" if played == "a" else "size"
    elif habit == "call" and right == "raise" and situation != BettingSituation.FIRST_IN:
        habit = "passive"
    if habit in _OTHER_LEAKS:
        situation, subject = "", "" if street == "preflop" else subject
    return "/".join((KIND, street, situation, subject, habit))


def leak_title(key: str) -> str:
    """Such as `Folds the big blind too often against the button`, from a `leak_key`."""
    _, street, situation, subject, habit = key.split("/")
    if habit in _OTHER_LEAKS:
        return _filled(_OTHER_LEAKS[habit][street != "preflop"], street, subject)
    return _filled(_words(situation, habit).leak, street, subject)


def _words(situation: str, play: str) -> _Words:
    """Someone who has posted a blind to join can check first in, as after a limp."""
    return _WORDS.get((situation, play), _WORDS["limpers", "check"])


def _filled(template: str, street: str, subject: str) -> str:
    place, _, rival = subject.partition(":")
    return template.format(
        street=street, hand=_HANDS.get(subject), place=_PLACES.get(place), rival=_PLACES.get(rival)
    )
