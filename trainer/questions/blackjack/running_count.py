"""A card's tag, the running count after many cards, and the side count of aces."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import ClassVar, Self

from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.systems import DECK_SIZE, CountSystem, count_text, parse_signed
from trainer.blackjack.game.composition import Composition, fresh_shoe
from trainer.blackjack.game.hand import ACE, UP_CARDS, value_label, value_name, value_of, values_of
from trainer.blackjack.strategy.examples import as_cards
from trainer.core.cards import DECK, Card, cards_text, parse_cards
from trainer.core.formatting import listed
from trainer.core.numbers import parse_count
from trainer.core.words import _, ngettext, pgettext
from trainer.learning.decision import QuestionRef
from trainer.questions.blackjack.counting import CountingQuestion
from trainer.questions.question import Choice, ChooseOne, CountScene, TypeNumber, Verdict

_KEYS = "ASDFGHJKLZ"
_CHECK_PACE = 60


class TagQuestion(CountingQuestion):
    titles: ClassVar = {
        f"count-tag:{value_label(value)}": _("The tag of {cards}").format(
            cards=value_name(value, plural=True)
        )
        for value in UP_CARDS
    }

    def __init__(self, system: CountSystem, card: Card) -> None:
        self._system, self._value = system, value_of(card)
        self.file_under("count-tag", value_label(self._value), str(card), system)
        self.prompt = _("{system}: what does this card add to the count?").format(
            system=system.name
        )
        self.scene = CountScene(((card,),))
        tags = zip(sorted(set(system.tags)), _KEYS, strict=False)
        self.form = ChooseOne(tuple(Choice(f"{tag:g}", count_text(tag), key) for tag, key in tags))
        self.right_answer = f"{system.tags[self._value - 1]:g}"

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        return cls(CountSystem.parse(ref.standard), *parse_cards(ref.situation))

    def judge(self, answer: str) -> Verdict:
        tags, said = self._system.tags, parse_signed(answer, _("The tag"))
        groups = []
        for each in sorted(set(tags), reverse=True):
            values = [value_label(value) for value in UP_CARDS if tags[value - 1] == each]
            groups.append(_("{tag} for {cards}").format(tag=count_text(each), cards=listed(values)))
        every = pgettext("between groups of a list", "; ").join(groups)
        why = _("{system}: {tags}.").format(system=self._system.name, tags=every)
        return self.verdict(said == tags[self._value - 1], why)

    def variation(self, rng: Random) -> "TagQuestion":
        return TagQuestion(self._system, *as_cards((self._value,), rng))


class Grouping(StrEnum):
    SINGLES = "singles"
    PAIRS = "pairs"
    TABLES = "tables"

    @property
    def size(self) -> int:
        return {"singles": 1, "pairs": 2, "tables": 13}[self]

    @property
    def kind(self) -> str:
        return f"count-{self}"

    @property
    def lesson(self) -> str:
        return f"{self.kind}:running"


class CountdownQuestion(CountingQuestion):
    check_prompt = _("What is the running count?")
    frequency = 1.0
    titles: ClassVar = {
        Grouping.SINGLES.lesson: _("The running count, card by card"),
        Grouping.PAIRS.lesson: _("The running count, in pairs"),
        Grouping.TABLES.lesson: _("The running count, at a table"),
    }

    def __init__(
        self,
        system: CountSystem,
        grouping: Grouping,
        pace: int,
        start: float,
        cards: Sequence[Card],
    ) -> None:
        """`pace` is in seconds for a deck."""
        self._system, self._grouping, self._pace, self._start = system, grouping, pace, start
        self._tags = [system.tags[value_of(card) - 1] for card in cards]
        self.running, size = start + sum(self._tags), grouping.size
        situation = f"{grouping} {pace} {start:g} {cards_text(cards)}"
        self.file_under(grouping.kind, "running", situation, system)
        self.prompt = _("{system}, starting from {start}. What is the running count?").format(
            system=system.name, start=count_text(start)
        )
        groups = tuple(tuple(cards[at : at + size]) for at in range(0, len(cards), size))
        self.scene = CountScene(groups, pace / DECK_SIZE)
        self.form, self.right_answer = TypeNumber(_("Such as +3 or -2")), f"{self.running:g}"

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        grouping, pace, start, cards = ref.situation.split()
        system = CountSystem.parse(ref.standard)
        return cls(system, Grouping(grouping), int(pace), float(start), parse_cards(cards))

    def judge(self, answer: str) -> Verdict:
        said = parse_signed(answer, _("The running count"))
        parts = [
            ngettext("{count:,} card at {tag}", "{count:,} cards at {tag}", cards).format(
                count=cards, tag=count_text(tag)
            )
            for tag, cards in sorted(Counter(self._tags).items(), reverse=True)
        ]
        why = _("From {start}, {parts} make {running}.").format(
            start=count_text(self._start), parts=listed(parts), running=count_text(self.running)
        )
        return self.verdict(said == self.running, why)

    def variation(self, rng: Random) -> "CountdownQuestion":
        return countdown(self._system, self._grouping, self._pace, rng)


def pace_of(situation: str) -> int:
    """Of a stored count-down."""
    return int(situation.split()[1])


def countdown(system: CountSystem, grouping: Grouping, pace: int, rng: Random) -> CountdownQuestion:
    """A deck with some cards held back, since a whole one always ends on the same count."""
    return CountdownQuestion(system, grouping, pace, 0.0, rng.sample(DECK, 2 * rng.randint(20, 23)))


class AceQuestion(CountingQuestion):
    check_prompt = _("How many aces have been dealt?")
    titles: ClassVar = {"ace-count:seen": _("The side count of aces")}

    def __init__(self, pace: int, before: int, cards: Sequence[Card]) -> None:
        self._pace, self._before, self._here = pace, before, values_of(cards).count(ACE)
        self.file_under("ace-count", "seen", f"{pace} {before} {cards_text(cards)}", None)
        self.prompt = _(
            "Aces dealt so far: {before}. How many have been dealt after these cards?"
        ).format(before=before)
        size = Grouping.TABLES.size
        groups = tuple(tuple(cards[at : at + size]) for at in range(0, len(cards), size))
        self.scene = CountScene(groups, pace / DECK_SIZE)
        self.form, self.right_answer = TypeNumber(_("Such as 7")), str(before + self._here)

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        pace, before, cards = ref.situation.split()
        return cls(int(pace), int(before), parse_cards(cards))

    def judge(self, answer: str) -> Verdict:
        why = _(
            "The {before} from before and the {here} among these cards make {right_answer}. "
            "One card in 13 is an ace, so a deck should bring four."
        ).format(before=self._before, here=self._here, right_answer=self.right_answer)
        return self.verdict(self.label(answer) == self.right_answer, why)

    def label(self, answer: str) -> str:
        return str(parse_count(answer, _("The number of aces")))

    def variation(self, rng: Random) -> "AceQuestion":
        return ace_question(self._pace, rng)


def ace_question(pace: int, rng: Random) -> AceQuestion:
    """A deck's worth of cards from the middle of a shoe."""
    return AceQuestion(pace, rng.randint(0, 12), rng.sample(DECK * 6, DECK_SIZE))


def count_checks(
    method: Method, decks: int, cards: Sequence[Card], unseen: Composition
) -> list[CountingQuestion]:
    """The counts after a round at a table. Review replays each from before these cards."""
    system, values = method.system, values_of(cards)
    start = system.running_count(unseen) - sum(system.tags[value - 1] for value in values)
    checks: list[CountingQuestion] = [
        CountdownQuestion(system, Grouping.TABLES, _CHECK_PACE, start, cards)
    ]
    if method.counts_aces:
        before = fresh_shoe(decks)[ACE - 1] - unseen[ACE - 1] - values.count(ACE)
        checks.append(AceQuestion(_CHECK_PACE, before, cards))
    return checks
