"""The one way to price a hold'em decision. Importing this imports numba."""

from collections.abc import Mapping
from dataclasses import replace

from trainer.core.cards import parse_cards
from trainer.core.tasks import Progress
from trainer.poker.evaluation.heads_up.line import follow, street_starts
from trainer.poker.evaluation.heads_up.pricing import HandPricing
from trainer.poker.evaluation.heads_up.street import Work
from trainer.poker.evaluation.model import multiway
from trainer.poker.evaluation.model.exploit import exploit_answer
from trainer.poker.evaluation.model.narrowing import ranges_at
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.preflop_source import entered_ranges, flop_ranges, price_before_flop
from trainer.poker.evaluation.result import Evaluation, OpponentRange, PricedPlay
from trainer.poker.game.action_text import parse_turn
from trainer.poker.game.hand_record import Street
from trainer.poker.game.rake import Rake
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Play
from trainer.poker.preflop.solving import turns
from trainer.poker.ranges.hand_range import Range


def _carry_on(share: float) -> None:
    """The progress that never cancels."""


def evaluate(
    point: DecisionPoint,
    played: Play | None = None,
    progress: Progress = _carry_on,
    *,
    threads: int | None = None,
    prices_only: bool = False,
    effort: float = 1.0,
) -> Evaluation:
    """With `played`, that exact size is one more option, and the others stay as they are.
    So is a fold with nothing to call, which real sites allow.

    `progress` cancels by raising. The answer does not depend on the threads, or on earlier calls.
    `prices_only` gives the same prices, but may leave out the ranges and the exploit.
    An `effort` below 1 shortens a heads-up solve. Its prices are then too rough to teach from.
    """
    if point.source:
        return point.source.price(point.turn)
    if played and point.turn.is_free_fold(played):
        offered = evaluate(point, None, progress, threads=threads, prices_only=prices_only)
        fold = PricedPlay(played, "f", min(0.0, offered.best.ev), 0.0)  # never best, even by noise
        return replace(offered, options=(fold, *offered.options))
    if played:
        point.turn.require(played)
    evaluation = _sound_prices(point, played, progress, threads, effort)
    if prices_only:
        return evaluation
    if not point.turn.state.board:
        evaluation = replace(evaluation, ranges=entered_ranges(point.turn, point.rake))
    if not point.counts:
        return evaluation
    offered = evaluation
    if played and played.to:
        offered = _sound_prices(point, None, progress, threads, effort)
    return replace(evaluation, exploit=exploit_answer(point, offered))


def _sound_prices(
    point: DecisionPoint,
    played: Play | None,
    progress: Progress,
    threads: int | None,
    effort: float,
) -> Evaluation:
    turn = point.turn
    if not turn.state.board:
        return price_before_flop(turn, point.rake, played)
    if not street_starts(turn.state):
        return multiway.price_multiway(point, played, progress)
    work = Work(progress, threads, effort)
    return HandPricing(turn, follow(turn, point.rake, _heads_up_ranges, work), work).evaluation(
        played
    )


def street_ranges(point: DecisionPoint, progress: Progress = _carry_on) -> dict[int, Range]:
    """By player: the ranges with which this street began. Empty unless it began heads-up."""
    state = point.turn.state
    if not street_starts(state):
        return {}
    place = follow(point.turn, point.rake, _heads_up_ranges, Work(progress, None))
    return dict(zip(state.live, place.street.cards.spot.ranges, strict=True))


def warm_up() -> None:
    """Compile every source's kernels, or load them."""
    turns.warm_up()
    evaluate(DecisionPoint(parse_turn("c x / Qh7h2c a", parse_cards("AsKs"), (1.5, 1.5))))
    multiway.warm_up()


def _heads_up_ranges(start: TableState, rake: Rake) -> Mapping[int, OpponentRange]:
    """At the start of the first street that has two players."""
    return flop_ranges(start, rake) if start.street is Street.FLOP else ranges_at(start, rake)
