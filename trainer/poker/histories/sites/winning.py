"""The Winning Poker Network (Americas Cardroom), in both its layouts. Neither names the site."""

import re

from trainer.core.cards import Card
from trainer.poker.game.hand_record import Limit, Money
from trainer.poker.histories.amounts import amount, currency
from trainer.poker.histories.draft import DraftSeat, HandDraft
from trainer.poker.histories.fields import bracketed, holdem_limit, moment, table_line
from trainer.poker.histories.sites import HistoryFormat
from trainer.poker.histories.skips import SkipError, SkipReason
from trainer.poker.histories.splitting import hand_lines
from trainer.poker.histories.wording import ACTIONS, OTHERS, Phrase, Wording, ignore, speaker

SITE = "Winning Poker Network"

_NEWER_START = r"hand #(?:(?<=game hand #)|(?<!\w hand #))[\d-]+ - (?=.{0,200}?limit\))"
_SUMMARY = re.compile(r"\n[ \t]*+(?:\*\*\*|-+) summary .*", re.IGNORECASE)
_NEWER_TITLE = re.compile(
    r"hand #([\d-]+) - (?:.*tournament #(\d+).*? - |.* - )?([^(]*\([^()]*limit\))(.*)",
    re.IGNORECASE,
)
_OLDER_TITLE = re.compile(r"game id: (\d+) ([\d.,]+)/([\d.,]+) (.*)\(([^()]+)\)", re.IGNORECASE)
_BLINDS = re.compile(r"([$€£]?[\d.,]+)/([$€£]?[\d.,]+)")
_WON = re.compile(r"\bwon (\S+)", re.IGNORECASE)
_COLLECTS = re.compile(r"collects: ([\d.,]*\d)\. ", re.IGNORECASE)
_FEE = re.compile(r"(?:rake|jp fee):? (\D?[\d.,]*\d)", re.IGNORECASE)
_OLDER_TOURNAMENT = re.compile(r"(.*), table \d+$", re.IGNORECASE)
_SIZE = re.compile(r"(\d\d?)[- ]max|(heads[- ]up)", re.IGNORECASE)
_SILENT_JACKPOT_FEE = 25  # cents


def read(text: str) -> HandDraft:
    end = _SUMMARY.search(text)
    lines = hand_lines(text[: end.start()] if end else text)
    summary = hand_lines(text[end.end() :]) if end else []
    if len(lines) < 3:
        raise SkipError(SkipReason.CUT_OFF)
    return (_newer if lines[0][0] in "Hh" else _older)(lines, summary)


def _newer(lines: list[str], summary: list[str]) -> HandDraft:
    if not (title := _NEWER_TITLE.match(lines[0])):
        raise SkipError(SkipReason.BAD_TITLE)
    draft = HandDraft(SITE, title[1], moment(title[4]), holdem_limit(title[3]))
    if blinds := _BLINDS.search(title[4]):
        draft.small_blind, draft.big_blind = amount(blinds[1]), amount(blinds[2])
        draft.currency = currency(blinds[0])
    if draft.limit is Limit.FIXED:  # the title gives the bets
        draft.small_blind, draft.big_blind = 0, draft.small_blind
    draft.tournament = title[2] or ""
    draft.table, draft.size, draft.button = table_line(lines[1])
    _NEWER.read(draft, lines[2:])
    _read_fees(draft, summary, "total pot")
    for line in summary:
        seat, said = speaker(draft, line.partition(": ")[2])
        if seat and (wins := _WON.findall(said)):  # without a showdown, it is only here
            seat.won, draft.has_result = max(seat.won, sum(map(amount, wins))), True
        if seat and "mucked [" in said:
            draft.show(seat, bracketed(said[: said.find("]") + 1]))
    return draft


def _older(lines: list[str], summary: list[str]) -> HandDraft:
    if not (title := _OLDER_TITLE.match(lines[1])):
        raise SkipError(SkipReason.BAD_TITLE)
    holdem_limit(title[5])
    low, high, table = amount(title[2]), amount(title[3]), title[4].strip()
    draft = HandDraft(SITE, title[1], moment(lines[0]), Limit.NO_LIMIT, low, high, table=table)
    if tournament := _OLDER_TOURNAMENT.match(table):
        draft.tournament = tournament[1] or "?"
    draft.currency = "" if table.startswith("PM ") else "USD"  # the network has no other money
    if size := _SIZE.search(table):
        draft.size = int(size[1] or 2)
    _OLDER.read(draft, map(_without_label, lines[2:]))
    if draft.big_blind == low < high and draft.small_blind < low:  # the title gave the bets
        draft.limit = Limit.FIXED
    _read_fees(draft, summary, "pot:")
    if draft.rakes:
        draft.rakes += (draft.rakes[0] + _SILENT_JACKPOT_FEE,)
    for line in summary:
        seat, said = speaker(draft, _without_label(line.lstrip("*")))
        if seat and (won := _COLLECTS.search(said)):
            draft.win(seat, amount(won[1]))
        if seat and said.startswith("shows") and "[" in said:
            draft.show(seat, bracketed(said))
    if not any(seat.won for seat in draft.seats.values()):
        raise SkipError(SkipReason.CUT_OFF)
    return draft


def _without_label(line: str) -> str:
    return line[7:] if line[:7].lower() == "player " else line


def _read_fees(draft: HandDraft, summary: list[str], label: str) -> None:
    """The pot on that line is what is left after them."""
    total = next((line for line in summary if line.lower().startswith(label)), None)
    if total is None:
        raise SkipError(SkipReason.CUT_OFF)
    if fees := _FEE.findall(total):
        draft.rakes = (sum(map(amount, fees)),)


def _post_to_play(draft: HandDraft, seat: DraftSeat, chips: Money) -> None:
    """A newcomer's post. One that is less than a big blind is a missed small one."""
    is_dead = chips < draft.big_blind and chips != seat.behind
    (draft.post_dead if is_dead else draft.post_both)(seat, chips)


def _take_card(draft: HandDraft, seat: DraftSeat, card: tuple[Card, ...]) -> None:
    if len(seat.cards) == 2:
        raise seat.error(SkipReason.TOO_MANY_CARDS)
    seat.cards += card
    draft.hero = draft.hero or seat


_SEAT = r"seat (\d\d?): (.*) \(([^()]*\d[^()]*)\)"
_ACTIONS = (
    *ACTIONS,
    Phrase(r"posts (?:dead )?([$€£(]?\d.*)", _post_to_play),
    Phrase(r"caps\b.*? to (.*)", HandDraft.raise_to),
    Phrase(r"(?:caps|allin)\b(.*)", HandDraft.put_in),
)
_OTHERS = (*OTHERS, Phrase(r"seat \d\d?: ", ignore))  # with no stack, they are not playing yet
_NEWER = Wording(_SEAT, " ", _ACTIONS, _OTHERS)
_OLDER = Wording(
    _SEAT,
    " ",
    [
        *_ACTIONS,
        Phrase(r"received a card", ignore),
        Phrase(r"received card:(.*)", _take_card, bracketed),
        Phrase(r"has small blind(.*)", HandDraft.post_small),
        Phrase(r"has big blind(.*)", HandDraft.post_big),
        Phrase(r"ante(.*)", HandDraft.post_ante),
    ],
    _OTHERS,
)

FORMAT = HistoryFormat(SITE, (_NEWER_START, "game started at:"), read)
