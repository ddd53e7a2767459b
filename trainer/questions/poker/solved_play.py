"""A decision in a spot that the user has solved. It carries its prices, so it needs no solve."""

import json
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, Self

from trainer.core.cards import Card, Suit, cards_text, parse_cards
from trainer.core.errors import MalformedInputError
from trainer.core.formatting import big_blinds, capitalised, mid_sentence, sentences
from trainer.core.words import _, pgettext
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.poker.evaluation.fixed.stored_prices import PricedHand, StoredPrices
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Basis
from trainer.poker.game.hand_record import Money, Move, Street
from trainer.poker.game.narration import YOU, hand_on_board, story
from trainer.poker.ranges.hand_groups import GROUPS
from trainer.poker.solver.story import Phrase, story_words
from trainer.questions.poker.play import HoldemQuestion, evaluated, verdict_on
from trainer.questions.poker.reasons import explain
from trainer.questions.question import PokerScene, Verdict

KIND = "solver"
_TITLES = {
    "free": _("{hands} to {play} on the {street}"),
    "facing": _("{hands} to {play} facing a bet on the {street}"),
}
_MIXED = pgettext("several plays", "mix")


class SolvedDecision(NamedTuple):
    """It is kept in the log as JSON, so a field's name and meaning never change."""

    point: str  # with the first hand's cards
    plays: Sequence[tuple[Move, Money]]
    range_shares: Sequence[float]
    hands: Sequence[PricedHand]  # the one held, then others that teach the same lesson
    slack: float
    basis: Basis
    lesson: str
    frequency: float
    seat: str  # the user's name for it
    rival: str  # empty if the point's betting only stands in for what really happened
    introduction: Sequence[Phrase]  # what led to the spot

    @property
    def text(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":"), ensure_ascii=False)

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            read = cls(**json.loads(text))
            hands = [PricedHand(*hand) for hand in read.hands]
            if {len(figures) for hand in hands for figures in hand[1:3]} != {len(read.plays)}:
                raise ValueError(text)
            return read._replace(hands=hands, basis=Basis(read.basis))
        except (ValueError, TypeError) as error:
            raise MalformedInputError(_("This saved decision cannot be read.")) from error


class SolvedQuestion(HoldemQuestion):
    kind = KIND

    def __init__(self, solved: SolvedDecision) -> None:
        self.solved = solved
        prices = StoredPrices(
            solved.plays, solved.range_shares, solved.hands[0], solved.slack, solved.basis
        )
        point = replace(DecisionPoint.parse(solved.point), source=prices)
        super().__init__(point, evaluated(point))
        turn, facts = self.turn, self.evaluation.facts
        self.ref = QuestionRef(Game.POKER, self.kind, solved.text)
        self.lesson = Lesson(solved.lesson, solved.frequency)
        names = [YOU if player == turn.player else solved.rival for player in range(2)]
        betting = story(turn.state, names) if solved.rival else ""
        self.prompt = sentences(story_words(solved.introduction), betting, _("What do you do?"))
        behind = turn.state.stacks[turn.player] / turn.state.big_blind
        amounts = [(_("Pot"), facts.pot), (_("To call"), facts.to_call), (_("Left to bet"), behind)]
        figures = [(name, big_blinds(amount)) for name, amount in amounts if amount]
        self.scene = PokerScene(
            turn.cards, turn.state.board, facts=((_("Position"), solved.seat), *figures)
        )

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        return cls(SolvedDecision.parse(ref.situation))

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        street, role, group, play = lesson.key.split("/")[1:]
        return _TITLES[role].format(
            hands=capitalised(GROUPS[group].plural),
            play=_MIXED if play == "mix" else mid_sentence(Move(play).label),
            street=mid_sentence(Street[street.upper()].label),
        )

    @classmethod
    def summary_of(cls, ref: QuestionRef) -> str:
        solved = SolvedDecision.parse(ref.situation)
        turn = DecisionPoint.parse(solved.point).turn
        return f"{hand_on_board(turn.cards, turn.state.board)} · {solved.seat}"

    def can_judge(self, answer: str) -> bool:
        """No other size can be priced later."""
        return True

    def judge(self, answer: str) -> Verdict:
        note = _(
            "Priced by your solve, with its ranges and sizes. An EV counts from here on, and any "
            "play within {tolerance} of the best is right."
        ).format(tolerance=big_blinds(self.evaluation.tolerance))
        return verdict_on(
            self.evaluation, answer, explain(self.point, self.evaluation, answer), note
        )

    def variation(self, rng: Random) -> Self:
        """Another of its hands, if it has one, and all in other suits."""
        suits, held = rng.sample(list(Suit), len(Suit)), self.solved.hands

        def renamed(cards: Sequence[Card]) -> tuple[Card, ...]:
            return tuple(Card(card.rank, suits[card.suit]) for card in cards)

        first = rng.randrange(1, max(len(held), 2))
        hands = [
            hand._replace(cards=cards_text(renamed(parse_cards(hand.cards))))
            for hand in (*held[first:], *held[:first])
        ]
        state = replace(self.turn.state, board=renamed(self.turn.state.board))
        point = DecisionPoint(replace(self.turn, state=state, cards=parse_cards(hands[0].cards)))
        return type(self)(self.solved._replace(point=point.text, hands=hands))
