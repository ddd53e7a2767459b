"""Grades the user's decisions in stored hands. It needs no database, so any process can do it."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from trainer.learning.decision import IMPORT, Decision, Timing
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Evaluation
from trainer.poker.game.hand_record import HandRecord, Move
from trainer.poker.game.recorded_turns import (
    Unpriced,
    rake_of,
    recorded_turns,
    ungraded_for,
    unsound_for,
)
from trainer.poker.game.turn import Play, Turn
from trainer.poker.histories.record_text import parse_record
from trainer.poker.opponents.marks import mark_hand
from trainer.poker.opponents.statistics import Counts
from trainer.questions.poker.play import HoldemQuestion
from trainer.questions.poker.play_lessons import FREE_FOLD_LEAK, leak_key, lesson_of
from trainer.questions.question import judged
from trainer.store.hands.grade_rows import GRADES, LeakKey, PlayKind

_KINDS = {move: PlayKind[move.name] for move in Move if move.is_decision}


class HandToGrade(NamedTuple):
    id: int
    text: str  # the record's
    known: Sequence[Counts] = ()  # of each player, from earlier hands


class GradedPlay(NamedTuple):
    """The fields of a stored row, but with the leak's own keys."""

    hand: int
    chances: int = 0
    cost: float = 0.0
    folds: float = 0.0
    calls: float = 0.0
    raises: float = 0.0
    step: int = 0
    street: int = 0
    grade: int = 0
    unpriced: int = 0
    played: int = PlayKind.NONE
    best: int = PlayKind.NONE
    leak: LeakKey | None = None


def point_in(record: HandRecord, turn: Turn, known: Sequence[Counts]) -> DecisionPoint:
    return DecisionPoint(turn, rake_of(record), bool(record.tournament), tuple(known))


def grade_hands(hands: Sequence[HandToGrade], *, after_flop: bool) -> list[GradedPlay]:
    """The decisions before the flop, or those after it. Each hand gets at least one row."""
    graded = []
    for hand in hands:
        graded += list(_graded(hand, after_flop)) or [GradedPlay(hand.id, street=after_flop)]
    return graded


def _graded(hand: HandToGrade, after_flop: bool) -> Iterator[GradedPlay]:
    record, marks = parse_record(hand.text), 0
    hero, ungraded = record.hero or 0, ungraded_for(record)
    if not after_flop and record.board:
        record = replace(record, actions=tuple(each for each in record.actions if not each.street))
    for turn, play in recorded_turns(record, hero):
        step, street = len(turn.state.actions), turn.state.street
        so_far = mark_hand(replace(record, actions=record.actions[: step + 1]))[hero][0]
        chances, marks = so_far & ~marks, so_far
        if after_flop and not street:
            continue
        row = GradedPlay(hand.id, chances, step=step, street=street, played=_kind(turn, play))
        if unpriced := ungraded or unsound_for(turn, play):
            yield row._replace(unpriced=unpriced)
        else:
            yield _priced(row, point_in(record, turn, hand.known), play)


def _priced(row: GradedPlay, point: DecisionPoint, play: Play) -> GradedPlay:
    from trainer.poker.evaluation.evaluate import evaluate

    try:
        evaluation = evaluate(point, play, threads=1, prices_only=True)
    except Exception:  # one hand that trips the engine must not hold up all those after it
        logging.exception("This decision could not be priced: %s", point.text)
        return row._replace(unpriced=Unpriced.FAILED)
    cost, options = evaluation.cost(play), evaluation.options
    return row._replace(
        cost=cost,
        folds=sum(each.frequency for each in options if each.play.move is Move.FOLD),
        calls=sum(each.frequency for each in options if each.play.move is Move.CALL),
        raises=sum(each.frequency for each in options if each.play.move.is_aggressive),
        leak=_leak(point, evaluation, play) if cost else None,
        grade=GRADES.index(evaluation.grade(play)),
        best=_kind(point.turn, evaluation.best.play),
    )


def _leak(point: DecisionPoint, evaluation: Evaluation, play: Play) -> LeakKey:
    lesson = lesson_of(point, evaluation)
    if point.turn.is_free_fold(play):
        return LeakKey(FREE_FOLD_LEAK, lesson.key)
    return LeakKey(leak_key(lesson, evaluation.option(play).id), lesson.key)


def _kind(turn: Turn, play: Play) -> PlayKind:
    is_all_in = play.move.is_aggressive and play.to == turn.most_raise
    return PlayKind.ALL_IN if is_all_in else _KINDS[play.move]


def _spot_at(hand: HandToGrade, step: int) -> tuple[DecisionPoint, Play]:
    """The decision after that many actions, and the play that was made."""
    record = parse_record(hand.text)
    turns = recorded_turns(record, record.hero or 0)
    turn, play = next(each for each in turns if len(each[0].state.actions) == step)
    return point_in(record, turn, hand.known), play


def question_at(hand: HandToGrade, step: int) -> HoldemQuestion:
    """With the usual sizes only, since the one that was played would stand out."""
    return HoldemQuestion.priced(_spot_at(hand, step)[0])


def decision_at(hand: HandToGrade, step: int, now: datetime) -> Decision:
    point, play = _spot_at(hand, step)
    question = HoldemQuestion.priced(point, play)
    return judged(question, question.answer_of(play), IMPORT, Timing(now)).decision
