"""888poker, under all its names. A raise gives the chips added, and the rake is not stated."""

import re

from trainer.poker.histories.amounts import amount, currency
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.fields import holdem_limit, moment
from trainer.poker.histories.sites.plain_actions import read_lines
from trainer.poker.histories.skips import cancelled, malformed, truncated

SITE = "888poker"
START = r"\*\*\*\*\* [^*\s][^*\n]{0,40} Hand History for Game \d+"

_GAME = re.compile(r"([^/]+)/(.+?) Blinds (.+?) - \*\*\*")
_TOURNAMENT = re.compile(r"Tournament #(\d+)")
_SIZE = re.compile(r"\b(\d\d?) Max\b")


def read(lines: list[str]) -> HandDraft:
    if len(lines) < 4:
        raise truncated()
    if not (game := _GAME.match(lines[1])):
        raise malformed("The line that names the blinds and the game cannot be read.")
    hand_id = lines[0].partition("for Game ")[2].split()[0]
    draft = HandDraft(SITE, hand_id, holdem_limit(game[3]), moment(lines[1]))
    draft.small_blind, draft.big_blind = amount(game[1]), amount(game[2])
    draft.currency = currency(game[2]) if "Practice Play" not in lines[2] else ""
    draft.table = lines[2].removeprefix("Table ").rpartition(" (")[0]
    if tournament := _TOURNAMENT.match(lines[2]):
        draft.tournament = tournament[1]
    if size := _SIZE.search(lines[2]):
        draft.size = int(size[1])
    result = next((line for line in reversed(lines) if " collected [" in line), "")
    if "]" not in result.rpartition("[")[2]:
        raise truncated()
    read_lines(draft, lines[3:])
    if "\n** dealing down" not in "\n".join(lines).lower():
        raise cancelled()
    return draft
