"""Turns a stored question back into one that can be asked."""

from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name

from trainer.learning.decision import Lesson, QuestionRef
from trainer.questions.question import Question


@dataclass(frozen=True)
class QuestionKind:
    label: str
    location: str
    """`module:Class`. It is imported when first needed."""
    discreet_title: str = ""
    """For a kind whose lessons are named after their answers."""
    drill: str = ""
    """The drill that deals its lessons, if that does not have the kind's own key."""


# These keys are stored in the log, so they never change.
KINDS = {
    "blackjack-play": QuestionKind(
        "Playing a hand", "blackjack.play:PlayQuestion", drill="everything"
    ),
    "index-play": QuestionKind("Index play", "blackjack.play:PlayQuestion"),
    "count-tag": QuestionKind("Card tags", "blackjack.running_count:TagQuestion"),
    "count-singles": QuestionKind(
        "Counting single cards", "blackjack.running_count:CountdownQuestion"
    ),
    "count-pairs": QuestionKind("Counting pairs", "blackjack.running_count:CountdownQuestion"),
    "count-tables": QuestionKind("Counting a table", "blackjack.running_count:CountdownQuestion"),
    "discard-tray": QuestionKind("Reading the tray", "blackjack.true_count:TrayQuestion"),
    "true-count": QuestionKind("True count", "blackjack.true_count:TrueCountQuestion"),
    "count-bet": QuestionKind("Betting by the count", "blackjack.count_bet:BetQuestion"),
    "table-move": QuestionKind("Stepping in and out", "blackjack.table_move:MoveQuestion"),
    "ace-count": QuestionKind("Counting aces", "blackjack.running_count:AceQuestion"),
    "dealer-check": QuestionKind("Checking the dealer", "blackjack.settlement:SettlementQuestion"),
    "holdem-play": QuestionKind(
        "Playing a hold'em hand",
        "poker.play:HoldemQuestion",
        "A hold'em decision",
    ),
    "table-call": QuestionKind(
        "Calling at the table",
        "poker.earlier_call:EarlierCallQuestion",
        "A bet to call or fold",
    ),
    "showdown": QuestionKind("Who wins", "poker.showdown:ShowdownQuestion", "A showdown to read"),
    "outs": QuestionKind("Picking outs", "poker.outs:OutsQuestion"),
    "rule-of-4-and-2": QuestionKind("Rule of 4 and 2", "poker.estimates:RuleQuestion"),
    "equity": QuestionKind("Guessing equity", "poker.estimates:EquityQuestion"),
    "pot-odds": QuestionKind("Pot odds", "poker.estimates:PotOddsQuestion"),
    "call-or-fold": QuestionKind("Call or fold", "poker.call_or_fold:CallQuestion"),
    "opponent": QuestionKind(
        "Naming the opponent", "poker.opponents:TypeQuestion", "An opponent to name"
    ),
    "exploit": QuestionKind(
        "Choosing the exploit", "poker.opponents:ExploitQuestion", "An opponent to exploit"
    ),
    "open": QuestionKind(
        "Open or fold", "poker.earlier_open:EarlierOpenQuestion", "A hand, first in"
    ),
    "push-fold": QuestionKind(
        "Push or fold", "poker.push_fold:PushFoldQuestion", "A short stack, heads-up"
    ),
    "solver": QuestionKind(
        "Against the solver", "poker.solved_play:SolvedQuestion", "A solved spot to play"
    ),
}


def question_for(ref: QuestionRef, stake: float) -> Question:
    """May run an engine."""
    return _class_of(ref.kind).from_ref(ref, stake)


def lesson_title(kind: str, lesson: Lesson) -> str:
    return _class_of(kind).title_of(lesson)


def situation_summary(ref: QuestionRef) -> str:
    return _class_of(ref.kind).summary_of(ref)


def drill_for(kind: str) -> str:
    return KINDS[kind].drill or kind


@cache
def _class_of(kind: str) -> type[Question]:
    found: type[Question] = resolve_name(f"{__package__}.{KINDS[kind].location}")
    return found
