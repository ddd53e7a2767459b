"""The preflop kernel again, plainly: recursive, in double precision, with whole matrices."""

import numpy as np

from trainer.poker.preflop.cells import CELL_SIZES, HANDS
from trainer.poker.preflop.flop_values import LEAST_REALISED, MOST_ADVANTAGE
from trainer.poker.preflop.solving import kernel
from trainer.poker.preflop.solving.tree import pot_layers


def shares_of(weights):
    floored = np.maximum(weights, 1e-18)
    return floored / floored.sum(axis=0)


def scaled(weights):
    weights = weights / (weights @ CELL_SIZES)
    return np.where(weights > kernel.NEGLIGIBLE, weights, 0)


class PlainSolve:
    def __init__(self, tree, ranges, values, rake):
        self.tree, self.values, self.rake = tree, values, rake
        self.ranges = [scaled(weights) for weights in ranges]
        self.regrets, self.guesses, self.averages, self.worth = (
            {node: np.zeros((len(below), HANDS)) for node, below in enumerate(tree.children)}
            for _ in range(4)
        )

    def solve(self, iterations):
        for done in range(iterations):
            self.walk(0, self.ranges, np.ones(len(self.ranges)), done)
        self.walk(0, self.ranges, np.ones(len(self.ranges)), None)
        return self

    def evs(self, node):
        betting = self.tree.bettings[node]
        return self.worth[node] + betting.bets[betting.player]

    def walk(self, node, ranges, chances, done):
        """Everyone's winnings less all their bets. With `done` None, each plays their best."""
        betting, children = self.tree.bettings[node], self.tree.children[node]
        if not children:
            return self.ending(betting, ranges)
        player = betting.player
        strategy = shares_of((self.averages if done is None else self.guesses)[node])
        below, met = [], []
        for child, chosen in zip(children, strategy, strict=True):
            after = ranges[player] * (chosen + kernel.TREMBLE)
            chance, further = after @ CELL_SIZES, chances.copy()
            further[player] *= chance
            narrowed = [scaled(after) if p == player else each for p, each in enumerate(ranges)]
            below.append(self.walk(child, narrowed, further, done))
            met.append(chance * self.values.deals @ narrowed[player])
        won = np.einsum("ch,cph->ph", met / np.sum(met, axis=0), below)
        worth = self.worth[node] = np.array(below)[:, player]
        won[player] = worth.max(axis=0) if done is None else (strategy * worth).sum(axis=0)
        if done is not None:
            regret = max(np.delete(chances, player).prod(), 1e-12) * (worth - won[player])
            old = self.regrets[node]
            self.regrets[node] = np.where(old > 0, old, old * kernel.LOSS_KEPT) + regret
            self.guesses[node] = np.maximum(self.regrets[node], 0) + regret
            self.averages[node] *= (done / (done + 1)) ** kernel.AVERAGE_POWER
            there = max(chances[player], 1e-12) * (ranges[player] + kernel.STRAY)
            self.averages[node] += there * strategy
        return won

    def ending(self, betting, ranges):
        values, won = self.values, -np.array(betting.bets)[:, None] * np.ones(HANDS)
        for amount, mask, depth, raiser in pot_layers(betting, self.rake, values):
            players = [player for player in range(len(ranges)) if mask >> player & 1]
            shares, whole = {}, 0
            equities = values.equities([ranges[player] for player in players])
            for player, share in zip(players, equities, strict=True):
                rivals = [ranges[rival] for rival in players if rival != player]
                held = ranges[player] * CELL_SIZES
                held = held * np.prod([values.deals @ rival for rival in rivals], axis=0)
                if depth and rivals:
                    lead = np.average(share, weights=held) * len(players) / 2 - 0.5
                    lead = np.clip(lead, -MOST_ADVANTAGE, MOST_ADVANTAGE)
                    role = {-1: 1, player: 2}.get(raiser, 0)
                    terms = values.realisation[int(player == max(players)), role, depth]
                    worst = np.min([values.against(rival) for rival in rivals], axis=0)
                    factors = (1, worst, worst**2, lead, lead * worst)
                    realised = sum(t * f for t, f in zip(terms, factors, strict=True))
                    share = share * np.maximum(realised, LEAST_REALISED)
                shares[player] = share
                whole += np.average(share, weights=held)
            for player, share in shares.items():
                won[player] += amount * share / whole
        return won
