"""What each play earns against opponents who play in given styles, as the bots do."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from trainer.poker.bots.estimate import estimate_range
from trainer.poker.bots.holdings import starting_ranks
from trainer.poker.bots.policy import chances
from trainer.poker.bots.styles import Style, ordinary_style
from trainer.poker.evaluation.kinds import unblocked
from trainer.poker.evaluation.model.endings import endings
from trainer.poker.evaluation.model.expectimax import Expectimax
from trainer.poker.evaluation.model.matchups import Singles, hand_matchups
from trainer.poker.evaluation.model.narrowing import street_start
from trainer.poker.evaluation.model.outlook import ShowdownOutlook, outlook, pooled
from trainer.poker.evaluation.model.round_tree import Detail, RoundTree
from trainer.poker.game.hand_record import Action
from trainer.poker.game.rake import Rake
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_range import COMBOS, combo_index

_HEADS_UP, _MULTIWAY = Detail(3, (0.66,), 0.75), Detail(1, (0.66,), 0.75)
_SEES_THE_FLOP = 0.4  # the share of starting hands, among which a hand's finish is placed


class StyledPlay:
    """One decision's tree, to be searched against one table of styles after another."""

    def __init__(
        self, turn: Turn, rake: Rake, plays: Sequence[Play], styles: Mapping[int, Style]
    ) -> None:
        """`styles` are the opponents' likeliest."""
        self._turn, state = turn, turn.state
        detail = _HEADS_UP if len(state.live) == 2 else _MULTIWAY
        self._tree = RoundTree(state, turn.player, detail, first=plays)
        self._ends = endings(self._tree, rake)
        self._turns = self._opposing_turns()
        self._ranges: dict[tuple[int, Style], Floats] = {}
        self._chances: dict[tuple[int, Style], Singles] = {}
        everyone = {**styles, turn.player: ordinary_style(len(state.stacks))}
        view = _outlook(street_start(state), everyone) if state.board else _before_the_flop()
        self._matchups = hand_matchups(view, combo_index(turn.cards))

    def against(self, styles: Mapping[int, Style]) -> Expectimax:
        odds = np.zeros((len(self._tree.plays), len(COMBOS)), np.float32)
        for player, style in styles.items():
            if (player, style) not in self._chances:
                self._chances[player, style] = self._chances_of(player, style)
            nodes = [child for node in self._turns[player] for child in self._tree.children(node)]
            odds[nodes] = self._chances[player, style]
        ranges, each = self._ranges_of(styles), np.arange(len(COMBOS))
        return Expectimax(self._tree, self._ends, self._matchups, ranges, each, odds)

    def _opposing_turns(self) -> dict[int, dict[int, TableState]]:
        """By player and node, wherever the player being priced still has cards."""
        tree, own = self._tree, self._turn.player
        turns: dict[int, dict[int, TableState]] = {each: {} for each in tree.state.rivals(own)}
        waiting = [(0, tree.state)]
        while waiting:
            node, state = waiting.pop()
            if (actor := int(tree.shape[node, 0])) != own:
                turns[actor][node] = state
            for child in tree.children(node):
                if tree.children(child) and tree.live[child] >> own & 1:
                    chips = round(tree.spent[child, actor] - tree.spent[node, actor])
                    action = Action(state.street, actor, tree.plays[child].move, chips)
                    waiting.append((child, state.after(action)))
        return turns

    def _chances_of(self, player: int, style: Style) -> Singles:
        rows: list[Floats] = []
        for node, state in self._turns[player].items():
            plays = [self._tree.plays[child] for child in self._tree.children(node)]
            odds = chances(state, player, style, plays[-1].to or state.pot)
            rows += [odds.of(play.move, can_raise=plays[-1].to > 0) for play in plays]
        return np.array(rows, np.float32).reshape(-1, len(COMBOS))

    def _ranges_of(self, styles: Mapping[int, Style]) -> dict[int, Floats]:
        state = self._turn.state
        for player, style in styles.items():
            if (player, style) not in self._ranges:
                weights = estimate_range(state, player, style)[0]
                self._ranges[player, style] = weights * unblocked(state.board)
        return {player: self._ranges[player, style] for player, style in styles.items()}


def _outlook(start: TableState, styles: Mapping[int, Style]) -> ShowdownOutlook:
    ranges = {player: estimate_range(start, player, style)[0] for player, style in styles.items()}
    return outlook(start.board, pooled(ranges))


@cache
def _before_the_flop() -> ShowdownOutlook:
    return outlook((), np.where(starting_ranks() < _SEES_THE_FLOP, 1.0, 0.05))
