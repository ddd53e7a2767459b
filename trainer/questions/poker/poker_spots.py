"""What the poker drills' questions share. Their amounts are in big blinds."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import ClassVar, Self

import numpy as np

from trainer.core.cards import Card
from trainer.core.formatting import big_blinds
from trainer.core.words import _, ngettext
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.poker.audit.spot import Spot, parse_spot
from trainer.poker.audit.spot_dealer import deal_spot
from trainer.poker.game.narration import hand_on_board
from trainer.poker.hands.draws import Draw, draws
from trainer.questions.question import PokerScene, Question, Verdict, unpriced_verdict

NOMINAL_COST = 0.5
"""In big blinds, for a miss at a question that has no EV."""
LESSON_FREQUENCY = 0.01
"""A rough figure: each drill lesson is taken to matter in one hand of a hundred."""

_CHIPS_IN_A_BIG_BLIND = 10


class DrawTheme(StrEnum):
    FLUSH_DRAW = "flush-draw"
    STRAIGHT_DRAW = "straight-draw"
    GUTSHOT = "gutshot"
    PAIR_OR_OVERCARDS = "pair-or-overcards"

    @property
    def words(self) -> str:
        return {
            DrawTheme.FLUSH_DRAW: _("a flush draw"),
            DrawTheme.STRAIGHT_DRAW: _("a straight draw"),
            DrawTheme.GUTSHOT: _("a gutshot"),
            DrawTheme.PAIR_OR_OVERCARDS: _("a pair or overcards"),
        }[self]

    @classmethod
    def of(cls, hand: Sequence[Card], board: Sequence[Card]) -> "DrawTheme":
        held = set(draws(hand, board))
        if held & {Draw.FLUSH, Draw.NUT_FLUSH}:
            return cls.FLUSH_DRAW
        if held & {Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT}:
            return cls.STRAIGHT_DRAW
        return cls.GUTSHOT if Draw.GUTSHOT in held else cls.PAIR_OR_OVERCARDS


def drawing_spot(rng: Random, theme: DrawTheme | None = None) -> Spot:
    """A hand that is behind a known opponent, and has outs."""
    generator = np.random.default_rng(rng.getrandbits(64))
    has_theme = (lambda hand, board: DrawTheme.of(hand, board) is theme) if theme else None
    spot = deal_spot(generator, behind_only=True, suits_lesson=has_theme)
    return replace(
        spot, pot=spot.pot / _CHIPS_IN_A_BIG_BLIND, call=spot.call / _CHIPS_IN_A_BIG_BLIND
    )


def out_words(spot: Spot, outs: int) -> dict[str, str]:
    """For a sentence with `{outs}` and the `{cards}` to come."""
    cards = spot.cards_to_come
    return {
        "outs": outs_text(outs),
        "cards": ngettext("{count} card", "{count} cards", cards).format(count=cards),
    }


def outs_text(outs: int) -> str:
    return ngettext("{count} out", "{count} outs", outs).format(count=outs)


def price_facts(spot: Spot) -> tuple[tuple[str, str], ...]:
    return (_("Pot, with their bet"), big_blinds(spot.pot)), (_("To call"), big_blinds(spot.call))


class SpotQuestion(Question):
    """Its lessons go by the kind of draw, unless a subclass has other topics."""

    kind: ClassVar[str]
    titles: ClassVar[dict[str, str]]
    """Each lesson's title, by its topic."""

    def __init__(self, spot: Spot) -> None:
        self.spot, self.stake, topic = spot, spot.pot, self.topic_of(spot)
        self.ref = QuestionRef(Game.POKER, self.kind, str(spot))
        self.lesson = Lesson(f"{self.kind}:{topic}", LESSON_FREQUENCY)
        self.scene = PokerScene(spot.hand, spot.board, spot.against or (), self.facts())

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        return cls.titles[lesson.key.partition(":")[2]]

    @classmethod
    def summary_of(cls, ref: QuestionRef) -> str:
        spot = parse_spot(ref.situation)
        return hand_on_board(spot.hand, spot.board)

    def verdict(self, is_right: bool, explanation: str, cards: Sequence[Card] = ()) -> Verdict:
        return unpriced_verdict(is_right, self.right_answer, explanation, NOMINAL_COST, cards)

    def facts(self) -> tuple[tuple[str, str], ...]:
        return ()

    @classmethod
    def topic_of(cls, spot: Spot) -> str:
        return DrawTheme.of(spot.hand, spot.board)

    @classmethod
    def spot_for(cls, rng: Random, topic: str) -> Spot:
        return drawing_spot(rng, DrawTheme(topic))

    @classmethod
    def lesson_keys(cls) -> list[str]:
        return [f"{cls.kind}:{topic}" for topic in cls.titles]

    @classmethod
    def deal(cls, rng: Random, lesson_key: str) -> Self:
        return cls(cls.spot_for(rng, lesson_key.partition(":")[2]))

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        return cls(parse_spot(ref.situation))

    def variation(self, rng: Random) -> Self:
        return self.deal(rng, self.lesson.key)
