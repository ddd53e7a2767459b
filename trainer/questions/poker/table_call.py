"""Call or fold at the live table, against the ranges that were estimated there."""

from dataclasses import replace
from random import Random
from typing import Self

from trainer.core.cards import Card, Suit
from trainer.core.errors import IllegalActionError, quoted
from trainer.core.formatting import big_blinds, counted, listed, number, percent
from trainer.core.grades import Grade
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game, poker_grade
from trainer.poker.evaluation.call_spot import CallSpot, packed, unpacked
from trainer.poker.evaluation.call_value import Finding, value_call
from trainer.poker.hands.table_cards import unseen_cards
from trainer.poker.ranges.hand_range import COMBOS, relabel_suits
from trainer.questions.poker.call_lessons import call_lesson, call_title, hand_kind
from trainer.questions.question import Choice, ChooseOne, PokerScene, Question, Verdict

KIND = "table-call"
FOLD, CALL, RAISE, CHECK, BET = "fold", "call", "raise", "check", "bet"
_WORTH_A_RAISE = 0.55  # with this much equity, a raise may well beat the call
_CANDIDATES, _VARIATION_TRIES = 150, 6


class TableCallQuestion(Question):
    """It also stands for the table's other decisions, which it leaves ungraded."""

    def __init__(self, spot: CallSpot) -> None:
        self.spot, self.value = spot, value_call(spot)
        self.stake = spot.pot / spot.big_blind
        self.ref = QuestionRef(Game.POKER, KIND, str(spot), "", "estimated-range")
        self.lesson: Lesson = call_lesson(spot, self.value.finding)
        folds = spot.call and self.value.finding is not Finding.CALL and self.value.ev < 0
        self.right_answer = FOLD if folds else CALL if spot.call else CHECK
        self.prompt = f"{spot.story} {spot.rivals[0].name}: {spot.read}. Call or fold?".strip()
        facts = [("Pot", self._blinds(spot.pot)), ("To call", self._blinds(spot.call))]
        facts += [("Behind", self._blinds(spot.behind) if spot.behind else "All-in")]
        facts += [("Against", counted(len(spot.rivals), "player")), ("Position", spot.position)]
        facts += [("Tournament", "In chips")] * spot.in_tournament
        self.scene = PokerScene(spot.hand, spot.board, facts=tuple(facts))
        self.form = ChooseOne((Choice(FOLD, "Fold", "F"), Choice(CALL, "Call", "C")))

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        return cls(CallSpot.parse(ref.situation))

    @property
    def advice(self) -> str:
        """A raise is never priced, so a strong hand is not told merely to call."""
        finding = self.value.finding
        if finding is Finding.CALL:
            strong = self.value.equity >= _WORTH_A_RAISE or not self.spot.board
            return "Call or raise" if strong and self.spot.can_raise else "Call"
        if finding is Finding.OPEN and self.spot.is_raised and not self.spot.board:
            return (
                "Usually a fold"
                if self.value.equity_span[1] < self.value.needed
                else "Your judgement"
            )
        unsettled = "Your judgement" if self.spot.call else "Nothing to call"
        return {Finding.FOLD: "Fold", Finding.CLOSE: "Call or fold"}.get(finding, unsettled)

    @property
    def evs(self) -> dict[str, float]:
        return {} if self.value.finding is Finding.OPEN else {CALL: self.value.ev, FOLD: 0.0}

    def judge(self, answer: str) -> Verdict:
        if answer not in ((FOLD, CALL, RAISE) if self.spot.call else (CHECK, BET, RAISE)):
            raise IllegalActionError(f"{quoted(answer)} is not a play that you have here.")
        finding, explanation, cost = self.value.finding, self.explanation, 0.0
        if finding is Finding.OPEN:
            grade = Grade.NOT_GRADED
        elif answer == RAISE:
            grade = Grade.NOT_GRADED
            explanation += " A raise is not graded: its worth depends on how they answer it."
        else:
            if finding is not Finding.CLOSE and answer != self.right_answer:
                cost = abs(self.value.ev)
            grade = poker_grade(cost / self.stake)
            if grade is Grade.BLUNDER and not self.spot.settled:
                grade = Grade.MISTAKE
                explanation += " With more to be decided, it is at worst a mistake."
        if grade is Grade.RIGHT and self.advice == "Call or raise":
            explanation += " A raise may be better still, and is not priced."
        return Verdict(grade, cost, self.right_answer, explanation, self.evs, self.note)

    def label(self, answer: str) -> str:
        return answer.capitalize()

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        return call_title(lesson)

    @property
    def explanation(self) -> str:
        spot, value = self.spot, self.value
        low, high = (number(end * 100, 0) for end in value.equity_span)
        equity = f"{percent(value.equity)} (likely {low}–{high})"
        if not spot.call:
            return (
                f"Your equity is {equity}. There is no price to meet, and the choice between "
                f"checking and {'betting' if spot.board else 'raising'} is not graded."
            )
        text = f"You need {percent(value.needed)} to call {self._blinds(spot.call)}"
        if any(rival.paid > spot.paid + spot.call for rival in spot.rivals):
            text += f" for the {self._blinds(spot.pot)} of the pot that you can win"
        if value.needed < (price_now := spot.call / (spot.pot + spot.call)) - 0.005:
            text += f", once the likely callers are in ({percent(price_now)} without them)"
        text += f", and have {equity}"
        if value.priced_equity < value.equity - 0.005:
            text += f", or {percent(value.priced_equity)} with the turn alone"
        worth = f"alling is worth {number(value.ev, 2, signed=True)} bb"
        if value.finding is Finding.CLOSE:
            return f"{text}. C{worth}, which is within the noise of the estimate: both are right."
        if value.finding is Finding.OPEN and not spot.board:
            return f"{text}. Too much can still happen for the price to settle it: not graded."
        if value.finding is Finding.OPEN:
            return f"{text}. On price alone c{worth}, but what follows could turn that: not graded."
        if spot.settled:
            return f"{text}. C{worth}."
        if not spot.behind:
            return f"{text}. C{worth}, unless the players still to act surprise you."
        if value.finding is Finding.CALL:
            return f"{text}. On price alone c{worth}, with room to spare for what follows."
        return f"{text}. On price alone c{worth}, and later bets are unlikely to repay that."

    @property
    def note(self) -> str:
        """The assumptions behind the grade."""
        spot, first = self.spot, self.spot.rivals[0]
        text = f"Assumes a range estimated from {first.name}'s actions and figures ({spot.read})"
        others = [rival.name for rival in spot.rivals[1:] if not rival.owes]
        text += f", and likewise for {listed(others)}." if others else "."
        if spot.stray:
            text += f" Real players surprise, so {percent(spot.stray)} of the range is any hand."
        if waiting := sum(rival.owes > 0 for rival in spot.rivals):
            text += f" {counted(waiting, 'player')} still to act may call or fold, but not raise."
        if spot.behind and len(spot.board) < 5:
            text += " The figures ignore later betting."
        elif spot.settled and spot.call:
            text += " No betting follows a call."
        if spot.rake and spot.call:
            text += f" EVs are before rake, and the grade allows for up to {percent(spot.rake)}."
        if spot.in_tournament:
            text += " This tournament hand is priced in chips, and not in prize money."
        return text

    def variation(self, rng: Random) -> "TableCallQuestion":
        """The same betting in other suits, and if possible another hand of the same kind."""
        spot = _in_other_suits(self.spot, rng)
        unseen, kind = set(unseen_cards(spot.board)), hand_kind(spot.hand, spot.board)
        hands = [
            hand
            for hand in rng.sample(COMBOS, _CANDIDATES * (1 if spot.board else 8))
            if unseen.issuperset(hand) and hand_kind(hand, spot.board) == kind
        ]
        hands.sort(key=lambda hand: _distance(hand, spot.hand))
        for hand in [*hands[:_VARIATION_TRIES], spot.hand]:
            varied = TableCallQuestion(replace(spot, hand=hand))
            if varied.lesson.key == self.lesson.key:
                return varied
        return self

    def _blinds(self, amount: int) -> str:
        return big_blinds(amount / self.spot.big_blind)


def _distance(hand: tuple[Card, ...], original: tuple[Card, ...]) -> int:
    """The same ranks come last, as they would be no variation."""
    pairs = zip(sorted(hand), sorted(original), strict=True)
    return sum(abs(one.rank - other.rank) for one, other in pairs) or 99


def _in_other_suits(spot: CallSpot, rng: Random) -> CallSpot:
    suits = rng.sample(list(Suit), len(Suit))
    was = relabel_suits(suits).argsort()
    hand, board = (
        tuple(Card(card.rank, suits[card.suit]) for card in cards)
        for cards in (spot.hand, spot.board)
    )
    rivals = tuple(
        replace(rival, ranges=tuple(packed(unpacked(text)[was]) for text in rival.ranges))
        for rival in spot.rivals
    )
    return replace(spot, hand=hand, board=board, rivals=rivals)
