"""Telling a file's format from its content, and finding its hands."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from itertools import chain

from trainer.core.errors import quoted
from trainer.core.formatting import listed
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.histories import sites
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.sites import HandJobs, HistoryFormat
from trainer.poker.histories.skips import SkipError, SkipReason
from trainer.poker.histories.splitting import beginnings, require_hand_size, split_hands

FORMATS: list[HistoryFormat] = [
    import_module(f"{sites.__name__}.{module}").FORMAT for module in sites.MODULES
]
SUPPORTED = listed([each.name for each in FORMATS])

_STARTS = [re.compile(sign) for each in FORMATS if each.read_hand for sign in each.signs]
_READERS = [each.read_hand for each in FORMATS if each.read_hand for _ in each.signs]
_HIDING = {each.name: each.hides_names for each in FORMATS if each.hides_names}
_SAMPLE = 20_000  # characters
_OTHER_SITES = {
    "Full Tilt Poker": r"Full ?Tilt ?Poker",
    "Run It Once": r"Run It Once Poker",
    "Absolute Poker": r"^Stage #\d+",
    "Ongame": r"History for hand [A-Z]\d",
    "Betfair": r"Betfair Poker",
    "Unibet": r"Unibet Hand #",
    "CoinPoker": r"CoinPoker Hand #",
    "Merge": r"<description type=",
    "MicroGaming": r"<Game hhversion",
}


def hidden_players(record: HandRecord) -> list[bool]:
    """For each player, whether they are an opponent who cannot be followed from hand to hand."""
    hides = record.site in _HIDING and _HIDING[record.site](record)
    hidden = [hides or not player.name for player in record.players]
    if record.hero is not None:
        hidden[record.hero] = False
    return hidden


def hand_jobs(blocks: Iterable[str]) -> HandJobs:
    """Raises `SkipError` if the text holds no hand at all."""
    rest = iter(blocks)
    head = next(rest, "")
    jobs = _hands(head, chain([head], rest))
    if not (first := next(jobs, None)):
        raise _why_empty(head[:_SAMPLE])
    yield first
    yield from jobs


def _hands(head: str, blocks: Iterable[str]) -> HandJobs:
    if not beginnings(head[:_SAMPLE], _STARTS):
        for each in FORMATS:
            if each.read_file and any(re.search(sign, head.lower()) for sign in each.signs):
                yield from each.read_file(blocks)
                return
    for line, kind, text in split_hands(blocks, _STARTS):
        yield line, partial(_read_hand, _READERS[kind], text)


def _read_hand(read: Callable[[str], HandDraft], text: str) -> HandDraft:
    require_hand_size(text)
    return read(text)


def _why_empty(sample: str) -> SkipError:
    if not sample.strip():
        return SkipError(SkipReason.EMPTY_FILE)
    for site, sign in _OTHER_SITES.items():
        if re.search(sign, sample, re.MULTILINE):
            return SkipError(SkipReason.OTHER_SITE, site=site)
    if brand := re.search(r"^(\w[\w. ]{2,30}) (?:Hand|Game) #\w{4}", sample, re.MULTILINE):
        return SkipError(SkipReason.OTHER_LAYOUT, text=quoted(brand[1], 40))
    if re.search(r"Tournament (?:#\d+,|summary)", sample):
        return SkipError(SkipReason.SUMMARY_ONLY)
    return SkipError(SkipReason.UNKNOWN_FORMAT, formats=SUPPORTED)
