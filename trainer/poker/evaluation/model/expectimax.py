"""What one hand earns from each play, against opponents whose play is known."""

from collections.abc import Collection, Mapping

import numpy as np

from trainer.core.jit import kernel
from trainer.poker.evaluation.model.endings import Endings, add_winnings
from trainer.poker.evaluation.model.matchups import MEETS, PAID, WINS, Matchups, Singles
from trainer.poker.evaluation.model.round_tree import RoundTree
from trainer.poker.hands.evaluator import Floats, Integers


class Expectimax:
    """For the player who acts at the root. Their later plays are the best against each range that
    they could be facing, never against the hand that is really held."""

    def __init__(
        self,
        tree: RoundTree,
        ends: Endings,
        matchups: Matchups,
        ranges: Mapping[int, Floats],
        groups: Integers,
        chances: Singles,
    ) -> None:
        """`ranges` are the opponents'. `groups` gives each combination's column in `chances`,
        whose rows are the nodes that the plays lead to."""
        self.tree, self.player = tree, int(tree.shape[0, 0])
        self.ranges, self._groups, self._chances = ranges, groups, chances
        self._bands = matchups.bands
        nodes, players = tree.spent.shape
        rows = np.zeros((players, MEETS + 1, chances.shape[1]))
        for player, weights in ranges.items():
            for row, by_hand in enumerate(matchups.rows[:, :, 0].T):
                rows[player, row] = np.bincount(groups, weights * by_hand, chances.shape[1])
        self._seen = np.zeros((nodes + players, MEETS + 1, 1), np.float32)
        self.likelihood: Floats = np.ones(nodes)
        """By node: the chance that the opponents play their part of the line."""
        _meet_ranges(tree.shape, tree.latest, rows, chances, self._seen, self.likelihood)
        values = np.zeros((nodes, players, 1), np.float32)
        seen, bands, likelihood = self._seen, self._bands, self.likelihood
        _back_up(tree.shape, tree.latest, tree.live, ends, bands, seen, likelihood, values)
        self.evs: list[float] = values[tree.children(0), self.player, 0].tolist()
        """Of the plays at the root, in big blinds."""

    def chances(self, node: int) -> Floats:
        """Of the play that leads to the node, for each combination."""
        return np.array(self._chances[node, self._groups], np.float64)

    def equity(self, node: int, among: Collection[int] = ()) -> float:
        """Against everyone who has cards there, or only those `among` them."""
        rivals = [each for each in among or self.ranges if self.tree.live[node] >> each & 1]
        wins = self._seen[self.tree.latest[node, rivals], WINS:PAID].prod(axis=0)
        return min(float((self._bands * wins).sum()), 1.0)


@kernel
def _meet_ranges(
    shape: Integers,
    latest: Integers,
    rows: Floats,
    chances: Singles,
    seen: Singles,
    likelihood: Floats,
) -> None:
    """Method: Bayes' rule down the tree. Each play multiplies its player's range by its chances."""
    nodes, groups = chances.shape
    reach, sums = np.ones((len(seen), groups)), np.zeros((len(seen), MEETS + 1))
    owners = np.arange(len(seen)) - nodes
    for node in range(nodes):
        actor = shape[node, 0]
        for child in range(shape[node, 1], shape[node, 1] + shape[node, 2]):
            owners[child] = actor
            for group in range(groups):
                reach[child, group] = reach[latest[node, actor], group] * chances[child, group]
    for at in range(1, len(seen)):
        for row in range(MEETS + 1):
            total = 0.0
            for group in range(groups):
                total += reach[at, group] * rows[owners[at], row, group]
            sums[at, row] = total
        for row in range(MEETS):
            seen[at, row, 0] = sums[at, row] / (sums[at, MEETS] + 1e-300)
    for node in range(nodes):
        actor = shape[node, 0]
        for child in range(shape[node, 1], shape[node, 1] + shape[node, 2]):
            share = sums[child, MEETS] / (sums[latest[node, actor], MEETS] + 1e-300)
            likelihood[child] = likelihood[node] * (1.0 if actor == shape[0, 0] else share)


@kernel
def _back_up(
    shape: Integers,
    latest: Integers,
    live: Integers,
    ends: Endings,
    bands: Singles,
    seen: Singles,
    likelihood: Floats,
    values: Singles,
) -> None:
    """Method: the mean over an opponent's plays, and the best of the player's own."""
    player, scratch = shape[0, 0], np.zeros((latest.shape[1] + 1, 1), np.float32)
    for node in range(len(shape) - 1, -1, -1):
        actor, start, count = shape[node, 0], shape[node, 1], shape[node, 2]
        has_cards = live[node] >> player & 1
        if not count or not has_cards:
            values[node, player, 0] = 0 - ends.spent[node, player]
            if has_cards:
                add_winnings(ends, node, player, live[node], bands, seen, latest, values, scratch)
            continue
        best, mean = -np.inf, 0.0
        for child in range(start, start + count):
            best = max(best, values[child, player, 0])
            mean += likelihood[child] / (likelihood[node] + 1e-300) * values[child, player, 0]
        values[node, player, 0] = best if actor == player else mean
