"""The plain, slow twin: every real card, every pair of hands, recursion and double precision."""

from functools import cache

import numpy as np

from trainer.poker.hands.evaluator import strength
from trainer.poker.ranges.hand_range import COMBOS
from trainer.poker.solver.spot import Side


class Twin:
    """Takes only the money, the legal steps and the strategy from a node."""

    def __init__(self, spot):
        self.spot = spot
        self.held = [spot.live_range(player).combos for player in Side]
        self.start = [spot.ranges[player].weights[self.held[player]] for player in Side]
        self.hands = [[COMBOS[combo] for combo in held] for held in self.held]
        self.apart = np.array([[not {*a} & {*b} for b in self.hands[1]] for a in self.hands[0]])
        self.table = cache(self._table)

    def _table(self, board):
        """By OOP's hand and IP's: whether they can be dealt, and OOP's share at a showdown."""
        free = [np.array([not {*hand} & board for hand in hands]) for hands in self.hands]
        if len(board) < 5:
            return self.apart * np.outer(*free), None
        oop, ip = (
            [strength([*hand, *board]) if ok else 0 for hand, ok in zip(hands, oks, strict=True)]
            for hands, oks in zip(self.hands, free, strict=True)
        )
        return self.apart * np.outer(*free), (np.sign(np.subtract.outer(oop, ip)) + 1) / 2

    def pairs(self, board, hero):
        pairs = self.table(frozenset(board))[0]
        return pairs.T if hero else pairs

    def mix(self, node):
        return node.strategy[:, self.held[node.player]]

    def ending(self, node, hero, opposing):
        share = self.table(frozenset(node.board))[1]
        if node.folder is not None:
            share = float(node.folder is not hero)
        elif hero:
            share = 1 - share.T
        return self.pairs(node.board, hero) * (share * node.pot - node.spent[hero]) @ opposing

    def values(self, node, hero, opposing, choose=None):
        """By hand: chips from the root, summed over the opposing reach."""
        if node.is_over:
            return self.ending(node, hero, opposing)
        if node.cards:
            after = [self.values(node.after(card), hero, opposing, choose) for card in node.cards]
            return sum(after) / (len(node.cards) - 4)
        children = [node.after(action) for action in node.actions]
        if node.player is hero:
            options = np.array([self.values(child, hero, opposing, choose) for child in children])
            return choose(node, options) if choose else (self.mix(node) * options).sum(axis=0)
        return sum(
            self.values(child, hero, opposing * chance, choose)
            for child, chance in zip(children, self.mix(node), strict=True)
        )

    def ev(self, root, hero, *, best=False):
        choose = (lambda node, options: options.max(axis=0)) if best else None
        own, opposing = self.start[hero], self.start[hero.other]
        deals = own @ self.pairs(root.board, hero) @ opposing
        return own @ self.values(root, hero, opposing, choose) / deals

    def reach(self, node, player):
        reach = self.start[player] * [not {*hand} & {*node.board} for hand in self.hands[player]]
        while node.parent:
            if node.parent.player is player:
                reach = reach * self.mix(node.parent)[node.parent.actions.index(node.line[-1])]
            node = node.parent
        return reach

    def equity_sums(self, board, hero, opposing, cards):
        if len(board) == 5:
            share = self.table(frozenset(board))[1]
            return self.pairs(board, hero) * (1 - share.T if hero else share) @ opposing
        left = [card for card in cards if card not in board]
        sums = (self.equity_sums((*board, card), hero, opposing, left) for card in left)
        return sum(sums) / (len(left) - 4)


class TwinTrainer(Twin):
    """Discounted CFR+ that looks ahead, or `plain` discounted CFR. Numbers are kept by line."""

    def __init__(self, spot, plain=False):
        super().__init__(spot)
        self.plain = plain
        self.regrets, self.averages = {}, {}

    def mix(self, node, regrets=None):
        shape = len(node.actions), len(self.held[node.player])
        weights = (regrets or self.regrets).get(node.line, np.zeros(shape)).clip(0)
        weights[:, weights.sum(axis=0) < 1e-12] = 1
        return weights / weights.sum(axis=0)

    def iterate(self, root, done):
        def average(node, options):
            time = done + (self.plain and node.player is Side.OOP)
            faded = self.averages.get(node.line, 0) * (time / (time + 1)) ** 3
            self.averages[node.line] = faded + self.reach(node, node.player) * self.mix(node)
            return options[0]

        for hero in Side:
            regrets = dict(self.regrets)

            def learn(node, options, regrets=regrets):
                value = (self.mix(node) * options).sum(axis=0)
                old = self.regrets.get(node.line, 0)
                if self.plain:
                    kept = old * np.where(old > 0, done**1.5 / (done**1.5 + 1), 0.5)
                    regrets[node.line] = kept + options - value
                    return value
                kept = old * done**1.75 / (done**1.75 + 2.5)
                regrets[node.line] = np.maximum(kept + options - value, 0)
                return (value + (self.mix(node, regrets) * options).sum(axis=0)) / 2

            self.values(root, hero.other, self.start[hero], average)
            self.values(root, hero, self.start[hero.other], learn)
            self.regrets = regrets
