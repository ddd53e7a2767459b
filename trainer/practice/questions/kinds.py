"""Turns a stored position back into its question."""

from dataclasses import dataclass
from importlib import import_module

from trainer.learning.decision import Position
from trainer.practice.questions.question import Question


@dataclass(frozen=True)
class Kind:
    label: str
    location: str
    """`module:Class`, whose `from_position(position, stake)` may run an engine."""
    discreet_title: str = ""
    """For a kind whose lessons are named after their answers."""


# These keys are stored in the log, so they never change.
KINDS = {
    "blackjack-play": Kind("Playing a hand", "blackjack_play:PlayQuestion"),
    "index-play": Kind("Index play", "blackjack_play:PlayQuestion"),
    "count-tag": Kind("Card tags", "running_count:TagQuestion"),
    "count-singles": Kind("Counting single cards", "running_count:CountdownQuestion"),
    "count-pairs": Kind("Counting pairs", "running_count:CountdownQuestion"),
    "count-tables": Kind("Counting a table", "running_count:CountdownQuestion"),
    "discard-tray": Kind("Reading the tray", "true_count:TrayQuestion"),
    "true-count": Kind("True count", "true_count:TrueCountQuestion"),
    "count-bet": Kind("Betting by the count", "count_bet:BetQuestion"),
    "table-call": Kind(
        "Calling at the table", "table_call:TableCallQuestion", "A bet to call or fold"
    ),
    "showdown": Kind("Who wins", "showdown:ShowdownQuestion", "A showdown to read"),
    "outs": Kind("Picking outs", "outs:OutsQuestion"),
    "rule-of-4-and-2": Kind("Rule of 4 and 2", "estimates:RuleQuestion"),
    "equity": Kind("Guessing equity", "estimates:EquityQuestion"),
    "pot-odds": Kind("Pot odds", "estimates:PotOddsQuestion"),
    "call-or-fold": Kind("Call or fold", "call_or_fold:CallQuestion"),
    "opponent": Kind("Naming the opponent", "opponents:TypeQuestion", "An opponent to name"),
    "exploit": Kind("Choosing the exploit", "opponents:ExploitQuestion", "An opponent to exploit"),
    "open": Kind("Open or fold", "opening:OpeningQuestion", "A hand, first in"),
    "push-fold": Kind("Push or fold", "push_fold:PushFoldQuestion", "A short stack, heads-up"),
    "solver": Kind("Against the solver", "solved_play:SolvedQuestion", "A solved spot to play"),
}


def question_for(position: Position, stake: float) -> Question:
    module, _, name = KINDS[position.kind].location.partition(":")
    reader = getattr(import_module(f"{__package__}.{module}"), name)
    question: Question = reader.from_position(position, stake)
    return question
