"""Two-player zero-sum games. A picks a row, B picks a column, and B pays A the entry.

Method: with every entry shifted above zero, B's problem is the linear programme "maximise the sum
of y, subject to My ≤ 1", and A's mix is its dual. The simplex method solves it in exact fractions,
with Bland's rule, so ties and dominated moves can neither make it cycle nor round it wrong.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _, pgettext

MAX_MOVES = 8


class MatrixSolution(NamedTuple):
    """One equilibrium. A game with ties may have others, all of the same value."""

    rows: tuple[Fraction, ...]
    columns: tuple[Fraction, ...]
    value: Fraction
    """For A."""


@dataclass(frozen=True)
class MatrixGame:
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    payoffs: tuple[tuple[Fraction, ...], ...]

    def __post_init__(self) -> None:
        require_size(len(self.rows), len(self.columns))
        if [len(row) for row in self.payoffs] != [len(self.columns)] * len(self.rows):
            raise ImpossibleInputError(_("A game needs one payoff for each row and column."))

    @classmethod
    def of(
        cls,
        rows: Sequence[str],
        columns: Sequence[str],
        payoffs: Sequence[Sequence[int | Fraction]],
    ) -> Self:
        return cls(tuple(rows), tuple(columns), tuple(tuple(map(Fraction, r)) for r in payoffs))

    def swapped(self) -> "MatrixGame":
        """The same game from B's seat."""
        payoffs = [[-payoff for payoff in column] for column in zip(*self.payoffs, strict=True)]
        return MatrixGame.of(self.columns, self.rows, payoffs)


def require_size(rows: int, columns: int) -> None:
    if not (1 <= rows <= MAX_MOVES and 1 <= columns <= MAX_MOVES):
        raise ImpossibleInputError(
            _("A game has 1 to {most} moves for each player, not {rows:,} by {columns:,}.").format(
                most=MAX_MOVES, rows=rows, columns=columns
            )
        )


def solve(game: MatrixGame) -> MatrixSolution:
    height, width = len(game.rows), len(game.columns)
    shift = 1 - min(map(min, game.payoffs))
    tableau = [
        [payoff + shift for payoff in row]
        + [Fraction(slack == place) for slack in range(height)]
        + [Fraction(1)]
        for place, row in enumerate(game.payoffs)
    ]
    costs = [Fraction(-1)] * width + [Fraction(0)] * (height + 1)
    basis = list(range(width, width + height))
    while (entering := next((j for j, cost in enumerate(costs) if cost < 0), None)) is not None:
        *_, leaving = min(
            (row[-1] / row[entering], basis[place], place)
            for place, row in enumerate(tableau)
            if row[entering] > 0
        )
        pivot = [entry / tableau[leaving][entering] for entry in tableau[leaving]]
        *tableau, costs = (
            [entry - row[entering] * step for entry, step in zip(row, pivot, strict=True)]
            for row in (*tableau, costs)
        )
        tableau[leaving], basis[leaving] = pivot, entering
    total = costs[-1]
    weights = {variable: row[-1] for variable, row in zip(basis, tableau, strict=True)}
    return MatrixSolution(
        tuple(cost / total for cost in costs[width:-1]),
        tuple(weights.get(column, Fraction(0)) / total for column in range(width)),
        1 / total - shift,
    )


_SIDES, _SIGNS = (
    (_("Heads"), _("Tails")),
    (
        pgettext("game theory", "Rock"),
        pgettext("game theory", "Paper"),
        pgettext("game theory", "Scissors"),
    ),
)

COIN_GAME = MatrixGame.of(_SIDES, _SIDES, [[3, -2], [-2, 1]])
ROCK_PAPER_SCISSORS = MatrixGame.of(_SIGNS, _SIGNS, [[0, -1, 1], [1, 0, -1], [-1, 1, 0]])

EXAMPLES = {
    _("The coin game"): COIN_GAME,
    _("Rock, paper, scissors"): ROCK_PAPER_SCISSORS,
    _("Rock wins double"): MatrixGame.of(_SIGNS, _SIGNS, [[0, -1, 2], [1, 0, -1], [-2, 1, 0]]),
    _("Matching pennies"): MatrixGame.of(_SIDES, _SIDES, [[1, -1], [-1, 1]]),
    _("A dominated row"): MatrixGame.of(
        (
            pgettext("game theory", "Top"),
            pgettext("game theory", "Middle"),
            pgettext("game theory", "Bottom"),
        ),
        (pgettext("game theory", "Left"), pgettext("game theory", "Right")),
        [[4, 0], [1, 3], [0, -1]],
    ),
}
