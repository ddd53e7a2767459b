"""By your tactics: do you sit out, play one hand or two, or leave for a new shoe?"""

from dataclasses import astuple
from random import Random
from typing import ClassVar, Self

from trainer.blackjack.counting.systems import CountSystem, count_text
from trainer.blackjack.counting.tactics import TableMove, Tactics
from trainer.core.formatting import sentences
from trainer.core.words import _
from trainer.learning.decision import QuestionRef
from trainer.questions.blackjack.counting import CountingQuestion
from trainer.questions.question import Choice, ChooseOne, CountScene, Verdict

KIND = "table-move"
MOVE_KEYS = {
    TableMove.ONE_HAND: "O",
    TableMove.TWO_HANDS: "X",
    TableMove.WATCH: "W",
    TableMove.LEAVE: "L",
}
_TOPICS = ("step-in", "sit-out", "leave", "two-hands")
"""In the order of the fields of `Tactics`."""
_PROMPTS = {
    True: _("You played the last round. What do your tactics say now?"),
    False: _("You are standing behind the table. What do your tactics say now?"),
}
_REASONS = {
    TableMove.WATCH: _("At {count}, sit out. Watching costs nothing, and you keep the count."),
    TableMove.ONE_HAND: _("At {count}, play one hand."),
    TableMove.TWO_HANDS: _(
        "At {count}, play two hands. They put out more money for the same risk."
    ),
    TableMove.LEAVE: _("At {count}, leave. A new shoe is more likely to turn good than this one."),
}


class MoveQuestion(CountingQuestion):
    """It holds the tactics of the time, so a later change of them does not change its answer."""

    frequency = 0.2
    titles: ClassVar = {
        "table-move:step-in": _("When to step in"),
        "table-move:sit-out": _("When to sit out"),
        "table-move:leave": _("When to leave a shoe"),
        "table-move:two-hands": _("When to play two hands"),
    }

    def __init__(self, system: CountSystem, tactics: Tactics, count: int, is_playing: bool) -> None:
        self._system, self._tactics, self.count = system, tactics, count
        self.move = tactics.move(count, is_playing=is_playing)
        edges = edges_of(tactics)
        idle = "step-in" if is_playing else "sit-out" if "step-in" in edges else None
        self._topic = min(edges, key=lambda each: (each == idle, abs(count + 0.5 - edges[each])))
        self.file_under(KIND, self._topic, f"{count} {int(is_playing)} {tactics}", system)
        self.prompt, self.right_answer = _PROMPTS[is_playing], self.move
        self.scene = CountScene(facts=((system.count_name, count_text(count)),))
        self.form = ChooseOne(
            tuple(Choice(move, move.label, key) for move, key in MOVE_KEYS.items())
        )

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        count, is_playing, tactics = ref.situation.split()
        system = CountSystem.parse(ref.standard)
        return cls(system, Tactics.parse(tactics), int(count), is_playing == "1")

    def judge(self, answer: str) -> Verdict:
        why = _REASONS[self.move].format(count=count_text(self.count))
        plan = _("Your tactics: {tactics}").format(tactics=sentences(*self._tactics.sentences))
        return self.verdict(TableMove(answer) is self.move, sentences(why, plan))

    def label(self, answer: str) -> str:
        return TableMove(answer).label

    def variation(self, rng: Random) -> "MoveQuestion":
        return move_question(self._system, self._tactics, self._topic, rng)


def edges_of(tactics: Tactics) -> dict[str, int]:
    """The count at which each tactic in use begins, by its topic."""
    pairs = zip(_TOPICS, astuple(tactics), strict=True)
    return {topic: count for topic, count in pairs if count is not None}


def move_question(system: CountSystem, tactics: Tactics, topic: str, rng: Random) -> MoveQuestion:
    """On either side of where that tactic begins."""
    edge = edges_of(tactics)[topic]
    near = [
        MoveQuestion(system, tactics, edge + step, is_playing)
        for step in range(-2, 2)
        for is_playing in (False, True)
    ]
    return rng.choice([each for each in near if each.lesson.key == f"{KIND}:{topic}"] or near)
