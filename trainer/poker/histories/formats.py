"""Telling a file's format from its content, and reading its hands."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain

from trainer.core.errors import TrainerError, quoted
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.histories.draft import HandDraft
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
from trainer.poker.histories.splitting import hand_lines, split_hands

SUPPORTED = (
    "PokerStars, GGPoker, 888poker, PartyPoker, Winamax, PokerNow, Open Hand History and PHH"
)

_SITES = (pokerstars, ggpoker, partypoker, poker888, winamax, open_hand_history)
_STARTS = [re.compile(site.START) for site in _SITES]
_SAMPLE = 20_000  # characters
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


def read_text(file: str, blocks: Iterable[str]) -> Iterator[tuple[int, HandRecord] | Skip]:
    """Each hand with its line, or why it was left out. Raises `SkipError` for the whole file."""
    rest = iter(blocks)
    head = next(filter(None, rest), "")
    is_empty = True
    for line, read in _hands(head, chain([head], rest)):
        is_empty = False
        try:
            yield line, settle(read())
        except TrainerError as error:
            yield Skip(file, line, getattr(error, "cause", Cause.MALFORMED), str(error))
    if is_empty:
        raise SkipError(Cause.UNSUPPORTED, _why_empty(head[:_SAMPLE]))


def _hands(head: str, blocks: Iterable[str]) -> Iterator[tuple[int, Callable[[], HandDraft]]]:
    if not any(start.search(head, 0, _SAMPLE) for start in _STARTS):
        for whole_file in (pokernow, phh):
            if whole_file.SIGN.search(head):
                lines = chain.from_iterable(block.split("\n")[:-1] for block in blocks)
                yield from whole_file.hands(map(str.strip, lines))
                return
    for line, kind, text in split_hands(blocks, _STARTS):
        yield line, partial(_read_hand, kind, text)


def _read_hand(kind: int, text: str) -> HandDraft:
    site = _SITES[kind]
    draft: HandDraft = site.read(hand_lines(text, clip=site is not open_hand_history))
    return draft


def _why_empty(sample: str) -> str:
    if not sample.strip():
        return "The file is empty."
    for site, sign in _OTHER_SITES.items():
        if re.search(sign, sample, re.MULTILINE):
            return f"{site} is not a supported site."
    if brand := re.search(
        r"^(\w[\w.]{2,24}(?: Poker)?) (?:Hand|Game) #\d{4}", sample, re.MULTILINE
    ):
        return f"The hands begin with {quoted(brand[1])}, and are in no supported site's layout."
    if re.search(r"Tournament (?:#\d+,|summary)", sample):
        return "This is a tournament summary, which holds no hands."
    return f"No hands were found: the format is unknown. Supported, in English: {SUPPORTED}."
