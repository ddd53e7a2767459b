"""Index plays as people write them: in a form, or in the rows of a CSV file."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from trainer.blackjack.counting.indices import Index
from trainer.blackjack.counting.systems import parse_signed
from trainer.blackjack.counting.tactics import MAX_COUNT
from trainer.blackjack.game.hand import ACE, parse_ranks, total_of, value_label, values_of
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import LETTERS, Matrix, Place
from trainer.core.disk.spreadsheets import read_csv, write_csv
from trainer.core.errors import ImpossibleInputError, MalformedInputError, TrainerError, quoted
from trainer.core.typed import normalised
from trainer.core.words import _

MAX_BYTES = 200_000
ABOVE, BELOW = "at or above", "below"
_COLUMNS = {
    "hand": ("hand", "player", "playerhand", "yourhand", "total"),
    "dealer": ("dealer", "up", "upcard", "dealercard", "dealerupcard", "against"),
    "play": ("play", "action", "deviation"),
    "index": ("index", "count", "truecount", "tc"),
    "when": ("when", "direction"),
}
"""Each with the headings that it may have. All but the last are needed."""
_PLAYS = {
    **{str(action): action for action in (*LETTERS, Action.INSURE)},
    **{letter.lower(): action for action, letter in LETTERS.items()},
    **dict.fromkeys(("insurance", "takeinsurance", "take", "i"), Action.INSURE),
    "doubledown": Action.DOUBLE,
    **{action.label.lower(): action for action in (*LETTERS, Action.INSURE)},
}
_SIDES = {
    **dict.fromkeys(("atorabove", "ormore", "orhigher", ">=", "≥", "+"), (True, 0)),
    **dict.fromkeys(("above", ">"), (True, 1)),
    **dict.fromkeys(("below", "<"), (False, 0)),
    **dict.fromkeys(("atorbelow", "orless", "orlower", "<=", "≤", "-", "−"), (False, 1)),
}
"""Whether the play is for the higher counts, and what to add to the count to get the threshold."""
_KINDS = {"hard": Matrix.HARD, "h": Matrix.HARD, "soft": Matrix.SOFT, "s": Matrix.SOFT}


def read_indices(path: Path) -> tuple[Index, ...]:
    """Anything above the headings is passed over. With no headings, the columns are in order."""
    rows = read_csv(path, MAX_BYTES)
    first, columns = next(
        ((number, found) for number, row in enumerate(rows, 1) if (found := _columns_in(row))),
        (0, dict(zip(_COLUMNS, range(len(_COLUMNS)), strict=True))),
    )
    indices: dict[object, tuple[int, Index]] = {}
    for number, row in enumerate(rows[first:], first + 1):
        if not any(row) or row[0].startswith("#") or _columns_in(row):
            continue
        try:
            index = parse_index(*(row[at] if at < len(row) else "" for at in columns.values()))
            earlier, same = indices.setdefault(index.question, (number, index))
            if same != index:
                raise ImpossibleInputError(
                    _("Row {row} already gives this play another index.").format(row=earlier)
                )
        except TrainerError as error:
            words = _("Row {row} of {file}: {problem}")
            raise type(error)(words.format(row=number, file=path.name, problem=error)) from None
    if not indices:
        raise MalformedInputError(
            _(
                "{file} has no index plays. Its columns are hand, dealer, play, index and when."
            ).format(file=path.name)
        )
    return tuple(index for _unused, index in indices.values())


def write_indices(path: Path, indices: Iterable[Index]) -> None:
    def cells(index: Index) -> list[object]:
        hand, up, play, _count, when = index_texts(index)
        return [hand, int(up) if up.isdecimal() else up, play, index.threshold, when]

    write_csv(path, [list(_COLUMNS), *map(cells, indices)])


def hand_text(matrix: Matrix, row: int) -> str:
    return f"{matrix} {value_label(row)}"


def index_texts(index: Index) -> tuple[str, str, str, str, str]:
    """What `parse_index` reads back. No spreadsheet takes any of it for a date."""
    place, when = index.place, ABOVE if index.rising else BELOW
    hand = hand_text(place.matrix, place.row) if place else "any"
    return hand, value_label(place.up if place else ACE), index.action, str(index.threshold), when


def parse_index(hand: str, dealer: str, play: str, count: str, when: str = "") -> Index:
    is_insurance = _bare(hand).startswith("insur") and not play.strip()
    action = Action.INSURE if is_insurance else _PLAYS.get(_bare(play))
    if action is None:
        raise MalformedInputError(
            _("{text} is not a play: use stand, hit, double, split, surrender or insure.").format(
                text=quoted(play)
            )
        )
    threshold, rising = _threshold(count, when)
    if action is Action.INSURE:
        if dealer.strip() and _card(dealer) != ACE:
            raise ImpossibleInputError(_("Insurance is offered only against an ace."))
        return Index(None, action, threshold, rising is not False)
    place = Place(*_hand(hand), _card(dealer))
    if action is Action.SPLIT and place.matrix is not Matrix.PAIR:
        raise ImpossibleInputError(
            _("{text} is not a pair, so it cannot be split.").format(text=quoted(hand))
        )
    if action is not Action.HIT:
        return Index(place, action, threshold, rising is not False)
    if rising is None:
        raise MalformedInputError(
            _(
                "A hit at {count} could be below that count or at it too: say when, as 'below' or "
                "'at or below'."
            ).format(count=quoted(count))
        )
    return Index(place, _instead_of_hitting(place), threshold, not rising)


def _instead_of_hitting(place: Place) -> Action:
    points, soft = place.total
    if place.matrix is Matrix.PAIR and place.row != 5:
        return Action.SPLIT
    doubles = points < 18 or (points == 18 and ACE < place.up < 7) if soft else points < 12
    return Action.DOUBLE if doubles else Action.STAND


def _threshold(count: str, when: str) -> tuple[int, bool | None]:
    """`4`, `4+`, `>=4` or `0-`, with the side in the count or apart from it, or not given."""
    parts = re.fullmatch(r"([<>]=?|[≥≤])?(.*?\d)([-+−]|or[a-z]+)?", _bare(count))
    if parts is None:
        raise MalformedInputError(
            _("The index must be a number, not {count}.").format(count=quoted(count))
        )
    number = parse_signed(parts[2], _("The index"))
    if number % 1 or abs(number) > MAX_COUNT:
        raise ImpossibleInputError(
            _("An index is a whole number from −{most} to +{most}, not {count}.").format(
                most=MAX_COUNT, count=quoted(count)
            )
        )
    words = [word for word in (parts[1], parts[3], _bare(when)) if word]
    if any(word not in _SIDES for word in words):
        raise MalformedInputError(
            _("{text} does not say when: use 'at or above', 'below' or 'at or below'.").format(
                text=quoted(when or count)
            )
        )
    sides = {_SIDES[word] for word in words}
    if len(sides) > 1:
        raise ImpossibleInputError(
            _("{count} and {when} contradict each other.").format(
                count=quoted(count), when=quoted(when)
            )
        )
    rising, step = sides.pop() if sides else (None, 0)
    return int(number) + step, rising


def _hand(text: str) -> tuple[Matrix, int]:
    """`16`, `hard 16`, `soft 18`, `A,7`, `pair 8`, `8s` or `10,10`."""
    bare = re.sub(r"(?<=\d)\.0+$", "", _plain(text))
    total = re.fullmatch(r"(hard|soft|h|s|)\s*(\d{1,2})", bare)
    try:
        if pair := re.fullmatch(r"(?:pair\s*(?:of)?|p)\s*(\w+?)s?|(\w+?)'?s", bare):
            return Matrix.PAIR, _card(pair[1] or pair[2])
        if total and (total[1] or int(total[2]) <= 21 or len(set(total[2])) > 1):
            matrix, row = _KINDS.get(total[1], Matrix.HARD), int(total[2])
        else:
            first, second = values_of(parse_ranks(re.sub(r"[-/+]", " ", bare)))
            if first == second:
                return Matrix.PAIR, first
            row, soft = total_of((first, second))
            matrix = Matrix.SOFT if soft else Matrix.HARD
        if row in matrix.rows and row < 21:
            return matrix, row
    except (TrainerError, ValueError):
        pass
    raise MalformedInputError(
        _("{text} is not a hand with a decision: write it as 16, soft 18 or pair 8.").format(
            text=quoted(text)
        )
    )


def _card(text: str) -> int:
    bare = re.sub(r"[.,]0+$", "", _bare(text))
    values = values_of(parse_ranks({"ace": "A", "1": "A", "11": "A", "ten": "T"}.get(bare, bare)))
    if len(values) != 1:
        raise MalformedInputError(
            _("The dealer shows one card, not {text}.").format(text=quoted(text))
        )
    return values[0]


def _columns_in(row: Sequence[str]) -> dict[str, int]:
    """Empty unless this is the row of headings."""
    headings = [_bare(cell) for cell in row]
    found = {
        column: headings.index(name)
        for column, names in _COLUMNS.items()
        for name in reversed(names)
        if name in headings
    }
    return found if found.keys() >= _COLUMNS.keys() - {"when"} else {}


def _bare(text: str) -> str:
    return re.sub(r"[\s_]", "", _plain(text))


def _plain(text: str) -> str:
    return normalised(text).strip().lower().removesuffix(".")
