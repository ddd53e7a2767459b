"""The names of the places at a table."""

from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _

TABLE_SIZES = (2, 6, 9)
_LATE = ("LJ", "HJ", "CO", "BTN")
_NAMES = {
    "UTG": _("under the gun"),
    "LJ": _("in the lojack"),
    "HJ": _("in the hijack"),
    "CO": _("in the cutoff"),
    "BTN": _("on the button"),
    "SB": _("in the small blind"),
    "BB": _("in the big blind"),
}


def require_table_size(seats: int) -> None:
    if seats not in TABLE_SIZES:
        raise ImpossibleInputError(
            _("A table has 2, 6 or 9 seats, not {seats}.").format(seats=seats)
        )


def position_names(players: int) -> tuple[str, ...]:
    """In the order of play before the flop. Heads-up, the button posts the small blind."""
    others = players - 2
    if not others:
        return ("BTN", "BB")
    if others <= 3:
        return (*_LATE[-others:], "SB", "BB")
    late = min(len(_LATE), others - 1)
    early = ("UTG", *(f"UTG+{step}" for step in range(1, others - late)))
    return (*early, *_LATE[-late:], "SB", "BB")


def position_phrase(position: str) -> str:
    """As it follows "you are"."""
    return _NAMES.get(position) or _("at {position}").format(position=position)
