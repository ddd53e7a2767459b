"""Telling a file's format from its content, and reading its hands."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice

from trainer.core.errors import TrainerError
from trainer.poker.hand_record import HandRecord
from trainer.poker.histories.draft import Draft
from trainer.poker.histories.settlement import settle
from trainer.poker.histories.sites import (
    ggpoker,
    open_hand_history,
    partypoker,
    phh,
    poker888,
    pokernow,
    pokerstars,
    winamax,
)
from trainer.poker.histories.skips import Cause, Skip, SkipError
from trainer.poker.histories.splitting import clipped, require_hand_size, split_hands

SUPPORTED = (
    "PokerStars, GGPoker, 888poker, PartyPoker, Winamax, PokerNow, Open Hand History and PHH"
)

_SITES = (pokerstars, ggpoker, partypoker, poker888, winamax, open_hand_history)
_STARTS = re.compile("|".join(f"({site.START})" for site in _SITES))
_HEAD_LINES, _HEAD_WIDTH = 300, 500
_OTHER_SITES = {
    "Full Tilt Poker": r"Full ?Tilt ?Poker",
    "Ignition or Bovada": r"(?:Ignition|Bovada|Bodog)\S* Hand #",
    "iPoker": r"<session sessioncode|^GAME #\d+",
    "The Winning Poker Network": r"^Game started at:|^(?:Game )?Hand #\d+ - ",
    "Absolute Poker": r"^Stage #\d+",
    "Ongame": r"History for hand [A-Z]\d",
    "Betfair": r"Betfair Poker",
    "Unibet": r"Unibet Hand #",
    "CoinPoker": r"CoinPoker Hand #",
    "Merge": r"<description type=",
    "MicroGaming": r"<Game hhversion",
}


def read_lines(file: str, lines: Iterable[str]) -> Iterator[tuple[int, HandRecord] | Skip]:
    """Each hand with its line, or why it was left out. Raises `SkipError` for the whole file."""
    rest = iter(lines)
    head: list[str] = []
    refusal: list[SkipError] = []
    try:
        head.extend(islice(rest, _HEAD_LINES))
    except SkipError as error:  # what came before it is still read
        refusal.append(error)
    sample = "\n".join(line[:_HEAD_WIDTH] for line in head)
    is_empty = True
    for line, read in _hands(sample, chain(head, rest)):
        is_empty = False
        try:
            yield line, settle(read())
        except TrainerError as error:
            yield Skip(file, line, getattr(error, "cause", Cause.MALFORMED), str(error))
    if refusal:
        raise refusal[0]
    if is_empty:
        raise SkipError(Cause.UNSUPPORTED, _why_empty(sample))


def _hands(sample: str, lines: Iterable[str]) -> Iterator[tuple[int, Callable[[], Draft]]]:
    if not _STARTS.search(sample):
        for whole_file in (pokernow, phh):
            if whole_file.SIGN.search(sample):
                yield from whole_file.hands(lines)
                return
    for line, kind, hand in split_hands(lines, _STARTS):
        yield line, partial(_read_hand, kind, hand)


def _read_hand(kind: int, lines: list[str]) -> Draft:
    require_hand_size(lines)
    site = _SITES[kind - 1]
    draft: Draft = site.read(lines if site is open_hand_history else clipped(lines))
    return draft


def _why_empty(sample: str) -> str:
    if not sample.strip():
        return "The file is empty."
    for site, sign in _OTHER_SITES.items():
        if re.search(sign, sample, re.MULTILINE):
            return f"{site} is not a supported site."
    if re.search(r"Tournament (?:#\d+,|summary)", sample):
        return "This is a tournament summary, which holds no hands."
    return f"No hands were found: the format is unknown. Supported, in English: {SUPPORTED}."
