"""Deals hold'em decisions that a lesson's chart or rule of thumb answers, and the coach prices.

A line is betting as the command line writes it. A bare `r` is the chart's raise, `b50` is a bet
of half the pot, and `/` deals the next street.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from trainer.core.cards import DECK, Card, cards_text
from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.action_text import parse_turn, play_text
from trainer.poker.game.rake import NO_RAKE, Rake
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import PreflopMove
from trainer.poker.preflop.pricing import (
    PreflopPrices,
    preflop_plays,
    preflop_ranges,
    price_preflop,
)
from trainer.poker.ranges.hand_range import CELLS, COMBOS
from trainer.questions.poker.play import HoldemQuestion
from trainer.questions.poker.play_lessons import subject_of
from trainer.questions.question import ChooseOne

MOVES = {"fold": "f", "check": "x", "call": "c", "raise": "r"}
"""How the id of a play begins, by the word for it in a lesson's data."""
_ALWAYS, _HELD = 0.9, 0.3
_BOARDS, _HANDS = 8, 25


def turn_after(line: str, board: tuple[Card, ...] = ()) -> Turn:
    words: list[str] = []
    streets = iter((board[:3], board[3:4], board[4:]))
    for word in line.split():
        if word == "/":
            word = f"/ {cards_text(next(streets))}"
        elif word == "r":
            turn = parse_turn(" ".join(words))
            word = play_text(turn, preflop_plays(turn)[PreflopMove(word)])
        elif word.startswith("b"):
            turn = parse_turn(" ".join(words))
            word = play_text(turn, Play(turn.aggressive, turn.pot_sized(int(word[1:]) / 100)))
        words.append(word)
    return parse_turn(" ".join(words))


def line_prices(line: str, rake: Rake = NO_RAKE) -> PreflopPrices:
    turn = turn_after(line)
    return price_preflop(turn.state, turn.player, rake)


def move_shares(prices: PreflopPrices) -> dict[str, Floats]:
    """How often each starting hand makes each move, whatever the size of a raise."""
    shares: dict[str, Floats] = {}
    for option in prices.options:
        move = "raise" if option.play.move.is_aggressive else option.play.move.value
        shares[move] = shares.get(move, np.zeros(len(CELLS))) + option.frequencies
    return shares


def chart_hands(line: str) -> dict[str, list[int]]:
    """For each move, the cells that the chart always plays that way."""
    prices = line_prices(line)
    found = {
        move: np.flatnonzero((shares >= _ALWAYS) & (prices.own_range > _HELD)).tolist()
        for move, shares in move_shares(prices).items()
    }
    return {move: cells for move, cells in found.items() if cells}


def chart_question(line: str, move: str, rng: Random) -> HoldemQuestion:
    turn, cells = turn_after(line), chart_hands(line)[move]
    hands = [COMBOS[rng.choice(CELLS[cell].combos)] for cell in rng.choices(cells, k=_HANDS)]
    return _clearest(turn, hands, move) or _priced(turn, hands[0])


def board_question(line: str, holding: str, move: str, boards: int, rng: Random) -> HoldemQuestion:
    """A hand of that strength, for which the coach agrees with that move.

    `boards` seeds the boards, so that several questions can share one, and with it one solve.
    """
    for board in _boards(Random(boards)):
        turn = turn_after(line, board)
        weights = preflop_ranges(turn.state, NO_RAKE)[turn.player]
        held = [
            hand
            for hand, weight in zip(COMBOS, weights, strict=True)
            if weight > _HELD and set(board).isdisjoint(hand)
        ]
        fitting = [h for h in rng.sample(held, len(held)) if _holds(turn, h, holding)][:_HANDS]
        if question := _clearest(turn, fitting, move):
            return question
    raise ImpossibleInputError(_("No hand was found for this lesson. Try it again."))


def _holds(turn: Turn, hand: tuple[Card, ...], holding: str) -> bool:
    return subject_of(replace(turn, cards=hand)) == holding


def _boards(rng: Random) -> Iterator[tuple[Card, ...]]:
    """With no pair and no three of a suit, where a hand's name says most about its strength."""
    for _board in range(_BOARDS):
        while True:
            board = tuple(rng.sample(DECK, 5))
            suits = [card.suit for card in board]
            if len({card.rank for card in board}) == 5 and max(map(suits.count, suits)) < 3:
                break
        yield board


def _clearest(turn: Turn, hands: Sequence[tuple[Card, ...]], move: str) -> HoldemQuestion | None:
    """The first for which the move is right and another is wrong, or else the first right one."""
    agreed = None
    for hand in hands:
        question = _priced(turn, hand)
        assert isinstance(question.form, ChooseOne)
        costs = {c.answer[0]: question.evaluation.cost(c.answer) for c in question.form.choices}
        if costs.get(MOVES[move]) == 0:
            if any(costs.values()):
                return question
            agreed = agreed or question
    return agreed


def _priced(turn: Turn, hand: tuple[Card, ...]) -> HoldemQuestion:
    """It offers one size of bet, the best, since these lessons do not teach sizes."""
    question = HoldemQuestion.priced(DecisionPoint(replace(turn, cards=hand)))
    assert isinstance(question.form, ChooseOne)
    evs = {option.id: option.ev for option in question.evaluation.options}
    sizes = [choice for choice in question.form.choices if choice.answer.startswith("r")]
    best = max(
        sizes, key=lambda c: (c.answer == question.right_answer, evs[c.answer]), default=None
    )
    offered = [
        replace(choice, key="R") if choice is best else choice
        for choice in question.form.choices
        if choice is best or choice.answer in ("f", "x", "c", question.right_answer)
    ]
    question.form = ChooseOne(tuple(offered))
    return question
