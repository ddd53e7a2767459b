"""Reads the English in which format 1, of the database and of a solve, kept a spot's story."""

import re

from trainer.poker.solver.story import BETTING, READY_STORY, TEXT, USER, Phrase

_READY = {
    "BTN opened to 2.5 and BB called.": "button",
    "CO opened to 2.5 and BTN called.": "cutoff",
    "UTG opened to 2.5 and BB called.": "early",
    "SB opened to 3 and BB called.": "blinds",
    "BTN opened, SB 3-bet to 11 and BTN called.": "small-blind-3bet",
    "CO opened, BTN 3-bet to 7.5 and CO called.": "button-3bet",
    "BB holds a set of aces or a pair of queens, and BTN always has kings.": "bluffing",
    "BB check-called a third of the pot on the flop.": "check-called-a-third",
    "Both checked the flop.": "checked",
    "BTN called a third of the pot on the flop.": "called-a-third",
    "CO check-called half the pot on the flop.": "check-called-half",
    "BB check-called the flop and the turn.": "check-called-twice",
    "BTN called the flop and the turn.": "called-twice",
}
_STREET = re.compile(r"(Preflop|Flop|Turn|River): (.+)\.")
_STEP = re.compile(
    r"(.+) (fold|check|call|bet|raise|go)e?s?(?: to| all-in for)?(?: (\d[\d,.]*))?( \(all-in\))?"
)


def story_from_english(text: str) -> list[Phrase]:
    """A sentence that the program did not write stays as it is."""
    return [_phrase(sentence) for sentence in re.split(r"(?<=\.) ", text) if sentence]


def _phrase(sentence: str) -> Phrase:
    if sentence in _READY:
        return READY_STORY, _READY[sentence]
    if not (street := _STREET.fullmatch(sentence)):
        return TEXT, sentence
    facts = [street[1].lower()]
    for words in street[2].split(", "):
        if not (step := _STEP.fullmatch(words)):
            return TEXT, sentence
        name, move, amount, all_in = step.groups("")
        if move == "go" or all_in:
            move = "allin"
        elif move == "call" and amount:
            move = "call-for"
        facts += [USER if name in ("You", "you") else name, move, amount]
    return BETTING, *facts
