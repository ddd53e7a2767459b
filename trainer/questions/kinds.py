"""Turns a stored question back into one that can be asked."""

from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name

from trainer.core.words import _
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
        _("Playing a hand"), "blackjack.play:PlayQuestion", drill="everything"
    ),
    "blackjack-basics": QuestionKind(
        _("Blackjack basics"), "blackjack.basics:BlackjackBasicQuestion"
    ),
    "index-play": QuestionKind(_("Index play"), "blackjack.play:PlayQuestion"),
    "count-tag": QuestionKind(_("Card tags"), "blackjack.running_count:TagQuestion"),
    "count-singles": QuestionKind(
        _("Counting single cards"), "blackjack.running_count:CountdownQuestion"
    ),
    "count-pairs": QuestionKind(_("Counting pairs"), "blackjack.running_count:CountdownQuestion"),
    "count-tables": QuestionKind(
        _("Counting a table"), "blackjack.running_count:CountdownQuestion"
    ),
    "discard-tray": QuestionKind(_("Reading the tray"), "blackjack.true_count:TrayQuestion"),
    "true-count": QuestionKind(_("True count"), "blackjack.true_count:TrueCountQuestion"),
    "count-bet": QuestionKind(_("Betting by the count"), "blackjack.count_bet:BetQuestion"),
    "table-move": QuestionKind(_("Stepping in and out"), "blackjack.table_move:MoveQuestion"),
    "ace-count": QuestionKind(_("Counting aces"), "blackjack.running_count:AceQuestion"),
    "dealer-check": QuestionKind(
        _("Checking the dealer"), "blackjack.settlement:SettlementQuestion"
    ),
    "holdem-play": QuestionKind(
        _("Playing a hold'em hand"),
        "poker.play:HoldemQuestion",
        _("A hold'em decision"),
    ),
    "holdem-basics": QuestionKind(_("Hold'em basics"), "poker.basics:HoldemBasicQuestion"),
    "table-call": QuestionKind(
        _("Calling at the table"),
        "poker.earlier_call:EarlierCallQuestion",
        _("A bet to call or fold"),
    ),
    "showdown": QuestionKind(
        _("Who wins"), "poker.showdown:ShowdownQuestion", _("A showdown to read")
    ),
    "outs": QuestionKind(_("Picking outs"), "poker.outs:OutsQuestion"),
    "rule-of-4-and-2": QuestionKind(_("Rule of 4 and 2"), "poker.estimates:RuleQuestion"),
    "equity": QuestionKind(_("Guessing equity"), "poker.estimates:EquityQuestion"),
    "pot-odds": QuestionKind(_("Pot odds"), "poker.estimates:PotOddsQuestion"),
    "call-or-fold": QuestionKind(_("Call or fold"), "poker.call_or_fold:CallQuestion"),
    "opponent": QuestionKind(
        _("Naming the opponent"), "poker.opponents:TypeQuestion", _("An opponent to name")
    ),
    "exploit": QuestionKind(
        _("Choosing the exploit"), "poker.opponents:ExploitQuestion", _("An opponent to exploit")
    ),
    "open": QuestionKind(
        _("Open or fold"), "poker.earlier_open:EarlierOpenQuestion", _("A hand, first in")
    ),
    "push-fold": QuestionKind(
        _("Push or fold"), "poker.push_fold:PushFoldQuestion", _("A short stack, heads-up")
    ),
    "solver": QuestionKind(
        _("Against the solver"), "poker.solved_play:SolvedQuestion", _("A solved spot to play")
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
