"""Groups hold'em decisions into lessons and leaks, as a player thinks of them.

A lesson's key is its kind, the street, the situation, a subject and the right play. The subject is
the two positions before the flop, and the strength of the hand after it.
"""

from typing import NamedTuple

from trainer.core.formatting import mid_sentence
from trainer.core.words import _
from trainer.learning.decision import Lesson
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Evaluation
from trainer.poker.game.hand_record import Move, Street
from trainer.poker.game.situations import BettingSituation, main_rival, situation_of
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Turn
from trainer.poker.hands.draws import REAL_DRAWS, draws
from trainer.poker.hands.made_hand import Holding, holding

KIND = "holdem-play"

_PLACES = {
    "early": _("early position"),
    "middle": _("middle position"),
    "CO": _("the cutoff"),
    "BTN": _("the button"),
    "SB": _("the small blind"),
    "BB": _("the big blind"),
    "HU": _("the heads-up button"),
}
_HANDS = {
    "strong": _("two pair or better"),
    "top-pair": _("top pair or an overpair"),
    "weak-pair": _("a weaker pair"),
    "draw": _("a draw"),
    "no-pair": _("no pair"),
}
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
        _("Hands to fold, first in from {place}"), _("Opens too few hands from {place}")
    ),
    ("first-in", "call"): _Words(
        _("Hands to limp from {place}"), _("Limps too often from {place}")
    ),
    ("first-in", "raise"): _Words(
        _("Hands to open from {place}"), _("Opens too many hands from {place}")
    ),
    ("limpers", "fold"): _Words(
        _("Folding after a limp, from {place}"), _("Folds too often after a limp, from {place}")
    ),
    ("limpers", "check"): _Words(
        _("Taking a free flop after a limp"), _("Raises limpers too seldom from {place}")
    ),
    ("limpers", "call"): _Words(
        _("Limping behind from {place}"), _("Limps behind too often from {place}")
    ),
    ("limpers", "raise"): _Words(
        _("Raising limpers from {place}"), _("Raises limpers too often from {place}")
    ),
    ("open", "fold"): _Words(
        _("Giving up {place} against {rival}"), _("Folds {place} too often against {rival}")
    ),
    ("open", "call"): _Words(
        _("Defending {place} against {rival}"), _("Calls too often from {place} against {rival}")
    ),
    ("open", "raise"): _Words(
        _("3-betting from {place} against {rival}"),
        _("3-bets too often from {place} against {rival}"),
    ),
    ("open-and-call", "fold"): _Words(
        _("Folding {place} to a raise and a call"),
        _("Folds {place} too often to a raise and a call"),
    ),
    ("open-and-call", "call"): _Words(
        _("Joining a raised pot from {place}"), _("Joins too many raised pots from {place}")
    ),
    ("open-and-call", "raise"): _Words(
        _("Squeezing from {place}"), _("Squeezes too often from {place}")
    ),
    ("limp-raised", "fold"): _Words(
        _("Folding a limp to a raise"), _("Folds too often when a limp is raised")
    ),
    ("limp-raised", "call"): _Words(
        _("Calling when your limp is raised"), _("Calls too often when a limp is raised")
    ),
    ("limp-raised", "raise"): _Words(
        _("Re-raising after a limp"), _("Re-raises too often after a limp")
    ),
    ("three-bet", "fold"): _Words(
        _("Folding to a 3-bet from {rival}"), _("Folds too often to a 3-bet from {rival}")
    ),
    ("three-bet", "call"): _Words(
        _("Calling a 3-bet from {rival}"), _("Calls too many 3-bets from {rival}")
    ),
    ("three-bet", "raise"): _Words(
        _("4-betting against {rival}"), _("4-bets too often against {rival}")
    ),
    ("cold-three-bet", "fold"): _Words(
        _("Folding to a raise and a re-raise"), _("Folds too often to a raise and a re-raise")
    ),
    ("cold-three-bet", "call"): _Words(
        _("Calling a raise and a re-raise"), _("Calls a raise and a re-raise too often")
    ),
    ("cold-three-bet", "raise"): _Words(
        _("4-betting over two raisers"), _("4-bets over two raisers too often")
    ),
    ("four-bet", "fold"): _Words(_("Folding to a 4-bet"), _("Folds to too many 4-bets")),
    ("four-bet", "call"): _Words(_("Calling a 4-bet"), _("Calls too many 4-bets")),
    ("four-bet", "raise"): _Words(_("Raising over a 4-bet"), _("Raises over too many 4-bets")),
    ("all-in", "fold"): _Words(
        _("Folding to an all-in before the flop"), _("Folds to too many all-ins before the flop")
    ),
    ("all-in", "call"): _Words(
        _("Calling an all-in before the flop"), _("Calls too many all-ins before the flop")
    ),
    ("all-in", "raise"): _Words(
        _("Raising over an all-in before the flop"),
        _("Raises over too many all-ins before the flop"),
    ),
    ("leading", "check"): _Words(
        _("Slowing down on the {street} with {hand}"), _("Stops betting the {street} with {hand}")
    ),
    ("leading", "raise"): _Words(
        _("Betting again on the {street} with {hand}"),
        _("Bets again too often on the {street} with {hand}"),
    ),
    ("before-leader", "check"): _Words(
        _("Checking the {street} to the last bettor with {hand}"),
        _("Leads the {street} too seldom with {hand}"),
    ),
    ("before-leader", "raise"): _Words(
        _("Leading into the last bettor on the {street} with {hand}"),
        _("Leads the {street} too often with {hand}"),
    ),
    ("unled", "check"): _Words(
        _("Checking the {street} with {hand}"), _("Misses bets on the {street} with {hand}")
    ),
    ("unled", "raise"): _Words(
        _("Betting the {street} with {hand}"), _("Bets the {street} too often with {hand}")
    ),
    ("bet", "fold"): _Words(
        _("Folding {hand} to a {street} bet"), _("Folds {hand} too often to a {street} bet")
    ),
    ("bet", "call"): _Words(
        _("Calling a {street} bet with {hand}"), _("Calls too many {street} bets with {hand}")
    ),
    ("bet", "raise"): _Words(
        _("Raising a {street} bet with {hand}"), _("Raises too many {street} bets with {hand}")
    ),
    ("raise", "fold"): _Words(
        _("Folding {hand} to a {street} raise"), _("Folds {hand} too often to a {street} raise")
    ),
    ("raise", "call"): _Words(
        _("Calling a {street} raise with {hand}"), _("Calls too many {street} raises with {hand}")
    ),
    ("raise", "raise"): _Words(
        _("Re-raising the {street} with {hand}"), _("Re-raises the {street} too often with {hand}")
    ),
}
_NAMING_PLACE = {
    BettingSituation.FIRST_IN,
    BettingSituation.LIMPERS,
    BettingSituation.OPEN,
    BettingSituation.OPEN_AND_CALL,
}
_NAMING_RIVAL = {BettingSituation.OPEN, BettingSituation.THREE_BET}
FREE_FOLD_LEAK = f"{KIND}////free-fold"
_OTHER_LEAKS = {
    # For each: before the flop, and after it.
    "passive": (
        _("Only calls with hands that should raise before the flop"),
        _("Only calls on the {street} with {hand}, where a raise earns more"),
    ),
    "all-in": (
        _("Goes all-in before the flop where a smaller raise earns more"),
        _("Goes all-in on the {street} with {hand}, where less would earn more"),
    ),
    "size": (
        _("Raises the wrong amount before the flop"),
        _("Bets the wrong amount on the {street} with {hand}"),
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
    return "draw" if REAL_DRAWS.intersection(draws(turn.cards, state.board)) else "no-pair"


def _place(state: TableState, player: int) -> str:
    name = state.position(player)
    if name == "BTN" and len(state.stacks) == 2:
        return "HU"
    return "early" if name.startswith("UTG") else "middle" if name in ("LJ", "HJ") else name


def lesson_title(lesson: Lesson) -> str:
    """Such as `Defending the big blind against the button`."""
    street, situation, subject, right = lesson.key.split("/")[1:]
    return _filled(_words(situation, right).lesson, street, subject)


def leak_key(lesson: Lesson, played: str) -> str:
    """The id that groups the misses of one habit. `played` is the answer's id."""
    street, situation, subject, right = lesson.key.split("/")[1:]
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
    if key == FREE_FOLD_LEAK:
        return _("Folds when a check is free")
    street, situation, subject, habit = key.split("/")[1:]
    if habit in _OTHER_LEAKS:
        return _filled(_OTHER_LEAKS[habit][street != "preflop"], street, subject)
    return _filled(_words(situation, habit).leak, street, subject)


def _words(situation: str, play: str) -> _Words:
    """Someone who has posted a blind to join can check first in, as after a limp."""
    return _WORDS.get((situation, play), _WORDS["limpers", "check"])


def _filled(template: str, street: str, subject: str) -> str:
    place, _colon, rival = subject.partition(":")
    return template.format(
        street=mid_sentence(Street[street.upper()].label),
        hand=_HANDS.get(subject),
        place=_PLACES.get(place),
        rival=_PLACES.get(rival),
    )
