"""Equity against several ranges, from the equities against each."""

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.cells import HANDS
from trainer.poker.preflop.generator.leaves import made_up_range
from trainer.poker.preflop.generator.luck import Standings, mean_over_boards

MOST_OPPONENTS = 9


def fit_overlap(boards: int, rng: np.random.Generator) -> Floats:
    """Method: on one board the opponents are nearly independent, so a hand beats them all with
    the product of its chances against each. Its mean over boards is fitted by least squares."""
    products, squares = mean_over_boards(lambda table: _one_table(table, rng), boards, rng)
    overlap: Floats = products / np.maximum(squares, 1e-12)
    return overlap


def _one_table(table: Standings, rng: np.random.Generator) -> Floats:
    sums = np.zeros((2, MOST_OPPONENTS + 1, HANDS))
    everyone, each = np.ones(table.dealt.shape), []
    for opponents in range(1, MOST_OPPONENTS + 1):
        width = float(np.exp(rng.uniform(np.log(0.06), np.log(0.7))))
        shares = table.beaten(made_up_range(width, rng, capped=opponents > 1))
        everyone *= shares
        each.append(table.mean(shares))
        apart = np.prod(each, axis=0)
        gap = np.min(each, axis=0) - apart
        sums[:, opponents] = gap * (table.mean(everyone) - apart), gap**2
    return sums
