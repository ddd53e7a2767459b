"""Winamax. Winnings include the uncalled bet."""

import re

from trainer.poker.game.hand_record import Limit
from trainer.poker.histories.amounts import amount, currency
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.fields import holdem_limit, moment
from trainer.poker.histories.sites.plain_actions import read_lines
from trainer.poker.histories.skips import malformed, truncated

SITE = "Winamax"
START = r"Winamax Poker - (?=.{0,300}HandId: #)"

_TITLE = re.compile(r"HandId: #([\d-]+) - ([^(]+)\(([^()]+)\)")
_TABLE = re.compile(r"Table: '(.*)' (\d\d?)-max")
_TOURNAMENT = re.compile(r"\((\d+)\)#")
_ADDED = re.compile(r"\n(?:Escape|Hold-up) to Pot(.*)")


def read(lines: list[str]) -> HandDraft:
    if len(lines) < 3:
        raise truncated()
    if not (title := _TITLE.search(lines[0])):
        raise malformed("The line that names the blinds and the game cannot be read.")
    draft = HandDraft(SITE, title[1], holdem_limit(title[2]), moment(lines[0]))
    draft.wins_include_uncalled, draft.currency = True, currency(title[3])
    if draft.limit is not Limit.FIXED and "/" in title[3]:
        draft.small_blind, draft.big_blind = map(amount, title[3].split("/")[-2:])
    if table := _TABLE.match(lines[1]):
        draft.table, draft.size = table[1], int(table[2])
    if lines[0].startswith("Winamax Poker - Tournament"):
        number = _TOURNAMENT.search(draft.table)
        draft.tournament = number[1] if number else title[1].partition("-")[0]
    end = next((n for n, line in enumerate(lines) if line[:9] == "Total pot" and "|" in line), 0)
    if not end:
        raise truncated()
    fee = lines[end].partition("|")[2]
    draft.rake = 0 if "No rake" in fee else amount(fee)
    draft.added = sum(map(amount, _ADDED.findall("\n".join(lines[:end]))))
    read_lines(draft, lines[1:end])
    return draft
