"""Winamax. Winnings include the uncalled bet."""

import re
from functools import lru_cache

from trainer.poker.game.hand_record import Limit, Money
from trainer.poker.histories.amounts import amount, currency
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.fields import holdem_limit, moment, table_line
from trainer.poker.histories.sites import HistoryFormat
from trainer.poker.histories.skips import SkipError, SkipReason
from trainer.poker.histories.splitting import hand_lines
from trainer.poker.histories.wording import ACTIONS, OTHERS, Wording

SITE = "Winamax"

_TITLE = re.compile(r"#(?<=HandId: #)([\d-]+) - ([^(]+)\(([^()]+)\)[ -]*(.*)", re.IGNORECASE)
_TOURNAMENT = re.compile(r"\((\d+)\)#")
_TOTAL = re.compile(r"\n[ \t]*+total pot[^|\n]*\|(.{0,200})", re.IGNORECASE)
_WORDING = Wording(r"seat (\d\d?): (.+) \(([^()]*\d[^()]*)\)", " ", ACTIONS, OTHERS)


def read(text: str) -> HandDraft:
    total = _TOTAL.search(text)
    lines = hand_lines(text[: total.start()] if total else text)
    if len(lines) < 3:
        raise SkipError(SkipReason.CUT_OFF)
    if not (title := _TITLE.search(lines[0])):
        raise SkipError(SkipReason.BAD_TITLE)
    draft = HandDraft(SITE, title[1], moment(title[4]), *_game(title[2], title[3]))
    if not total:
        raise SkipError(SkipReason.CUT_OFF)
    draft.table, draft.size, draft.button = table_line(lines[1])
    if lines[0][:26].lower() == "winamax poker - tournament":
        number = _TOURNAMENT.search(draft.table)
        draft.tournament = number[1] if number else title[1].partition("-")[0]
    draft.wins_include_uncalled = True
    draft.rakes = (0 if "no rake" in total[1].lower() else amount(total[1]),)
    _WORDING.read(draft, lines[2:] if draft.size else lines[1:])
    return draft


@lru_cache(maxsize=256)
def _game(name: str, stakes: str) -> tuple[Limit, Money, Money, str]:
    limit = holdem_limit(name)
    if limit is Limit.FIXED or "/" not in stakes:
        return limit, 0, 0, currency(stakes)
    small, big = map(amount, stakes.split("/")[-2:])
    return limit, small, big, currency(stakes)


FORMAT = HistoryFormat(SITE, (r"winamax poker - (?=.{0,300}?handid: #)",), read)
