"""Pays the one-off costs ahead of time. The window runs this in the background."""


def warm_up() -> None:
    """Build the evaluator's tables, then compile or load the two kernels of range equity.

    Known hands, outs and the audit need no kernel, so they can be used while this runs.
    """
    import numpy as np

    from trainer.core.cards import parse_cards
    from trainer.poker.equity.calculator import range_equity
    from trainer.poker.equity.showdown import hand_equity
    from trainer.poker.ranges.hand_range import Range

    hand_equity([parse_cards("AsKs"), parse_cards("QdQc")])
    for players in (2, 3):
        range_equity(
            [Range(1)] * players,
            parse_cards("Qh7h2c9s"),
            rng=np.random.default_rng(0),
            samples=1000,
        )
