"""Reading the discard tray, and dividing the running count by the decks left."""

from random import Random
from typing import ClassVar, Self

from trainer.blackjack.counting.count import Count, Division, Method, Rounding, decks_text
from trainer.blackjack.counting.systems import DECK_SIZE, CountSystem, count_text, parse_signed
from trainer.core.formatting import number, sentences
from trainer.core.numbers import parse_amount
from trainer.core.words import _
from trainer.learning.decision import QuestionRef
from trainer.questions.blackjack.counting import CountingQuestion
from trainer.questions.question import CountScene, TypeNumber, Verdict

DEPTHS, SIGNS = ("early", "late"), ("positive", "negative")


class TrayQuestion(CountingQuestion):
    titles: ClassVar = {
        "discard-tray:early": _("Reading the tray, early in the shoe"),
        "discard-tray:late": _("Reading the tray, late in the shoe"),
    }

    def __init__(self, decks: int, dealt: int) -> None:
        self._decks, self._dealt, size = decks, dealt, decks * DECK_SIZE
        self._left, self._depth = (size - dealt) / DECK_SIZE, DEPTHS[2 * dealt >= size]
        self._tolerance = 0.5 if decks > 2 else 0.25
        self.file_under("discard-tray", self._depth, f"{decks} {dealt}", None)
        self.prompt = (
            _("How many decks are still to be dealt? Within half a deck is right.")
            if decks > 2
            else _("How many decks are still to be dealt? Within a quarter of a deck is right.")
        )
        self.scene = CountScene(tray=(dealt, size), facts=((_("Decks in the shoe"), str(decks)),))
        self.form, self.right_answer = TypeNumber(_("Such as 2.5")), f"{round(self._left, 2):g}"

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        return cls(*map(int, ref.situation.split()))

    def judge(self, answer: str) -> Verdict:
        said = float(parse_amount(answer, _("The number of decks")))
        why = _(
            "The tray holds {cards} cards, or {dealt} decks. That leaves {left} of the {decks}."
        ).format(
            cards=self._dealt,
            dealt=decks_text(self._dealt / DECK_SIZE),
            left=decks_text(self._left),
            decks=self._decks,
        )
        return self.verdict(abs(said - self._left) <= self._tolerance, why)

    def label(self, answer: str) -> str:
        return decks_text(float(parse_amount(answer, _("The number of decks"))))

    def variation(self, rng: Random) -> "TrayQuestion":
        return tray_question(self._decks, self._depth, rng)


def tray_question(decks: int, depth: str, rng: Random) -> TrayQuestion:
    size = decks * DECK_SIZE
    span = (size // 10, size // 2) if depth == DEPTHS[0] else (size // 2, size * 17 // 20)
    return TrayQuestion(decks, rng.randrange(*span))


class TrueCountQuestion(CountingQuestion):
    frequency = 0.5
    titles: ClassVar = {
        "true-count:positive": _("A positive true count"),
        "true-count:negative": _("A negative true count"),
    }

    def __init__(self, count: Count, decks: int) -> None:
        self._count, self._decks, self._sign = count, decks, SIGNS[count.running < 0]
        situation = f"{count.running:g} {count.cards} {decks}"
        situation += f" {count.division}" * (count.division is not Division.FLOOR)
        self.file_under("true-count", self._sign, situation, count.system)
        self.prompt = sentences(_("What is the true count?"), count.division.rule)
        running, left = count_text(count.running), decks_text(count.decks)
        self.scene = CountScene(facts=((_("Running count"), running), (_("Decks left"), left)))
        self.form, self.right_answer = TypeNumber(_("Such as +3 or -2")), str(count.value)

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        running, cards, decks, *division = ref.situation.split()
        system = CountSystem.parse(ref.standard)
        return cls(Count(system, float(running), int(cards), *map(Division, division)), int(decks))

    def judge(self, answer: str) -> Verdict:
        count, said = self._count, parse_signed(answer, _("The true count"))
        why = _("{running} ÷ {decks} is {exact}, which makes a true count of {count}.").format(
            running=count_text(count.running),
            decks=decks_text(count.decks),
            exact=number(count.running / count.decks, 2, signed=True),
            count=count_text(count.value),
        )
        return self.verdict(said == count.value, sentences(why, count.division.rule))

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
