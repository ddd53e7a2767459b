"""PokerStars: cash games, Zoom, home games and tournaments. GGPoker shares the layout."""

import re
from functools import lru_cache

from trainer.poker.game.hand_record import Limit, Money
from trainer.poker.histories.amounts import amount, currency
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.fields import bracketed, holdem_limit, moment, table_line
from trainer.poker.histories.sites import HistoryFormat
from trainer.poker.histories.skips import SkipError, SkipReason
from trainer.poker.histories.splitting import hand_lines
from trainer.poker.histories.wording import ACTIONS, OTHERS, Phrase, Wording, ignore, speaker

SITE = "PokerStars"

_DATE = re.compile(r" - (?=\d{4}[/-]\d)")
_TOURNAMENT = re.compile(r"Tournament #(\d+)", re.IGNORECASE)
_BLINDS = re.compile(r"\(([^()/]*\d[^()/]*)/([^()/]*\d[^()/]*)[()/]")
_CAP = re.compile(r" - (\S+) Cap\b", re.IGNORECASE)
_HOLDEM = re.compile(r"(?:6\+ |Swap |Short ?Deck )?Hold'?em[^()-]{0,24}", re.IGNORECASE)
_SUMMARY = re.compile(r"\*\*\* (?i:summary) \*\*\*(?=[ \t]*\n)")
_TOTAL = re.compile(r"\n[ \t]*+total pot[^|\n]*(.*)", re.IGNORECASE)
# GGPoker's cash-outs and insurance turn up in files that were converted to this layout too.
_WORDING = Wording(
    r"seat (\d\d?): (.+) \(([^()]+) in chips",
    ": ",
    [
        *ACTIONS,
        Phrase(r"posts missed blind(.*)", HandDraft.post_dead),
        Phrase(r"cashed out (.*)", HandDraft.sell),
        Phrase(r"pays? (?:cashout risk|(?:\w+ )?premium of)[^(]*(.*)", HandDraft.pay),
        Phrase(r"(?:receives cashout|gets? (?:\w+ )?compensation)[^(]*(.*)", HandDraft.receive),
        Phrase(r"(?:gets? an all-in insurance|chooses to ev cashout)", ignore),
    ],
    OTHERS,
)


def read(text: str, site: str = SITE) -> HandDraft:
    end = _SUMMARY.search(text)
    play, summary = (text[: end.start()], text[end.end() :]) if end else (text, "")
    lines = hand_lines(play)
    if len(lines) < 3:
        raise SkipError(SkipReason.CUT_OFF)
    hand_id, _, title = lines[0].partition("#")[2].partition(":")
    game, *date = _DATE.split(title, 1)
    draft = HandDraft(site, hand_id, moment(date[0] if date else game), *_game(game, site))
    draft.table, draft.size, draft.button = table_line(lines[1])
    _WORDING.read(draft, lines[2:] if draft.button or draft.table else lines[1:])
    if draft.has_result and not (draft.is_dealt or draft.board):
        raise SkipError(SkipReason.CANCELLED)
    if not (total := _TOTAL.search(summary)):
        raise SkipError(SkipReason.CUT_OFF)
    draft.rakes = _rakes(total[1][:200])
    if " mucked [" in summary or " cashed out)" in summary:
        _read_summary(draft, hand_lines(summary))
    return draft


@lru_cache(maxsize=256)
def _game(title: str, site: str) -> tuple[Limit, Money, Money, str, str, Money]:
    """The fields of a `HandDraft` from its limit to its cap."""
    # A tournament's or a club's name comes first, and may be any word.
    games = _HOLDEM.findall(title)
    is_named = games and " limit" in games[-1].lower()
    limit = holdem_limit(games[-1] if is_named else title.partition(" - ")[0])
    tournament = found[1] if (found := _TOURNAMENT.search(title)) else ""
    if not (blinds := _BLINDS.search(title)):
        return limit, 0, 0, "", tournament, 0
    small, big = amount(blinds[1]), amount(blinds[2])
    if limit is Limit.FIXED:  # the title gives the bets
        small, big = 0, small if site == SITE else 0
    cap = amount(found[1]) if (found := _CAP.search(blinds[2])) else 0
    return limit, small, big, currency(blinds[0]), tournament, cap


@lru_cache(maxsize=4096)
def _rakes(fees: str) -> tuple[Money, ...]:
    """GGPoker lists a tax that does not always come out of the pot."""
    named = fees.lower().split("|")[1:]
    total = sum(map(amount, named))
    return total, total - sum(amount(fee) for fee in named if "tax" in fee)


def _read_summary(draft: HandDraft, lines: list[str]) -> None:
    for line in lines:
        seat, said = speaker(draft, line.partition(": ")[2])
        if seat and " mucked [" in line and line.endswith("]"):
            draft.show(seat, bracketed(said))
        elif seat and seat.sold is not None and not seat.won and " won (" in line:
            seat.won = amount(said.partition(" won (")[2])


FORMAT = HistoryFormat(
    SITE, (r"pokerstars(?:\.\w{2,3})? (?:[a-z]+ ){0,2}(?:hand|game) #\d+:",), read
)
