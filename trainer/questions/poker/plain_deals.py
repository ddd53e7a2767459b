"""Deals hold'em decisions that a lesson's chart or rule of thumb answers, and the coach prices.

A line is betting as the command line writes it. A bare `r` is the chart's raise, `b50` is a bet
of half the pot, and `/` deals the next street.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from random import Random

import numpy as np

from trainer.core.cards import ACE, DECK, Card, cards_text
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
from trainer.poker.ranges.hand_range import CELLS, COMBOS, Cell
from trainer.questions.poker.play import HoldemQuestion
from trainer.questions.poker.play_lessons import subject_of
from trainer.questions.question import ChooseOne

MOVES = {"fold": "f", "check": "x", "call": "c", "raise": "r"}
"""How the id of a play begins, by the word for it in a lesson's data."""
_HELD = 0.3
_BOARDS, _PATIENCE, _HANDS = 20, 4, 12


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


def usual_moves(prices: PreflopPrices) -> dict[Cell, str]:
    """For each starting hand that reaches this point."""
    shares = move_shares(prices)
    return {
        cell: max(shares, key=lambda move: shares[move][place])
        for place, cell in enumerate(CELLS)
        if prices.own_range[place] > _HELD
    }


@cache
def plain_hands(line: str) -> dict[str, list[Cell]]:
    """For each move, the hands that are played so, as all those next to them on the chart are.

    The rough shape of a range is enough to answer these. Its edges are left to the drills.
    """
    usual = usual_moves(line_prices(line))
    found = defaultdict(list)
    for cell, move in usual.items():
        if all(usual[other] == move for other in usual if _are_neighbours(cell, other)):
            found[move].append(cell)
    return dict(found)


def _are_neighbours(one: Cell, other: Cell) -> bool:
    is_pair, gap = one.high == one.low, abs(one.high - other.high) + abs(one.low - other.low)
    is_alike = one.suited == other.suited and is_pair == (other.high == other.low)
    return is_alike and gap == 1 + is_pair


def chart_question(line: str, move: str, rng: Random) -> HoldemQuestion:
    turn, cells = turn_after(line), rng.choices(plain_hands(line)[move], k=_HANDS)
    questions = (_priced(turn, COMBOS[rng.choice(cell.combos)]) for cell in cells)
    first = next(questions)
    return next((each for each in chain([first], questions) if _margin(each, move)), first)


def board_question(line: str, holding: str, move: str, boards: int, rng: Random) -> HoldemQuestion:
    """`boards` seeds the boards, so that several questions can share one, and with it one solve."""
    agreed = None
    for tried, board in enumerate(_boards(Random(boards)), 1):
        agreed = telling_question(turn_after(line, board), holding, move, rng) or agreed
        # On some boards every play is close enough.
        if agreed and (_margin(agreed, move) or tried >= _PATIENCE):
            return agreed
    raise ImpossibleInputError(_("No hand was found for this lesson. Try it again."))


def telling_question(turn: Turn, holding: str, move: str, rng: Random) -> HoldemQuestion | None:
    """Of some hands of that strength for which the coach advises that move, the clearest."""
    weights = preflop_ranges(turn.state, NO_RAKE)[turn.player]
    held = [
        hand
        for hand, weight in zip(COMBOS, weights, strict=True)
        if weight > _HELD and set(turn.state.board).isdisjoint(hand)
    ]
    fitting = (hand for hand in rng.sample(held, len(held)) if _holds(turn, hand, holding))
    questions = [_priced(turn, hand) for hand in islice(fitting, _HANDS)]
    agreed = [each for each in questions if each.right_answer.startswith(MOVES[move])]
    return max(agreed, key=lambda each: _margin(each, move), default=None)


def _holds(turn: Turn, hand: tuple[Card, ...], holding: str) -> bool:
    return subject_of(replace(turn, cards=hand)) == holding


def _boards(rng: Random) -> Iterator[tuple[Card, ...]]:
    """Plain ones, where a hand's name says most about its strength."""
    board: tuple[Card, ...] = ()
    for tried in range(_BOARDS):
        kept = board[:3] if tried % _PATIENCE else ()  # a new flop costs a long solve
        others = [card for card in DECK if card not in kept]
        while not _is_plain(board := (*kept, *rng.sample(others, 5 - len(kept)))):
            pass
        yield board


def _is_plain(board: tuple[Card, ...]) -> bool:
    """No pair, no three of a suit, and no four cards to a straight."""
    ranks, suits = {card.rank for card in board}, [card.suit for card in board]
    with_low_ace = ranks | ({1} if ACE in ranks else set())
    in_a_row = max(len(with_low_ace.intersection(range(low, low + 5))) for low in range(1, 11))
    return len(ranks) == 5 and max(map(suits.count, suits)) < 3 and in_a_row < 4


def _margin(question: HoldemQuestion, move: str) -> float:
    """What the other choices cost together, or 0 if the coach advises another move."""
    assert isinstance(question.form, ChooseOne)
    costs = (question.evaluation.cost(choice.answer) for choice in question.form.choices)
    return sum(costs) if question.right_answer.startswith(MOVES[move]) else 0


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
