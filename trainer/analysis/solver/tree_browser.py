"""Walking a solved tree. Each stop is read in the background."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from trainer.analysis.solver.controller import SolveController
from trainer.analysis.solver.options import RARE, Option, options_at, step_words, steps_to
from trainer.analysis.solver.range_at import EVERY_COMBO, RangeAt
from trainer.analysis.solver.scenario import SolverScenario
from trainer.analysis.solver.sheets import RangeSheet, class_sheet, grid_cells
from trainer.analysis.solver.summary import summary
from trainer.analysis.study.grid_cells import GridCell
from trainer.core.cards import Card
from trainer.core.formatting import percent, sentences
from trainer.core.words import _, pgettext
from trainer.poker.ranges.hand_range import CELLS, Cell
from trainer.poker.solver.spot import Side
from trainer.poker.solver.tree import Step
from trainer.store.profile import Profile

if TYPE_CHECKING:
    from trainer.poker.solver.node import Node
    from trainer.poker.solver.solution import Solution


@dataclass(frozen=True)
class Stop:
    """All that is shown of one node."""

    case: SolverScenario
    node: "Node"
    trail: list[str]
    heading: str
    money: str
    options: list[tuple[Option, float]]  # with the share of the range that takes each
    player: Side  # whose hands these are
    hands: RangeAt
    actor: RangeAt  # the same hands, unless the other player is to act
    likeliest: Cell
    cells: list[GridCell]
    classes: RangeSheet
    standing: str
    summary: str


def read_stop(
    case: SolverScenario, node: "Node", shown: Side | None, before: "Node | None" = None
) -> Stop:
    player = next(each for each in (shown, node.player, Side.OOP) if each is not None)
    hands = RangeAt(case, node, player, before)
    shares = node.frequencies.tolist() if node.actions else []
    equity, ev = (hands.mean(values, EVERY_COMBO) for values in (hands.equities, hands.evs))
    behind = min(node.stacks) if node.player is None else node.stacks[node.player]
    unplayed = _("This line is hardly ever played, so it is rough.") * (node.likelihood < RARE)
    return Stop(
        case,
        node,
        [
            pgettext("of a line", "Start"),
            *(step_words(case, at, step) for at, step in steps_to(node)),
        ],
        _heading(case, node),
        _("Pot {pot} · {behind} {unit} behind").format(
            pot=case.amount(node.pot), behind=case.amount(behind), unit=case.unit
        ),
        list(zip(options_at(case, node), shares, strict=True)),
        player,
        hands,
        hands if node.player in (None, player) else RangeAt(case, node, player.other, before),
        max(CELLS, key=lambda cell: hands.share(cell.combos)),
        grid_cells(hands),
        class_sheet(hands),
        _("Equity {equity} · EV {ev} {unit}").format(
            equity=percent(equity), ev=case.ev(ev), unit=case.unit
        )
        * bool(hands.weights.any()),
        sentences(unplayed, summary(hands)),
    )


def _heading(case: SolverScenario, node: "Node") -> str:
    if node.player is not None:
        return _("{name} to act").format(name=case.names[node.player])
    if node.cards:
        return _("Choose the turn card") if len(node.board) == 3 else _("Choose the river card")
    if node.folder is None:
        return _("Showdown")
    return _("{name} takes the pot").format(name=case.names[node.folder.other])


class TreeBrowser:
    """The place in the tree is the controller's, so that every view is at the same node."""

    def __init__(
        self,
        controller: SolveController,
        solution: Callable[[], "Solution | None"],
        profile: Profile,
        lane: str,
    ) -> None:
        self._controller, self._solution = controller, solution
        self._lane, self._rng = lane, profile.random(lane)
        self.stop: Stop | None = None
        self.on_change: Callable[[], None] = lambda: None
        self._shown: Side | None = None
        self._asked: object = None
        controller.on_replaced.append(self._forget)

    def take(self, step: Step) -> None:
        """A step that the tree does not have here changes nothing."""
        if (node := self._controller.node) is not None and step in (*node.actions, *node.cards):
            self._go((*node.line, step))

    def deal(self) -> None:
        if (node := self._controller.node) is not None and node.cards:
            card: Card = self._rng.choice(node.cards)
            self.take(card)

    def go_back(self, steps_kept: int = -1) -> None:
        self._go(self._controller.line[:steps_kept])

    def show_player(self, player: Side) -> None:
        self._shown = player
        self.refresh()

    def refresh(self) -> None:
        """Reads again, if anything has changed since the last time."""
        controller, solution = self._controller, self._solution()
        case, solve, line, shown = controller.case, controller.solve, controller.line, self._shown
        asked = solution, controller.edition, line, shown
        is_blank = (
            controller.is_solving and controller.exploitability is None
        )  # it would show even mixes
        if case is None or solve is None or solution is None or is_blank:
            self._asked = None
            self._show(None, None)
        elif asked != self._asked:
            self._asked = asked
            before = None if solution is solve else solve.node(line)
            controller.runner.submit(
                self._lane,
                lambda _: read_stop(case, solution.node(line), shown, before),
                lambda stop: self._show(stop, asked),
            )

    def _forget(self) -> None:
        self.stop = self._asked = self._shown = None

    def _go(self, line: tuple[Step, ...]) -> None:
        self._controller.line, self._shown = line, None
        self.refresh()

    def _show(self, stop: Stop | None, asked: object) -> None:
        if asked == self._asked:
            self.stop = stop
            self.on_change()
