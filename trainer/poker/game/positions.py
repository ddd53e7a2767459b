"""The names of the places at a table."""

from trainer.core.errors import ImpossibleInputError

TABLE_SIZES = (2, 6, 9)
_LATE = ("LJ", "HJ", "CO", "BTN")
_NAMES = {
    "UTG": "under the gun",
    "LJ": "in the lojack",
    "HJ": "in the hijack",
    "CO": "in the cutoff",
    "BTN": "on the button",
    "SB": "in the small blind",
    "BB": "in the big blind",
}


def require_table_size(seats: int) -> None:
    if seats not in TABLE_SIZES:
        raise ImpossibleInputError(f"A table has 2, 6 or 9 seats, not {seats}.")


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
    if position.startswith("UTG+"):
        steps = int(position[4:])
        return f"{steps} {'seat' if steps == 1 else 'seats'} after under the gun"
    return _NAMES[position]
