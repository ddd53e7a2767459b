"""Reading the discard tray, and dividing the running count by the decks left."""

from random import Random
from typing import ClassVar, Self

from trainer.blackjack.counting.count import Count, Division, Method, Rounding, decks_text
from trainer.blackjack.counting.systems import DECK_SIZE, CountSystem, count_text, parse_signed
from trainer.core.formatting import number
from trainer.core.numbers import parse_amount
from trainer.learning.decision import QuestionRef
from trainer.questions.blackjack.counting import CountingQuestion
from trainer.questions.question import CountScene, TypeNumber, Verdict

DEPTHS, SIGNS = ("early", "late"), ("positive", "negative")


class TrayQuestion(CountingQuestion):
    titles: ClassVar = {
        "discard-tray:early": "Reading the tray, early in the shoe",
        "discard-tray:late": "Reading the tray, late in the shoe",
    }

    def __init__(self, decks: int, dealt: int) -> None:
        self._decks, self._dealt, size = decks, dealt, decks * DECK_SIZE
        self._left, self._depth = (size - dealt) / DECK_SIZE, DEPTHS[2 * dealt >= size]
        self._tolerance, within = (0.5, "half") if decks > 2 else (0.25, "a quarter of")
        self.file_under("discard-tray", self._depth, f"{decks} {dealt}", None)
        self.prompt = f"How many decks are still to be dealt? Within {within} a deck is right."
        self.scene = CountScene(tray=(dealt, size), facts=(("Decks in the shoe", str(decks)),))
        self.form, self.right_answer = TypeNumber("Such as 2.5"), decks_text(self._left)

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        return cls(*map(int, ref.situation.split()))

    def judge(self, answer: str) -> Verdict:
        said = float(parse_amount(answer, "The number of decks"))
        why = (
            f"The tray holds {self._dealt} cards, or {decks_text(self._dealt / DECK_SIZE)} decks. "
            f"That leaves {self.right_answer} of the {self._decks}."
        )
        return self.verdict(abs(said - self._left) <= self._tolerance, why)

    def label(self, answer: str) -> str:
        return decks_text(float(parse_amount(answer, "The number of decks")))

    def variation(self, rng: Random) -> "TrayQuestion":
        return tray_question(self._decks, self._depth, rng)


def tray_question(decks: int, depth: str, rng: Random) -> TrayQuestion:
    size = decks * DECK_SIZE
    span = (size // 10, size // 2) if depth == DEPTHS[0] else (size // 2, size * 17 // 20)
    return TrayQuestion(decks, rng.randrange(*span))


class TrueCountQuestion(CountingQuestion):
    frequency = 0.5
    titles: ClassVar = {
        "true-count:positive": "A positive true count",
        "true-count:negative": "A negative true count",
    }

    def __init__(self, count: Count, decks: int) -> None:
        self._count, self._decks, self._sign = count, decks, SIGNS[count.running < 0]
        situation = f"{count.running:g} {count.cards} {decks}"
        situation += f" {count.division}" * (count.division is not Division.FLOOR)
        self.file_under("true-count", self._sign, situation, count.system)
        self.prompt = f"What is the true count? {count.division.rule}"
        running, left = count_text(count.running), decks_text(count.decks)
        self.scene = CountScene(facts=(("Running count", running), ("Decks left", left)))
        self.form, self.right_answer = TypeNumber("Such as +3 or -2"), str(count.value)

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        running, cards, decks, *division = ref.situation.split()
        system = CountSystem.parse(ref.standard)
        return cls(Count(system, float(running), int(cards), *map(Division, division)), int(decks))

    def judge(self, answer: str) -> Verdict:
        count, said = self._count, parse_signed(answer, "The true count")
        why = (
            f"{count_text(count.running)} ÷ {decks_text(count.decks)} is "
            f"{number(count.running / count.decks, 2, signed=True)}, "
            f"which makes a true count of {count_text(count.value)}. {count.division.rule}"
        )
        return self.verdict(said == count.value, why)

    def variation(self, rng: Random) -> "TrueCountQuestion":
        rounding = Rounding.QUARTER if self._count.cards % Rounding.HALF.step else Rounding.HALF
        method = Method(self._count.system, rounding, division=self._count.division)
        return true_count_question(method, self._decks, self._sign, rng)


def true_count_question(method: Method, decks: int, sign: str, rng: Random) -> TrueCountQuestion:
    """The decks left are in quarters at the finest, so that the figure shown is exact."""
    rounding = Rounding.QUARTER if method.rounding is Rounding.EXACT else method.rounding
    cards = rounding.estimate(rng.randint(decks * DECK_SIZE // 5, decks * DECK_SIZE * 9 // 10))
    most = max(round(7 * method.system.scale * cards / DECK_SIZE), 2)
    running = rng.randint(1, most) * (1 if sign == SIGNS[0] else -1)
    return TrueCountQuestion(Count(method.system, float(running), cards, method.division), decks)
