"""An open or a fold that the first release stored. It is now priced like any other decision."""

from typing import Self

from trainer.core.cards import cards_label, cards_text, parse_cards
from trainer.core.errors import MalformedInputError, quoted
from trainer.core.words import _
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Evaluation
from trainer.poker.game.action_text import parse_turn
from trainer.poker.game.positions import position_names, position_phrase
from trainer.poker.game.turn import Play
from trainer.poker.ranges.hand_range import combo_index
from trainer.poker.ranges.presets import opening_ranges
from trainer.questions.poker.play import HoldemQuestion

_KIND, _STANDARD, _STACK = "open", "baseline-chart", 100
_OPTION_OF_ANSWER = {"fold": 0, "limp": 1, "open": 2, "overbet": -1}


class EarlierOpenQuestion(HoldemQuestion):
    """It keeps the ids under which it was stored, so that its review item moves on."""

    def __init__(self, point: DecisionPoint, evaluation: Evaluation) -> None:
        super().__init__(point, evaluation)
        turn = point.turn
        seats, place = len(turn.state.stacks), turn.state.position(turn.player)
        situation = f"{cards_text(turn.cards)} {place}"
        self.ref = QuestionRef(Game.POKER, _KIND, situation, f"seats={seats}", _STANDARD)
        # The stored key names what that release's chart did, which is now a preset range.
        was_opened = opening_ranges(seats)[place].weights[combo_index(turn.cards)]
        key = f"{_KIND}/{seats}/{place}/{'open' if was_opened else 'fold'}"
        self.lesson = Lesson(key, self.lesson.frequency)

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        try:
            cards, place = ref.situation.split()
            seats = int(ref.rules.removeprefix("seats="))
            folds = position_names(seats)[:-1].index(place)
        except ValueError:
            raise MalformedInputError(
                _("{situation} is not a hand and a position that can open.").format(
                    situation=quoted(ref.situation)
                )
            ) from None
        turn = parse_turn("f " * folds, parse_cards(cards), [_STACK] * seats)
        return cls.priced(DecisionPoint(turn))

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        seats, place, play = lesson.key.split("/")[1:]
        title = {
            "open": _("Hands to open {place}, {table}"),
            "fold": _("Hands to fold {place}, {table}"),
        }
        table = _("heads-up") if seats == "2" else _("{seats} seats").format(seats=seats)
        return title[play].format(place=position_phrase(place), table=table)

    @classmethod
    def summary_of(cls, ref: QuestionRef) -> str:
        cards, _space, place = ref.situation.partition(" ")
        return f"{cards_label(parse_cards(cards))} · {place}"

    def play_of(self, answer: str) -> Play:
        if answer in _OPTION_OF_ANSWER:
            return self.evaluation.options[_OPTION_OF_ANSWER[answer]].play
        return super().play_of(answer)
