"""A matrix game as the user types it, and its numbers as the user reads them."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from trainer.core.errors import ImpossibleInputError, MalformedInputError, TrainerError, quoted
from trainer.core.formatting import MINUS, number
from trainer.core.numbers import MAX_AMOUNT, parse_amount
from trainer.core.typed import normalised
from trainer.core.words import _
from trainer.theory.matrix_game import MAX_MOVES, MatrixGame, require_size

MAX_PASTE = 20_000
_LARGEST_DENOMINATOR, _LONG = 999, 100_000


def parse_payoff(text: str, what: str = _("A payoff")) -> Fraction:
    """Read `3`, `-2`, `−1/8`, `0.25` or `0,25`."""
    bare = normalised(text).strip()
    sign = -1 if bare.startswith(("-", MINUS, "–")) else 1
    top, slash, bottom = (bare[1:] if sign < 0 else bare).partition("/")
    if not bare:
        raise MalformedInputError(_("{what} is empty: type a number.").format(what=what))
    unreadable = MalformedInputError(
        _("{what} must be a number such as −2 or 3/8, not {text}.").format(
            what=what, text=quoted(text)
        )
    )
    # "1 1/2" must not be read as eleven halves.
    if re.search(r"\d\s+\d", bare) or top.lstrip().startswith(("-", MINUS)):
        raise unreadable
    try:
        size = Fraction(parse_amount(top, what))
        divisor = Fraction(parse_amount(bottom, what)) if slash else Fraction(1)
    except MalformedInputError:
        raise unreadable from None
    if divisor == 0:
        raise ImpossibleInputError(_("{what} divides by zero.").format(what=what))
    if size / divisor > MAX_AMOUNT:
        raise ImpossibleInputError(
            _("{what} is at most {most:,}.").format(what=what, most=MAX_AMOUNT)
        )
    return sign * size / divisor


def decimal_text(value: float, places: int = 3, *, signed: bool = False) -> str:
    """With an exponent where the digits would not fit."""
    if abs(value) < _LONG:
        return number(value, places, signed=signed)
    return f"{value:{'+' * signed}.3e}".replace("e+0", "e").replace("e+", "e").replace("-", MINUS)


def exact_text(value: Fraction, *, signed: bool = False) -> str:
    """A fraction where a short one is exact, and otherwise a decimal."""
    if value.denominator > _LARGEST_DENOMINATOR or abs(value.numerator) >= _LONG:
        return decimal_text(float(value), 4, signed=signed)
    top = number(value.numerator, 0, signed=signed)
    return top if value.denominator == 1 else f"{top}/{value.denominator}"


@dataclass
class TypedGame:
    rows: list[str]
    columns: list[str]
    texts: dict[tuple[int, int], str]
    """It keeps the cells that a smaller size hides, so that growing again brings them back."""

    @classmethod
    def of(cls, game: MatrixGame) -> Self:
        texts = {
            (row, column): exact_text(payoff)
            for row, payoffs in enumerate(game.payoffs)
            for column, payoff in enumerate(payoffs)
        }
        return cls(list(game.rows), list(game.columns), texts)

    def text(self, row: int, column: int) -> str:
        return self.texts.get((row, column), "0")

    def payoff(self, row: int, column: int) -> Fraction:
        return parse_payoff(
            self.text(row, column),
            _("Row {row}, column {column}").format(row=row + 1, column=column + 1),
        )

    def problem(self, row: int, column: int) -> str:
        """Empty when the cell holds a number."""
        try:
            self.payoff(row, column)
        except TrainerError as error:
            return str(error)
        return ""

    def game(self) -> MatrixGame:
        """Raises the error of the first cell that is not a number."""
        columns = range(len(self.columns))
        payoffs = [[self.payoff(r, c) for c in columns] for r in range(len(self.rows))]
        return MatrixGame.of(self.rows, self.columns, payoffs)

    def resize(self, rows: int, columns: int) -> None:
        require_size(rows, columns)
        self.rows = [*self.rows, *(f"A{n + 1}" for n in range(len(self.rows), rows))][:rows]
        added = (f"B{n + 1}" for n in range(len(self.columns), columns))
        self.columns = [*self.columns, *added][:columns]

    def paste(self, text: str, row: int, column: int) -> None:
        """One value goes in the given cell. A block becomes the whole game."""
        block = _read_block(text)
        if len(block) == len(block[0]) == 1:
            self.texts[row, column] = block[0][0]
            return
        self.rows, self.columns = [], []
        self.resize(len(block), len(block[0]))
        self.texts = {(r, c): cell for r, line in enumerate(block) for c, cell in enumerate(line)}


def _read_block(text: str) -> list[list[str]]:
    """Cells split by tabs, semicolons, commas or spaces, with any headings dropped."""
    if len(text) > MAX_PASTE:
        raise ImpossibleInputError(
            _("That is too much to paste: a game is {most} by {most} at most.").format(
                most=MAX_MOVES
            )
        )
    text = normalised(text)
    lines = [line for line in text.splitlines() if line.strip()]
    if not lines:
        raise MalformedInputError(_("There is nothing to paste. Copy a block of numbers first."))
    separator = next((mark for mark in ("\t", ";", ", ") if mark in text), None)
    if separator is None and not all(map(_is_number, text.split())) and "," in text:
        separator = ","  # it is not a decimal comma
    block = [[cell.strip() for cell in line.split(separator)] for line in lines]
    width = max(map(len, block))
    block = [line + [""] * (width - len(line)) for line in block]
    if len(block) * width > 1 and not any(_is_number(cell) for line in block for cell in line):
        raise MalformedInputError(
            _("There are no numbers in {text}, so nothing was pasted.").format(text=quoted(text))
        )
    if len(block) > 1 and not any(map(_is_number, block[0])):
        block = block[1:]
    if width > 1 and not any(_is_number(line[0]) for line in block):
        block = [line[1:] for line in block]
    require_size(len(block), len(block[0]))
    return block


def _is_number(text: str) -> bool:
    try:
        parse_payoff(text)
    except TrainerError:
        return False
    return True
