"""Has the dealer settled your hand correctly?"""

from random import Random
from typing import Self

from trainer.blackjack.counting.library import chart_for
from trainer.blackjack.game.dealer import BlackjackDealer
from trainer.blackjack.game.frames import Cents, Frame, HandView, Placed, Result
from trainer.blackjack.game.hand import total_of
from trainer.blackjack.game.miscalls import miscalled
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.seating import Seating
from trainer.core.cards import cards_text, parse_cards
from trainer.core.formatting import money
from trainer.core.words import _, pgettext
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.questions.blackjack.counting import NOMINAL_COST
from trainer.questions.question import (
    BlackjackScene,
    Choice,
    ChooseOne,
    Question,
    Verdict,
    unpriced_verdict,
)

KIND, ACCEPT, OBJECT = "dealer-check", "accept", "object"
OBJECT_KEY = "K"
LESSON = Lesson(f"{KIND}:settlement", 0.002)
_BETS = (10, 15, 25, 35, 45, 75)


class SettlementQuestion(Question):
    def __init__(self, rules: Rules, dealer: HandView, hand: HandView, due: Cents) -> None:
        """The two hands are as the dealer called and paid them, and `due` is the right payout."""
        self._rules, self._dealer, self._hand, self._due = rules, dealer, hand, due
        held, drawn = (cards_text(c for _unused, c in each.cards if c) for each in (hand, dealer))
        figures = hand.result, hand.bet, hand.net, due, int(hand.split), dealer.called or 0
        situation = " ".join(map(str, (held, drawn, *figures)))
        self.ref = QuestionRef(Game.BLACKJACK, KIND, situation, rules.strategy_key)
        self.lesson, self.stake = LESSON, hand.bet / 100
        self.prompt = _("The dealer has settled your hand. Is it right?")
        frame = Frame(dealer, ((hand,),), hides_totals=True, net=hand.net)
        self.scene = BlackjackScene(frame, rules)
        choices = (
            Choice(ACCEPT, _("It is right"), "Y"),
            Choice(OBJECT, _("Call the dealer"), OBJECT_KEY),
        )
        self.form, self.right_answer = ChooseOne(choices), ACCEPT if hand.net == due else OBJECT

    @classmethod
    def of_round(cls, rules: Rules, settled: Frame, shown: Frame) -> Self:
        """About the hand that was paid wrong, or else the first."""
        pairs = zip(settled.hands, shown.hands, strict=True)
        true, hand = max(pairs, key=lambda pair: pair[0].net - pair[1].net)
        return cls(rules, shown.dealer, hand, true.net)

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        held, drawn, result, *figures = ref.situation.split()
        bet, net, due, split, called = map(int, figures)
        own = tuple(Placed(*each) for each in enumerate(parse_cards(held)))
        dealers = tuple(Placed(*each) for each in enumerate(parse_cards(drawn), len(own)))
        hand = HandView(own, bet, split=bool(split), result=Result(result), net=net)
        return cls(Rules.parse(ref.rules), HandView(dealers, called=called or None), hand, due)

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        return _("Checking the dealer")

    def judge(self, answer: str) -> Verdict:
        short = (self._due - self._hand.net) / self._hand.bet
        is_right = answer == self.right_answer
        return unpriced_verdict(is_right, self.right_answer, self.truth, short or NOMINAL_COST)

    @property
    def truth(self) -> str:
        dealer, hand = self._dealer, self._hand
        if hand.net == self._due:
            sentence = _("The dealer was right: {own} against {dealer} on {bet} is {due}.")
        elif dealer.called:
            sentence = _(
                "The dealer had {dealer}, not {called}, so your {own} is {due}, not {paid}."
            )
        else:
            sentence = _("Your {own} against {dealer} on a bet of {bet} is {due}, not {paid}.")
        return sentence.format(
            own=pgettext("hand", "blackjack")
            if hand.is_blackjack
            else total_of(hand.values).points,
            dealer=total_of(dealer.values).points,
            called=dealer.called,
            bet=money(hand.bet / 100),
            due=money(self._due / 100, signed=True),
            paid=money(hand.net / 100, signed=True),
        )

    def variation(self, rng: Random) -> "SettlementQuestion":
        return settlement_question(self._rules, rng)


def settlement_question(rules: Rules, rng: Random) -> SettlementQuestion:
    """A real round in which a mistake could be made, and half of the time is. Runs the engine."""
    play = chart_for(rules).action
    dealer = BlackjackDealer(rules, Seating(), play, rng)
    while True:
        played = dealer.deal([100 * rng.choice(_BETS)], 10**9)
        while played.situation:
            played.act(play(played.situation))
        settled = played.take_frames()[-1]
        if wrong := miscalled(settled, rng):
            return SettlementQuestion.of_round(rules, settled, rng.choice([settled, wrong]))
