"""Equity for hands and ranges: exact when that is quick, otherwise sampled."""

from collections.abc import Sequence

import numpy as np

from trainer.core.cards import Card
from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.poker.equity.exact import EquityTable, Progress, exact_method
from trainer.poker.equity.showdown import Equity
from trainer.poker.hands.table_cards import require_table
from trainer.poker.ranges.deals import live_ranges, require_enough_cards
from trainer.poker.ranges.hand_range import Range

EXACT_SECONDS = 5.0
SAMPLES = 300_000
MIN_SAMPLES, MAX_SAMPLES = 1_000, 100_000_000


def _unwatched(done: float) -> None:
    """The progress report that nobody asked for."""


def range_equity(
    ranges: Sequence[Range],
    board: Sequence[Card] = (),
    dead: Sequence[Card] = (),
    *,
    rng: np.random.Generator,
    progress: Progress | None = None,
    exact_seconds: float = EXACT_SECONDS,
    samples: int = SAMPLES,
) -> Equity:
    """Each deal with no card used twice counts by the product of its hands' weights.

    `progress` is called often with the share done, and cancels by raising.
    """
    if not MIN_SAMPLES <= samples <= MAX_SAMPLES:
        raise ImpossibleInputError(
            _("Samples must be between {min_samples:,} and {max_samples:,}.").format(
                min_samples=MIN_SAMPLES, max_samples=MAX_SAMPLES
            )
        )
    table, progress = _set_table(ranges, board, dead), progress or _unwatched
    if method := exact_method(table, exact_seconds):
        result = Equity.from_tally(method(progress))
    else:
        from trainer.poker.equity.sampled import sample_equity

        result = sample_equity(table, samples, rng, progress)
    progress(1.0)
    return result


def _set_table(ranges: Sequence[Range], board: Sequence[Card], dead: Sequence[Card]) -> EquityTable:
    require_table(len(ranges), board, dead)
    live = live_ranges(ranges, [*board, *dead])
    require_enough_cards(live)
    return EquityTable(live, board, dead)


def next_card_equity(
    ranges: Sequence[Range],
    board: Sequence[Card],
    dead: Sequence[Card] = (),
    *,
    rng: np.random.Generator,
    progress: Progress | None = None,
) -> dict[Card, Equity]:
    """Equity after each card that can come next. Each gets less time and fewer samples."""
    table, report = _set_table(ranges, board, dead), progress or _unwatched
    if len(board) not in (3, 4):
        raise ImpossibleInputError(_("A next card needs a flop or a turn on the board."))
    deck, results, refusals = table.deck, {}, []
    for done, card in enumerate(deck):
        report(done / len(deck))
        try:
            results[card] = range_equity(
                table.ranges,
                [*board, card],
                dead,
                rng=rng,
                exact_seconds=EXACT_SECONDS / len(deck),
                samples=SAMPLES // 15,
            )
        except ImpossibleInputError as refusal:  # every deal has this card in somebody's hand
            refusals.append(refusal)
    if not results:
        raise refusals[0]
    report(1.0)
    return results
