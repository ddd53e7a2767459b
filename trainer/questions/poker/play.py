"""The hold'em question: any decision in a hand, priced by `evaluate`."""

from dataclasses import replace
from random import Random
from typing import Self

from trainer.core.cards import Card, Suit
from trainer.core.formatting import big_blinds, listed, percent, sentences
from trainer.core.words import _, pgettext
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Basis, Evaluation
from trainer.poker.game.action_text import parse_play, play_text
from trainer.poker.game.hand_record import Move
from trainer.poker.game.narration import YOU, action_words, hand_on_board, play_label, story
from trainer.poker.game.positions import position_phrase
from trainer.poker.game.situations import stack_after_call
from trainer.poker.game.table_state import history
from trainer.poker.game.turn import Play, Turn
from trainer.poker.ranges.hand_range import COMBOS, cell_of
from trainer.questions.poker.play_lessons import KIND, lesson_of, lesson_title, subject_of
from trainer.questions.poker.reasons import assumptions, explain
from trainer.questions.question import Choice, ChooseOne, PokerScene, Question, Verdict

_KEYS = {"f": "F", "x": "C", "c": "C", "a": "A"}
_NEAR_HANDS, _VARIATION_TRIES = 14, 6


def play_ref(point: DecisionPoint) -> QuestionRef:
    return QuestionRef(Game.POKER, KIND, point.text)


def verdict_on(evaluation: Evaluation, play: Play | str, why: str, note: str = "") -> Verdict:
    """Every hold'em play that has an EV gets its grade here. `play` may be an option's id."""
    evs = {each.id: each.ev for each in evaluation.options}
    return Verdict(
        evaluation.grade(play), evaluation.cost(play), evaluation.advised.id, why, evs, note
    )


def evaluated(point: DecisionPoint, played: Play | None = None) -> Evaluation:
    """Loads and runs the engine, so it belongs in the background."""
    from trainer.poker.evaluation.evaluate import evaluate

    return evaluate(point, played)


class HoldemQuestion(Question):
    """An answer is a play's id: `f`, `x`, `c`, `r7.5` or `a`."""

    def __init__(self, point: DecisionPoint, evaluation: Evaluation) -> None:
        self.point, self.evaluation, self.turn = point, evaluation, point.turn
        self.ref, self.lesson = play_ref(point), lesson_of(point, evaluation)
        self.stake, self.right_answer = evaluation.facts.pot, evaluation.advised.id
        self.prompt, self.scene = _prompt(point, evaluation.basis), _scene(point)
        sizes = iter("123456789")
        self.form = ChooseOne(
            tuple(
                Choice(each.id, self.label(each.id), _KEYS.get(each.id) or next(sizes, ""))
                for each in evaluation.options
            )
        )

    @classmethod
    def priced(cls, point: DecisionPoint, played: Play | None = None) -> Self:
        """Runs the engine, so it belongs in the background."""
        return cls(point, evaluated(point, played))

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        return cls.priced(DecisionPoint.parse(ref.situation))

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        return lesson_title(lesson)

    @classmethod
    def summary_of(cls, ref: QuestionRef) -> str:
        return _summary(DecisionPoint.parse(ref.situation).turn)

    def label(self, answer: str) -> str:
        return play_label(self.turn, self.play_of(answer))

    def play_of(self, answer: str) -> Play:
        priced = (each.play for each in self.evaluation.options if each.id == answer)
        return next(priced, None) or parse_play(self.turn, answer)

    def answer_of(self, play: Play) -> str:
        return play_text(self.turn, play)

    def can_judge(self, answer: str) -> bool:
        return self.play_of(answer) in (each.play for each in self.evaluation.options)

    def able_to_judge(self, answer: str) -> Self:
        return self if self.can_judge(answer) else self.priced(self.point, self.play_of(answer))

    def judge(self, answer: str) -> Verdict:
        point, evaluation, play = self.point, self.evaluation, self.play_of(answer)
        why = explain(point, evaluation, play)
        return verdict_on(evaluation, play, why, assumptions(point, evaluation))

    def variation(self, rng: Random) -> "HoldemQuestion":
        """The same betting in other suits, with a like hand that makes the same plays wrong."""
        turn = _in_other_suits(self.turn, rng)
        for cards in _like_hands(turn, rng):
            varied = self.priced(replace(self.point, turn=replace(turn, cards=cards)))
            if varied.lesson == self.lesson and varied._right_moves() <= self._right_moves():
                return varied
        renamed = self.priced(replace(self.point, turn=turn))
        return renamed if renamed.lesson == self.lesson else self

    def _right_moves(self) -> set[Move]:
        evaluation = self.evaluation
        return {each.play.move for each in evaluation.options if not evaluation.cost(each.id)}


