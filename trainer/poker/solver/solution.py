"""A strategy for both players, everywhere in the tree."""

from collections.abc import Iterable

from trainer.core.cards import parse_cards
from trainer.core.errors import MalformedInputError
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.node import Node
from trainer.poker.solver.shapes import FOLLOW
from trainer.poker.solver.spot import Side
from trainer.poker.solver.storage import Stored
from trainer.poker.solver.tree import Step
from trainer.poker.solver.walker import Walk


class Solution:
    def __init__(self, game: SolverGame, weights: Stored) -> None:
        self.game, self.spot = game, game.spot
        self.weights = weights
        """In the game's storage. A hand takes each action in proportion to its weight."""

    @property
    def root(self) -> Node:
        return Node(self.game, self.weights)

    def node(self, line: str | Iterable[Step]) -> Node:
        """The end of a line such as `check,bet 50,call,9h`."""
        node = self.root
        if not isinstance(line, str):
            for step in line:
                node = node.after(step)
            return node
        for words in filter(str.strip, line.split(",")):
            node = node.after(_step(node, " ".join(words.lower().split())))
        return node

    def ev(self, player: Side) -> float:
        """Chips collected less chips put in, from the root on."""
        return Walk(self.game, player, FOLLOW, self.weights).finish().chips()


def _step(node: Node, words: str) -> Step:
    """An amount may be left out where only one action is of that kind."""
    name = words.replace("all-in", "allin").replace("all in", "allin")
    named = [action for action in node.actions if name in (str(action), action.kind)]
    if len(named) == 1:
        return named[0]
    try:
        (card,) = parse_cards(words)
    except (MalformedInputError, ValueError):
        raise node.refusal(words) from None
    return card
