"""A hand's result with most of the luck taken out, and its mean left as it is.

Method: control variates, as in AIVAT, with a rough worth in place of a solved one. The bots'
chances of each play are known, so the showdown is against every hand that they could hold. Each
card and each bot's play is then charged with how far it moved that worth from its average over
all that could have come. Every such charge averages 0, however rough the worth is.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from trainer.core.cards import Card
from trainer.poker.bots.holdings import starting_ranks
from trainer.poker.game.betting import after_play
from trainer.poker.game.hand_record import HandRecord, Move, Street
from trainer.poker.game.table_state import TableState, history, last_state
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import CARD_KEYS, CARD_MASKS, Floats, look_up_all, pack
from trainer.poker.ranges.hand_range import COMBO_KEYS, COMBO_MASKS, combo_index

_DEALS_A_BLIND, _FEWEST_DEALS, _MOST_DEALS = 60, 300, 6000
_LATER_BETS = (1.0, 1.0, 0.6, 0.2)  # by street: the pots that each player may yet put in
_CARDS, _PLAYS = 1.2, 0.8  # the weights of the two charges, fitted to hands among bots alone
_BEST_HAND, _GOOD_HANDS = 14.0, 0.04  # big blinds, and the share of hands over which that fades


class Tell(NamedTuple):
    """A bot's play."""

    turn: Turn
    play: Play
    chances: Mapping[Play, Floats]  # of each play that it could make, by combination


def result_without_luck(
    record: HandRecord, tells: Sequence[Tell], rng: np.random.Generator
) -> float:
    """The hero's, in big blinds, in a hand with no rake."""
    assert record.hero is not None
    hero, end = _Hero(record.hero, record.players[record.hero].cards, rng), last_state(record)
    chips = hero.collects(end.collected(), tells) - record.paid(hero.player)
    chips -= _CARDS * sum(hero.luck_of_cards(end, tells)) + _PLAYS * sum(hero.luck_of_plays(tells))
    dealt = _BEST_HAND * np.exp(-starting_ranks() / _GOOD_HANDS)
    return chips / end.big_blind - float(dealt[combo_index(hero.cards)] - dealt.mean())


class _Hero(NamedTuple):
    player: int
    cards: tuple[Card, ...]
    rng: np.random.Generator

    def collects(self, end: TableState, tells: Sequence[Tell]) -> float:
        if self.player in end.folded or len(end.live) == 1:
            return end.pot * (self.player in end.live)
        deals = _Deals(self, end, end.board, tells)
        pots = [pot for pot in end.pots() if self.player in pot.players]
        return sum(amount * float(deals.shares(players).mean()) for amount, players in pots)

    def luck_of_cards(self, end: TableState, tells: Sequence[Tell]) -> Iterator[float]:
        starts = {before.street: before for before, _ in reversed(list(history(end)))}
        for street, start in starts.items():
            if street and self.player in start.live:
                known = [tell for tell in tells if tell.turn.state.street < street]
                earlier = start.board[: Street(street - 1).board_size]
                now, before = (
                    self._worth(start, _Deals(self, start, board, known))
                    for board in (start.board, earlier)
                )
                yield now - before

    def luck_of_plays(self, tells: Sequence[Tell]) -> Iterator[float]:
        for told, (turn, made, chances) in enumerate(tells):
            if self.player in turn.state.folded:
                return
            deals = _Deals(self, turn.state, turn.state.board, tells[:told])
            luck = 0.0
            for play, by_hand in chances.items():
                # A play that no deal makes still needs a worth.
                weights = by_hand[deals.hands[turn.player]] + 1e-12
                worth = self._worth(after_play(turn, play), deals, weights)
                luck += worth * ((play == made) - float(weights.mean()))
            yield luck

    def _worth(self, state: TableState, deals: "_Deals", weights: Floats | None = None) -> float:
        """What the hero gains from here, if those who have chosen to play all go on."""
        rivals = state.rivals(self.player)
        if not rivals:
            return state.pot
        entered = {
            a.player for a in state.actions if a.move.is_decision and a.move is not Move.FOLD
        }
        players = [self.player, *(sorted(entered.intersection(rivals)) or rivals[-1:])]
        reach = state.paid[self.player] + (call := state.to_call(self.player))
        paid = (chips + state.to_call(n) * (n in players) for n, chips in enumerate(state.paid))
        pot = sum(min(chips, reach) for chips in paid)
        left = [state.stacks[each] - state.to_call(each) for each in players]
        later = min(left[0], max(left[1:]), _LATER_BETS[state.street] * pot)
        equity = float(np.average(deals.shares(players), weights=weights))
        worth = equity * (pot + 2 * later) - call - 2 * later / len(players)
        return max(worth, 0) if call else worth


class _Deals:
    """Method: deal every seat from its range, and drop the deals that use a card twice."""

    def __init__(
        self, hero: _Hero, state: TableState, board: Sequence[Card], tells: Sequence[Tell]
    ) -> None:
        self._hero, rng, seen = hero.player, hero.rng, pack([*hero.cards, *board])[1]
        ranges = np.tile(COMBO_MASKS & seen == 0, (len(state.stacks), 1)).astype(float)
        for turn, play, chances in tells:
            ranges[turn.player] *= chances[play]
        others = np.delete(ranges, hero.player, axis=0)
        count = min(max(_DEALS_A_BLIND * state.pot // state.big_blind, _FEWEST_DEALS), _MOST_DEALS)
        deals = np.zeros((len(others), 0), np.int64)
        while deals.shape[1] < count:
            drawn = np.array([rng.choice(len(row), count, p=row / row.sum()) for row in others])
            is_clean = np.bitwise_count(np.bitwise_or.reduce(COMBO_MASKS[drawn])) == 2 * len(others)
            deals = np.hstack([deals, drawn[:, is_clean]])
        used = np.bitwise_or.reduce(COMBO_MASKS[deals]) | seen
        shuffles = rng.random((len(used), len(CARD_MASKS))) + (used[:, None] & CARD_MASKS != 0)
        to_come = shuffles.argsort(axis=1)[:, : 5 - len(board)]
        key, mask = pack(board)
        keys, masks = key + CARD_KEYS[to_come].sum(axis=1), mask + CARD_MASKS[to_come].sum(axis=1)
        self.hands = hands = np.insert(deals, hero.player, combo_index(hero.cards), axis=0)
        self._strengths = look_up_all(keys + COMBO_KEYS[hands], masks | COMBO_MASKS[hands])

    def shares(self, players: Sequence[int]) -> Floats:
        """By deal: the hero's share of a showdown among these."""
        strengths = self._strengths[list(players)]
        is_best = strengths == strengths.max(axis=0)
        shares: Floats = is_best[players.index(self._hero)] / is_best.sum(axis=0)
        return shares
