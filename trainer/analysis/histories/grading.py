"""The user's decisions in an imported hand, judged as at the live table, with more caution."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from trainer.poker.bots.holdings import starting_ranks
from trainer.poker.bots.styles import estimate_style
from trainer.poker.evaluation.call_spot import CallSpot, packed
from trainer.poker.evaluation.call_value import KEPT_BEFORE_FLOP, VARIANTS
from trainer.poker.evaluation.reading import main_rival, read_spot
from trainer.poker.game.hand_record import HandRecord, Move
from trainer.poker.game.narration import YOU
from trainer.poker.game.recorded_turns import own_turns
from trainer.poker.game.table_state import first_state
from trainer.poker.game.turn import Play, Turn
from trainer.poker.opponents.statistics import Counts
from trainer.poker.ranges.hand_range import combo_index
from trainer.questions.poker.advice import answer_to, chart_question
from trainer.questions.poker.table_call import TableCallQuestion
from trainer.questions.question import Question

STRAYS = (0.25, 0.0, 0.45)
"""The share of any two cards in a bettor's range: the estimate, a tight one and a loose one.

Real players turn up far more weak hands than the bots' model expects, short stacks above all.
"""
RAKE = 0.05
_SHORT_STACK = 20  # big blinds
_ORDINARY, _ORDINARY_EQUITY = 0.2, 0.58
"""Outside that top share of hands, the low end of the likely equity is never above this."""


class Missed(NamedTuple):
    step: int  # the number of actions before it
    question: Question
    answer: str


def names_in(record: HandRecord) -> list[str]:
    """A seat with no name goes by its position."""
    position, players = first_state(record).position, enumerate(record.players)
    return [YOU if n == record.hero else each.name or position(n) for n, each in players]


def strays_of(record: HandRecord, player: int, counts: Counts) -> list[float]:
    """Someone who seldom raises strays less, unless a short stack forces them to."""
    seen, unseen = (estimate_style(each, len(record.players)) for each in (counts, Counts()))
    is_short = record.players[player].stack <= _SHORT_STACK * record.stakes.big_blind
    return [round(each * (1 if is_short else min(seen.pfr / unseen.pfr, 1)), 2) for each in STRAYS]


def read_real_spot(
    record: HandRecord, turn: Turn, names: Sequence[str], counts: Sequence[Counts]
) -> CallSpot:
    spot, rival = read_spot(turn, names, counts), main_rival(turn)
    strays = strays_of(record, rival, counts[rival])
    first, *others = spot.rivals
    ranges = [first.weights(variant) for variant in range(VARIANTS)]
    widened = tuple(
        packed((1 - stray) * weights + stray * weights.mean())
        for stray, weights in zip(strays, ranges, strict=True)
    )
    return replace(
        spot,
        rivals=(replace(first, ranges=widened), *others),
        stray=strays[0],
        rake=RAKE if record.stakes.currency else 0.0,
        in_tournament=bool(record.tournament),
    )


def misses_in(record: HandRecord, known: Callable[[], Sequence[Counts]]) -> Iterator[Missed]:
    """Those that a replay shows, without pricing what cannot be one."""
    read = partial(read_real_spot, record)
    for turn, play in own_turns(record):
        question = chart_question(turn) or (
            TableCallQuestion(read(turn, names_in(record), known()))
            if _needs_a_price(turn, play)
            else None
        )
        if question:
            answer = answer_to(question, turn, play)
            if question.judge(answer).grade.is_miss:
                yield Missed(len(turn.state.actions), question, answer)


def _needs_a_price(turn: Turn, play: Play) -> bool:
    state = turn.state
    is_raised = any(action.move.is_aggressive for action in state.moves(state.street))
    if not turn.to_call or not is_raised or play.move.is_aggressive:
        return False
    if state.board or play.move is Move.CALL:
        return True
    # Most decisions are folds of ordinary hands to a raise, with far too little equity to call.
    rivals, call = state.rivals(turn.player), turn.to_call
    level = state.bet_to_match(turn.player)
    goes_on = call < state.stacks[turn.player] and any(
        state.stacks[rival] + state.bets[rival] > level for rival in rivals
    )
    best_case = _ORDINARY_EQUITY * (KEPT_BEFORE_FLOP if goes_on else 1)
    is_ordinary = starting_ranks()[combo_index(turn.cards)] > _ORDINARY
    return not is_ordinary or best_case * (state.pot_for(turn.player) + call) > call
