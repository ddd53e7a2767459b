"""Everyone has folded to you: open or fold?"""

from random import Random
from typing import Self

from trainer.core.cards import Card, cards_text, parse_cards
from trainer.core.errors import IllegalActionError, MalformedInputError, quoted
from trainer.core.formatting import counted, listed, percent
from trainer.core.grades import Grade
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.poker.evaluation.opening_chart import ChartPlay, opening_chart
from trainer.poker.game.positions import position_names, position_phrase
from trainer.poker.ranges.hand_range import COMBOS, Cell, cell_of, combo_index
from trainer.poker.ranges.presets import opening_ranges
from trainer.questions.question import Choice, ChooseOne, PokerScene, Question, Verdict

KIND = "open"
OPEN, FOLD, LIMP, OVERBET = "open", "fold", "limp", "overbet"
LABELS = {OPEN: "Open", FOLD: "Fold", LIMP: "Limp", OVERBET: "A huge open"}
BLINDS, LARGEST_OPEN = 1.5, 5
NOMINAL_COST = 0.15
"""In big blinds. A chart has no EVs, so every miss costs the same."""
NOTE = (
    "The chart is a baseline, not a solution. It assumes about 100 big blinds and unknown "
    "opponents, and the cost of a miss is nominal."
)
_DRILL_SEATS = 6
_TEMPTING = 4  # how much more often a drill deals a hand that another position plays differently


def lesson_keys() -> list[str]:
    return [
        _lesson_key(_DRILL_SEATS, place, play)
        for place in opening_ranges(_DRILL_SEATS)
        for play in (OPEN, FOLD)
    ]


def _lesson_key(seats: int, place: str, play: str) -> str:
    return f"{KIND}/{seats}/{place}/{play}"


class OpeningQuestion(Question):
    def __init__(self, hand: tuple[Card, ...], seats: int, place: str) -> None:
        self.hand, self.seats, self.place = hand, seats, place
        self._cell = cell_of(COMBOS[combo_index(hand)])
        self.play = opening_chart(seats, place)[self._cell]
        self.right_answer = OPEN if self.play.opens else FOLD
        self.stake = BLINDS
        situation = f"{cards_text(sorted(hand, reverse=True))} {place}"
        self.ref = QuestionRef(Game.POKER, KIND, situation, f"seats={seats}", "baseline-chart")
        self.lesson = self._lesson()
        self.prompt = f"You are {position_phrase(place)} and nobody has entered. Open or fold?"
        behind = seats - 1 - position_names(seats).index(place)
        facts = (("Position", place), ("Seats", str(seats)), ("Behind", counted(behind, "player")))
        self.scene = PokerScene(hand, facts=facts)
        self.form = ChooseOne((Choice(FOLD, LABELS[FOLD], "F"), Choice(OPEN, LABELS[OPEN], "R")))

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        try:
            cards, place = ref.situation.split()
            return cls(parse_cards(cards), int(ref.rules.removeprefix("seats=")), place)
        except (ValueError, KeyError) as error:
            raise MalformedInputError(
                f"{quoted(ref.situation)} is not a hand and a position that can open."
            ) from error

    @classmethod
    def deal(cls, rng: Random, lesson_key: str) -> Self:
        """Never a borderline hand, which would test nothing."""
        _, seats, place, play = lesson_key.split("/")
        wanted = ChartPlay.OPEN if play == OPEN else ChartPlay.FOLD
        charts = [opening_chart(int(seats), other) for other in opening_ranges(int(seats))]
        cells = [c for c, found in opening_chart(int(seats), place).items() if found is wanted]
        weights = [
            _TEMPTING if any(chart[cell] is not wanted for chart in charts) else 1 for cell in cells
        ]
        return cls(COMBOS[rng.choice(rng.choices(cells, weights)[0].combos)], int(seats), place)

    def variation(self, rng: Random) -> "OpeningQuestion":
        """The nearest of a few other hands, so that it is the same part of the chart."""
        others = [self.deal(rng, self.lesson.key) for _ in range(8)]
        others = [other for other in others if other.ref != self.ref]
        return min(others, key=lambda other: _distance(self._cell, other._cell), default=self)

    def judge(self, answer: str) -> Verdict:
        if answer not in LABELS:
            raise IllegalActionError(f"{quoted(answer)} is not open or fold.")
        grade, explanation = Grade.MISTAKE, self._explanation()
        if answer == LIMP and (self.place == "SB" or self.seats == 2):
            grade = Grade.NOT_GRADED
            explanation += " Completing the small blind can be sound, and the chart leaves it out."
        elif answer == LIMP:
            grade = Grade.MISTAKE if self.play is ChartPlay.FOLD else Grade.INACCURACY
            explanation += " The chart never limps: a limp cannot win the blinds at once."
        elif answer == OVERBET and self.play is not ChartPlay.FOLD:
            grade = Grade.NOT_GRADED
            explanation += (
                f" It is for opens of up to {LARGEST_OPEN} big blinds, and not for yours."
            )
        elif answer == self.right_answer or self.play.borderline:
            grade = Grade.RIGHT
        cost = {Grade.MISTAKE: NOMINAL_COST, Grade.INACCURACY: NOMINAL_COST / 3}.get(grade, 0.0)
        return Verdict(grade, cost, self.right_answer, explanation, {}, NOTE)

    def label(self, answer: str) -> str:
        return LABELS[answer]

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        _, seats, place, play = lesson.key.split("/")
        table = "heads-up" if seats == "2" else f"{seats} seats"
        return f"Hands to {play} {position_phrase(place)}, {table}"

    def _lesson(self) -> Lesson:
        """It comes up when you have this position and everyone before you folds."""
        ranges = opening_ranges(self.seats)
        frequency = 1 / self.seats
        for earlier in list(ranges)[: list(ranges).index(self.place)]:
            frequency *= 1 - ranges[earlier].share
        share = ranges[self.place].share
        return Lesson(
            _lesson_key(self.seats, self.place, self.right_answer),
            frequency * (share if self.play.opens else 1 - share),
        )

    def _explanation(self) -> str:
        ranges, cell = opening_ranges(self.seats), self._cell
        side = "inside" if self.play.opens else "outside"
        text = (
            f"The baseline opens {percent(ranges[self.place].share)} of hands "
            f"{position_phrase(self.place)}, and {cell} is "
        )
        if self.play.borderline:
            return f"{text}just {side} that. Charts differ here, so opening and folding are right."
        places = [place for place in ranges if opening_chart(self.seats, place)[cell].opens]
        if len(ranges) == 1:
            return f"{text}{side} that."
        if len(places) in (0, len(ranges)):
            return (
                f"{text}{side} that. You would {'open' if places else 'fold'} it in every position."
            )
        return f"{text}{side} that. You would open it {listed(list(map(position_phrase, places)))}."


def _distance(one: Cell, other: Cell) -> int:
    shape = (one.suited != other.suited) + ((one.high == one.low) != (other.high == other.low))
    return abs(one.high - other.high) + abs(one.low - other.low) + 4 * shape