def _summary(turn: Turn) -> str:
    """Such as `A♥ K♥ on K♠ 7♥ 2♦ · BB · BTN bets 2`."""
    state = turn.state
    steps = [
        (before, action)
        for before, action in history(state)
        if action in state.moves(state.street) and action.move is not Move.FOLD
    ]
    bets = [step for step in steps if step[1].move.is_aggressive]
    faced = [action_words(*step, state.position(step[1].player)) for step in bets or steps]
    held = hand_on_board(turn.cards, state.board)
    return " · ".join([held, state.position(turn.player), *faced[-1:]])


def _prompt(point: DecisionPoint, basis: Basis) -> str:
    state, player = point.turn.state, point.turn.player
    names = [YOU if each == player else state.position(each) for each in range(len(state.stacks))]
    seated = _("You are {place}, with {players} players dealt in.").format(
        place=position_phrase(state.position(player)), players=len(names)
    )
    betting = _("Nobody has entered the pot.") if state.is_unopened else story(state, names)
    seen = [
        f"{names[rival]} {percent(counts.vpip.share)}"
        for rival, counts in enumerate(point.counts)
        if counts and counts.opportunities and basis is Basis.MODEL and state.board
    ]
    known = (
        _("The share of hands that each has played: {seen}.").format(seen=listed(seen))
        if seen
        else ""
    )
    return sentences(seated, betting, known, _("What do you do?"))


def _scene(point: DecisionPoint) -> PokerScene:
    turn, state = point.turn, point.turn.state
    behind = stack_after_call(turn) / state.big_blind
    facts = [
        (_("Position"), state.position(turn.player)),
        (_("Pot"), big_blinds(state.pot_for(turn.player) / state.big_blind)),
    ]
    if turn.to_call:
        facts.append((_("To call"), big_blinds(turn.to_call / state.big_blind)))
    facts.append(
        (_("Left to bet"), big_blinds(behind) if behind else pgettext("left to bet", "Nothing"))
    )
    if len(state.live) > 2:
        facts.append((_("Still in"), str(len(state.live))))
    if point.is_tournament:
        facts.append((_("Tournament"), _("In chips")))
    elif point.rake.share:
        facts.append((_("Rake"), percent(point.rake.share)))
    return PokerScene(turn.cards, state.board, facts=tuple(facts))


def _in_other_suits(turn: Turn, rng: Random) -> Turn:
    suits = rng.sample(list(Suit), len(Suit))
    cards, board = (
        [Card(card.rank, suits[card.suit]) for card in each]
        for each in (turn.cards, turn.state.board)
    )
    state = replace(turn.state, board=tuple(board))
    return replace(turn, state=state, cards=tuple(sorted(cards, reverse=True)))


def _like_hands(turn: Turn, rng: Random) -> list[tuple[Card, ...]]:
    """A few of the nearest other hands of the same kind, one for each starting hand."""
    own, subject, board = cell_of(turn.cards), subject_of(turn), set(turn.state.board)

    def distance(hand: tuple[Card, ...]) -> int:
        cell = cell_of(hand)
        shape = (cell.suited != own.suited) + ((cell.high == cell.low) != (own.high == own.low))
        return abs(cell.high - own.high) + abs(cell.low - own.low) + 4 * shape

    near = {}
    for hand in sorted(rng.sample(COMBOS, len(COMBOS)), key=distance):
        is_new = cell_of(hand) != own and cell_of(hand) not in near and board.isdisjoint(hand)
        if is_new and subject_of(replace(turn, cards=hand)) == subject:
            near[cell_of(hand)] = hand
        if len(near) == _NEAR_HANDS:
            break
    return rng.sample(list(near.values()), min(len(near), _VARIATION_TRIES))
