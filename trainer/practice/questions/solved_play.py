"""A decision in a solved spot, judged by the prices that it carries."""

from random import Random
from typing import Self

from trainer.core.cards import parse_cards
from trainer.core.errors import IllegalActionError, quoted
from trainer.core.formatting import listed, number, percent
from trainer.learning.decision import Lesson, Position
from trainer.learning.grades import Game, Grade, poker_grade
from trainer.poker.draws import Draw, draws
from trainer.poker.made_hand import made_hand, with_article
from trainer.practice.questions.question import Choice, ChooseOne, PokerScene, Question, Verdict
from trainer.practice.solver.options import IN_THE_MIX, mix_words
from trainer.practice.solver.priced import Priced

KIND = "solver"
_HEADS_UP_STREETS = 0.05  # a rough, model-labelled share of hands, for each street and role
_UNSETTLED = 0.03  # of the pot, given up by the solution's own mix
_STREETS = {3: "flop", 4: "turn", 5: "river"}
_UNNAMED = (Draw.TWO_OVERCARDS, Draw.ONE_OVERCARD, Draw.BACKDOOR_STRAIGHT)


class SolvedQuestion(Question):
    def __init__(self, priced: Priced) -> None:
        self.priced, self._hand = priced, priced.hands[0]
        self._labels = [play.label for play in priced.plays]
        self.right_answer, self.stake = self._labels[self._hand.usual], priced.pot
        self.position = Position(Game.POKER, KIND, str(priced), "", "solver")
        self.prompt = f"{priced.story} What do you do?".strip()
        self._cards, self._board = parse_cards(self._hand.cards), parse_cards(priced.board)
        self.scene = PokerScene(self._cards, self._board, facts=priced.facts)
        self.form = ChooseOne(tuple(Choice(p.label, p.label, p.key) for p in priced.plays))
        self.lesson = self._lesson()

    @classmethod
    def from_position(cls, position: Position, stake: float) -> Self:
        return cls(Priced.parse(position.situation))

    def variation(self, rng: Random) -> "SolvedQuestion":
        return SolvedQuestion(self.priced.varied(rng))

    def judge(self, answer: str) -> Verdict:
        """A miss is priced against the solution's own mix, so the solve's error is never yours."""
        if answer not in self._labels:
            raise IllegalActionError(f"{quoted(answer)} is not a play that you have here.")
        hand, chosen = self._hand, self._labels.index(answer)
        solved_ev = sum(s * ev for s, ev in zip(hand.mix, hand.evs, strict=True)) / sum(hand.mix)
        cost = solved_ev - hand.evs[chosen]
        grade, comment = poker_grade(cost / self.stake), ""
        if not self.priced.is_on_path:
            grade, comment = Grade.NOT_GRADED, "The solution hardly plays this line: not graded."
        elif max(hand.evs) - solved_ev > _UNSETTLED * self.stake:
            grade, comment = Grade.NOT_GRADED, "The solve has not settled this hand: not graded."
        elif hand.mix[chosen] >= IN_THE_MIX:
            grade = Grade.RIGHT
            comment = "Any play in the mix is right." * (max(hand.mix) < 1 - IN_THE_MIX)
        elif grade is Grade.RIGHT:
            comment = "Yours is not in the mix, but gives up under 1% of the pot."
        elif self.priced.range_mix[chosen] < IN_THE_MIX:
            comment = "Hardly any hand makes your play here, so its price is rough."
        return Verdict(
            grade,
            cost if grade.is_miss else 0.0,
            answer,
            self.right_answer,
            f"{self._explanation()} {comment}".strip(),
            dict(zip(self._labels, hand.evs, strict=True)),
            f"Against the solution's range and sizes, solved to {self.priced.exploitability:.2g}% "
            f"of the pot. An EV counts from here on. {self.priced.remark}".strip(),
        )

    def _explanation(self) -> str:
        priced, hand = self.priced, self._hand
        drawing = [each for each in draws(self._cards, self._board) if each not in _UNNAMED]
        held = made_hand(self._cards, self._board).name
        held += f", and {listed([with_article(each.label) for each in drawing])}" * bool(drawing)
        text = f"You have {held}: {percent(hand.equity)} equity against their range."
        if priced.call:
            needed = percent(priced.call / (priced.pot + priced.call))
            text += f" On price alone, a call of {number(priced.call)} bb needs {needed}."
        mix = mix_words([f"{label}:" for label in self._labels], hand.mix)
        return f"{text} {self._reason(bool(drawing))} The solution plays {mix}."

    def _reason(self, is_drawing: bool) -> str:
        verb, equity = self.priced.plays[self._hand.usual].verb, self._hand.equity
        is_river = len(self._board) == 5
        is_priced_in = equity * (self.priced.pot + self.priced.call) >= self.priced.call
        if verb in ("bet", "raise"):
            if equity >= 0.6:
                return f"It {verb}s for value: worse hands pay."
            if equity >= 0.4 and not is_drawing:
                return f"It {verb}s thinly" + ("." if is_river else ", and denies them free cards.")
            return f"It {verb}s as a " + ("semi-bluff." if is_drawing else "bluff.")
        if verb == "check":
            if equity >= 0.8:
                return "A strong hand that checks lets them bet, and guards your other checks."
            if equity >= 0.35:
                return "It has showdown value, and a bet would mostly be called by better."
            return "It is behind, and a bluff gains little or nothing here."
        if verb == "call":
            return "That is enough." if is_priced_in else "What it can win later makes up the gap."
        if is_priced_in and not is_river:
            return "But later bets will often drive it off that equity."
        return "That is too close to gain from." if is_priced_in else "That is not enough."

    def _lesson(self) -> Lesson:
        priced, street = self.priced, _STREETS[len(self._board)]
        (key, name), verb = priced.group, priced.plays[self._hand.usual].verb
        role, words = ("facing", " facing a bet") if priced.call else ("free", "")
        return Lesson(
            f"{KIND}/{street}/{role}/{key}/{verb}",
            f"{name.capitalize()} to {verb}{words} on the {street}",
            _HEADS_UP_STREETS * max(priced.group_share, 0.01),
        )
