"""How would you play this blackjack hand?"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement
from random import Random
from typing import Self

from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.examples import near_index
from trainer.blackjack.evaluation.evaluate import DecisionPoint, Evaluation, Standard, evaluate
from trainer.blackjack.game.frames import Frame, HandView, Placed
from trainer.blackjack.game.hand import VALUES, value_label
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Situation, Stage
from trainer.blackjack.strategy.chart import Place
from trainer.blackjack.strategy.examples import (
    as_cards,
    dealing_order,
    hands_in_row,
    typical_weight,
)
from trainer.core.cards import cards_label
from trainer.core.errors import IllegalActionError
from trainer.core.formatting import capitalised, sentences, series
from trainer.core.words import _
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game, blackjack_grade
from trainer.questions.question import (
    BlackjackScene,
    Choice,
    ChooseOne,
    Question,
    Verdict,
)

KIND, INDEX_KIND = "blackjack-play", "index-play"
KEYS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
    Action.PLAY_ON: "N",
    Action.INSURE: "I",
    Action.DECLINE: "N",
}
_PROMPTS = {
    Stage.INSURANCE: _("The dealer shows an ace. Insurance?"),
    Stage.EARLY_SURRENDER: _("Surrender before the dealer checks for blackjack?"),
    Stage.PLAY: _("What is your play?"),
}
_TITLES: dict[str, str] = {
    "": "{hand}",
    "index": _("{hand}, by the count"),
    Action.DOUBLE: _("{hand}, no double"),
    Action.SPLIT: _("{hand}, no split"),
    Action.SURRENDER: _("{hand}, no surrender"),
}
_TRIES = 20


def prompt_for(situation: Situation, rules: Rules) -> str:
    if situation.offers_even_money(rules):
        return _("You have blackjack, and the dealer shows an ace. Even money?")
    return _PROMPTS[situation.stage]


def choices_in(situation: Situation, rules: Rules) -> tuple[Choice, ...]:
    return tuple(
        Choice(
            action, situation.label(action, rules), KEYS[action], situation.refusal(action, rules)
        )
        for action in situation.stage.actions
    )


class PlayQuestion(Question):
    def __init__(self, advice: Evaluation, bet: float) -> None:
        self.advice, self.stake = advice, bet
        situation, rules = advice.situation, advice.rules
        counted, standard = advice.graded_count, str(advice.standard)
        if counted:
            # The question carries its own indices, so no later change of set alters its answer.
            indices = counted.strategy.bearing_on(situation)
            standard += f" {replace(counted.method, indices=indices, counts_aces=False)}"
        kind = INDEX_KIND if advice.index else KIND
        self.ref = QuestionRef(Game.BLACKJACK, kind, str(situation), rules.strategy_key, standard)
        cell = advice.chart.cells[advice.place] if advice.place and not advice.index else None
        barred = cell.action if cell and cell.fallback is advice.action else ""
        self.lesson = Lesson(advice.lesson, advice.frequency, barred)
        self.prompt = sentences(prompt_for(situation, rules), *_circumstances(advice))
        frame = _frame(situation, rules, round(bet * 100))
        notice = capitalised(counted.count.label) if counted else ""
        self.scene = BlackjackScene(replace(frame, notice=notice), rules)
        self.form = ChooseOne(choices_in(situation, rules))
        self.right_answer = advice.action

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        situation, rules = Situation.parse(ref.situation), Rules.parse(ref.rules)
        standard, _, counting = ref.standard.partition(" ")
        method = Method.parse(counting) if counting else None
        return cls(evaluate(DecisionPoint(situation, rules, Standard(standard), method)), stake)

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        """The variant is the chart's first choice, where this hand is not allowed it."""
        *by_count, place, _unused = lesson.key.split(":")
        hand = _("Insurance") if place == "insurance" else Place.from_key(place).title
        return _TITLES["index" if by_count else lesson.variant].format(hand=hand)

    @classmethod
    def summary_of(cls, ref: QuestionRef) -> str:
        situation = Situation.parse(ref.situation)
        return _("{hand} against {card}").format(
            hand=cards_label(situation.cards), card=situation.up_card.label
        )

    def judge(self, answer: str) -> Verdict:
        advice, action = self.advice, Action(answer)
        if refusal := advice.situation.refusal(action, advice.rules):
            raise IllegalActionError(refusal)
        cost = advice.cost(action)
        why = self.kind_of_miss(action), advice.count_note(), advice.explanation(action).priced_text
        return Verdict(
            blackjack_grade(cost),
            cost,
            advice.action,
            sentences(*why),
            {option.value: ev for option, ev in advice.odds.evs.items()},
            advice.shoe_note,
        )

    def kind_of_miss(self, played: str) -> str:
        """Empty unless that answer is a miss against the indices."""
        miss = self.advice.kind_of_miss(Action(played)) if played else None
        return miss.sentence if miss else ""

    def variation(self, rng: Random) -> "PlayQuestion":
        advice, original = self.advice, self.advice.situation
        if advice.counted and advice.index:
            near = near_index(advice.index, advice.counted.strategy, advice.counted.method, rng)
            again = evaluate(replace(advice.point, situation=near or original))
            return PlayQuestion(again, self.stake)
        if advice.standard is Standard.BASIC:
            original = original.on_fresh_shoe()
        hands = self._similar_hands()
        tries = rng.choices(hands, list(map(typical_weight, hands)), k=_TRIES) if hands else []
        # The last resort is the same values in other suits.
        for values in [*(dealing_order(hand, rng) for hand in tries), original.values]:
            *cards, up_card = as_cards((*values, original.up), rng)
            situation = replace(original, cards=tuple(cards), up_card=up_card)
            varied = evaluate(replace(advice.point, situation=situation))
            if varied.lesson == advice.lesson:
                return PlayQuestion(varied, self.stake)
        return self

    def _similar_hands(self) -> list[tuple[int, ...]]:
        situation, place = self.advice.situation, self.advice.place
        if situation.hands > 1:  # its first card says which pair it came from
            return []
        if place is None:
            return list(combinations_with_replacement(VALUES, 2))
        return [
            hand
            for hand in hands_in_row(place.matrix, place.row)
            if hand != tuple(sorted(situation.values))
            and hand.count(situation.up) < 4
            and (len(hand) == 2 or situation.stage is Stage.PLAY)
        ]


def _circumstances(advice: Evaluation) -> Iterator[str]:
    """What the player knew at the table and the cards alone do not show."""
    situation, counted = advice.situation, advice.graded_count
    if situation.hands > 1:
        yield _("This is one of {hands} split hands.").format(hands=situation.hands)
    if not situation.can_pay:
        yield _("You cannot cover another bet.")
    if counted:
        yield _("{system}, {count}.").format(
            system=counted.method.system.name, count=counted.count.label
        )
    if advice.standard is Standard.EXACT and situation.unseen:
        counts = zip(map(value_label, VALUES), situation.unseen, strict=True)
        cards = series(f"{name}×{count}" for name, count in counts)
        yield _("Unseen: {cards}.").format(cards=cards)


def _frame(situation: Situation, rules: Rules, bet: int) -> Frame:
    dealer = (Placed(-1, situation.up_card), Placed(-2, None))[: 2 if rules.peek else 1]
    cards = tuple(Placed(*numbered) for numbered in enumerate(situation.cards))
    hand = HandView(cards, bet, split=situation.hands > 1)
    return Frame(HandView(dealer), ((hand,),))
