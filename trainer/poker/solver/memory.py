"""How much memory a solve needs, and what to cut when there is not that much."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil

from trainer.core.formatting import listed, mid_sentence, sentences
from trainer.core.words import _
from trainer.poker.game.hand_record import Street
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.spot import ALL_IN, Sizes, SolverSpot
from trainer.poker.solver.storage import Stored, new_storage, unpack
from trainer.poker.solver.tree import TreeTooLargeError

_USABLE = 0.9
_AT_A_TIME = 100_000
_SURE_TO_FIT = 2_000_000  # asking the system would take longer than solving
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def bytes_text(count: int) -> str:
    if count >= 10**9:
        return f"{count / 10**9:,.1f} GB"
    return f"{count / 10**6:.0f} MB" if count >= 10**7 else f"{max(count / 10**6, 0.1):.1f} MB"


def available_bytes() -> int:
    """What can be taken without swapping, less a margin."""
    free = int(psutil.virtual_memory().available)
    for limit in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # not Linux, or no limit
            free = min(free, int(Path(limit).read_text()) - psutil.Process().memory_info().rss)
    return max(int(free * _USABLE), 0)


def allocate(count: int, *, packed: bool) -> Stored:
    try:
        return new_storage(count, packed=packed)
    except MemoryError:
        raise TreeTooLargeError(
            _("The system has no memory left for this tree: use fewer sizes or narrower ranges.")
        ) from None


def unpacked(codes: Stored) -> Stored:
    numbers = allocate(len(codes), packed=False)
    for start in range(0, len(codes), _AT_A_TIME):
        numbers[start : start + _AT_A_TIME] = unpack(codes[start : start + _AT_A_TIME])
    return numbers


def estimate_bytes(spot: SolverSpot) -> int:
    return SolverGame(spot).bytes


def require_room(spot: SolverSpot, limit: int | None = None) -> int:
    """The estimate, if it is within the limit. The default limit is the memory that is free."""
    game = SolverGame(spot)
    require_fit(game, limit)
    return game.bytes


def require_fit(game: SolverGame, limit: int | None = None) -> None:
    if limit is None and game.bytes < _SURE_TO_FIT:
        return
    room = available_bytes() if limit is None else limit
    if game.bytes > room:
        needed, free = bytes_text(game.bytes), bytes_text(room)
        problem = _("This tree needs {needed} of memory, and only {free} is available.").format(
            needed=needed, free=free
        )
        raise TreeTooLargeError(sentences(problem, _advice(game, room)))


def _advice(game: SolverGame, room: int) -> str:
    cuts, needed = [], game.bytes
    for words, spot in _cuts(game.spot):
        before, needed = needed, estimate_bytes(spot)
        if needed < before:
            cuts.append(words)
        if needed <= room:
            return _("With {cuts}, it would need {needed}.").format(
                cuts=listed(cuts), needed=bytes_text(needed)
            )
    if game.spot.street is Street.RIVER:
        return _("Fewer sizes would not be enough: narrow the ranges.")
    return _("Fewer sizes would not be enough: narrow the ranges, or start a street later.")


def _cuts(spot: SolverSpot) -> Iterator[tuple[str, SolverSpot]]:
    """Each on top of the last. Late streets go first: they cost the most and matter the least."""
    for street in sorted(spot.sizes, reverse=True):
        for words, cut in (
            (_("only all-in raises on the {street}"), _shoves),
            (_("one bet size on the {street}"), _one_bet),
        ):
            oop, ip = spot.sizes[street]
            if (cut(oop), cut(ip)) != (oop, ip):
                spot = replace(spot, sizes={**spot.sizes, street: (cut(oop), cut(ip))})
                yield words.format(street=mid_sentence(street.label)), spot
    unraised = {
        street: (replace(oop, raises=()), replace(ip, raises=()))
        for street, (oop, ip) in spot.sizes.items()
    }
    yield _("then no raises at all"), replace(spot, sizes=unraised)


def _shoves(sizes: Sizes) -> Sizes:
    return replace(sizes, raises=(ALL_IN,) if sizes.raises else ())


def _one_bet(sizes: Sizes) -> Sizes:
    def largest(given: tuple[float, ...]) -> tuple[float, ...]:
        return tuple(sorted(set(given) - {ALL_IN})[-1:]) or given

    return replace(sizes, bets=largest(sizes.bets), donks=sizes.donks and largest(sizes.donks))
