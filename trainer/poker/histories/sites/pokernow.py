"""PokerNow's CSV log. It runs newest first, and every amount is the total for the street."""

import csv
import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import islice, pairwise
from operator import itemgetter
from typing import NamedTuple

from trainer.core.cards import Card
from trainer.poker.game.hand_record import Money
from trainer.poker.histories.amounts import amount
from trainer.poker.histories.draft import DraftSeat, HandDraft
from trainer.poker.histories.fields import cards, holdem_limit, moment
from trainer.poker.histories.limits import MAX_LOG_TEXT
from trainer.poker.histories.sites import HandJobs, HistoryFormat
from trainer.poker.histories.skips import SkipError, SkipReason
from trainer.poker.histories.wording import Phrase, Phrases, ignore, refuse_money

SITE = "PokerNow"

_MARK = re.compile(r"-- (?:starting|ending) hand #(\d{1,9})")
_START = re.compile(r"-- starting hand #(\d{1,9})\s+(?:\(id: (\w+)\)\s+)?")
_STACK = re.compile(r'#(\d\d?) "([^"]{0,200}+.{0,200}?)" \(([\d.,]+)\)(?: \||$)')
_STACKS = ("Player stacks:", "Players stacks:")
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
_LINES_A_CALL = 200  # the CSV reader keeps other threads waiting
_NEW_ID = re.compile(r'The player ".*" changed the ID from (\S+) to (\S+?)\.?(?: |$)')


class _Columns(NamedTuple):
    """A cell for each line of the file. A log has twenty lines a hand, so they are read in bulk."""

    texts: list[str]
    times: list[str]
    orders: list[str]


def read_file(blocks: Iterable[str]) -> HandJobs:
    columns = _columns(_whole_log(blocks))
    rows = _oldest_first(columns)
    texts = [columns.texts[row] for row in rows]
    starts = [n for n, text in enumerate(texts) if text[0] == "-" and _START.match(text)]
    log = _Log(texts)
    if any(map(_MARK.match, texts[: starts[0]] if starts else texts)):  # an end with no start
        starts.insert(0, 0)
    last_post = ""
    for start, end in pairwise([*starts, len(texts)]):
        row, own = rows[start], texts[start:end]
        last_post = next((text for text in own if '" posts a big blind' in text), last_post)
        yield row + 1, partial(log.read_hand, own, columns.times[row], last_post)


def _whole_log(blocks: Iterable[str]) -> list[str]:
    lines, size = list[str](), 0
    for block in blocks:
        if (size := size + len(block) + 10 * block.count("\n")) > MAX_LOG_TEXT:
            raise SkipError(SkipReason.LOG_TOO_LARGE, most=MAX_LOG_TEXT)
        lines += map(str.strip, block.split("\n")[:-1])
    return lines


def _columns(lines: list[str]) -> _Columns:
    # A hand's last line has no separator in its own text, so it shows the layout.
    ends = islice((line for line in lines if "-- ending hand" in line), 5)
    marker = max(ends, key=len, default="entry,at,order")
    separator = max(",;\t|", key=marker.count)
    (marked,) = _rows([marker], separator)
    text = next((n for n, cell in enumerate(marked) if _MARK.search(cell)), 0)
    time = next((n for n, cell in enumerate(marked) if _TIME.match(cell)), text + 1)
    heading = next((line.lower() for line in lines[:50] if re.search(r"(?i)\border\b", line)), "")
    titles = [title.strip(' "') for title in heading.split(separator)]
    places = text, time, titles.index("order") if "order" in titles else text + 2
    columns, padding = _Columns([], [], []), [""] * (max(places) + 1)
    for at in range(0, len(lines), _LINES_A_CALL):
        rows = _rows(lines[at : at + _LINES_A_CALL], separator)
        if min(map(len, rows)) < len(padding):
            rows = [row + padding for row in rows]
        for column, place in zip(columns, places, strict=True):
            column += map(str.strip, map(itemgetter(place), rows))
    return columns


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    """One for each line, so that a stray quote spoils no other."""
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:  # an overlong field, which no line of play has
        rows = []
    if len(rows) == len(lines):
        return rows
    half = len(lines) // 2
    return _rows(lines[:half], separator) + _rows(lines[half:], separator) if half else [[]]


def _oldest_first(columns: _Columns) -> list[int]:
    """The rows that have a text, by the order column, unless a spreadsheet has rounded it."""
    texts, times, orders = columns
    rows = [row for row, text in enumerate(texts) if text]
    numbered = [row for row in rows if orders[row].isdecimal() and len(orders[row]) < 20]
    others = set(rows).difference(numbered) if len(rows) - len(numbered) else ()
    distinct = len(set(map(orders.__getitem__, numbered)))
    if distinct < len(numbered):  # logs that overlap get joined
        numbered = list({(texts[row], times[row], orders[row]): row for row in numbered}.values())
    if distinct > 0.9 * len(numbered) and not any(texts[row][0] in '"-' for row in others):
        return sorted(numbered, key=lambda row: int(orders[row]))
    marks = [(int(m[1]), "ending" in m[0]) for text in texts if (m := _MARK.match(text))]
    return rows if marks and marks[0] < marks[-1] else rows[::-1]


class _Log:
    """What one hand needs to know of the others."""

    def __init__(self, texts: list[str]) -> None:
        self._new_ids: dict[str, str] = {}
        for change in filter(None, (_NEW_ID.match(text) for text in texts if text[0] == "T")):
            old, new = change.groups()
            ids = self._new_ids | {old: old}
            self._new_ids = {each: new if now == old else now for each, now in ids.items()}
        self._hero = self._find_hero(texts)

    def _latest_name(self, name: str) -> str:
        """Someone who logs in gets another id, and is the same player."""
        nickname, at, own_id = name.rpartition(" @ ")
        return nickname + at + self._new_ids.get(own_id, own_id)

    def _find_hero(self, texts: list[str]) -> str:
        """The log never names its owner, who is whoever shows the cards of "Your hand"."""
        votes: Counter[str] = Counter()
        own = ""
        for text in texts:
            if text[0] != '"':
                if text.startswith(("Your hand is ", "-- starting")):
                    own = text[13:] if text[0] == "Y" else ""
            elif own and '" shows a ' in text:
                name, _, shown = text.rpartition('" shows a ')
                if set(own.split(", ")).issuperset(shown.rstrip(".").split(", ")):
                    votes[self._latest_name(name[1:])] += 1
        return max(votes, key=votes.__getitem__, default="")

    def read_hand(self, texts: list[str], time: str, last_post: str) -> HandDraft:
        """A bomb pot has no blinds, so its stakes come from the `last_post` of a big blind."""
        draft = self._seated(texts, time)
        seats, is_renamed = draft.seats, bool(self._new_ids)
        for text in texts[1:]:
            if text[0] != '"':
                step, value = _OTHERS[text]
                if step:
                    step(draft, value)
                else:
                    refuse_money(draft, text, None)
                continue
            name, _, said = text[1:].rpartition('" ')  # a name ends with an id, so this is its end
            seat = seats.get(self._latest_name(name) if is_renamed else name)
            step, value = _ACTIONS[said]
            if seat and step:
                step(draft, seat, value)
            elif paid := _BOUNTY.fullmatch(text):
                self._pay_bounty(draft, *paid.groups())
            elif step not in (ignore, HandDraft.show):
                refuse_money(draft, text, said)
        if not draft.big_blind and draft.antes > 1 and last_post:
            draft.big_blind = amount(last_post.rpartition('" ')[2])
        return draft

    def _seated(self, texts: list[str], at: str) -> HandDraft:
        if not (start := _START.match(title := texts[0])):
            raise SkipError(SkipReason.CUT_OFF)
        # The oldest logs name no game, and the newest do so without brackets.
        game = title[start.end() :].partition("(dea")[0].strip("()- ")
        limit = holdem_limit(game or "No Limit Hold'em")
        if not any(text.startswith("-- ending hand") for text in reversed(texts)):
            raise SkipError(SkipReason.CUT_OFF)
        if not (stacks := next((text for text in texts if text.startswith(_STACKS)), "")):
            raise SkipError(SkipReason.NO_STACKS)
        played_at = moment(at)
        # Hands are numbered from 1 in every game, so an older log has no id of its own.
        hand_id = start[2] or (
            f"{start[1]}-{hashlib.sha256(f'{played_at} {stacks}'.encode()).hexdigest()[:12]}"
        )
        draft = HandDraft(SITE, hand_id, played_at, limit, rakes=(0,))
        for number, name, chips in _STACK.findall(stacks):
            draft.seat(
                self._latest_name(name) if self._new_ids else name, int(number), amount(chips)
            )
        dealer = title.partition('(dealer: "')[2].rpartition('")')[0]
        if button := draft.seats.get(self._latest_name(dealer)):
            draft.button = button.number
        if any(text.startswith("Your hand is ") for text in texts):
            draft.hero = draft.seats.get(self._hero)
        return draft

    def _pay_bounty(self, draft: HandDraft, payer: str, money: str, winner: str) -> None:
        """It comes after the hand's end, and is no part of the pot."""
        for name, move in ((payer, draft.pay), (winner, draft.receive)):
            if seat := draft.seats.get(self._latest_name(name)):
                move(seat, amount(money))


def _call_to(draft: HandDraft, seat: DraftSeat, total: Money) -> None:
    draft.call(seat, total - seat.bet)


def _show_own(draft: HandDraft, held: tuple[Card, ...]) -> None:
    if draft.hero:
        draft.show(draft.hero, held)


_BOUNTY = re.compile(r'"(.+)" paid ([\d.,]+) for the .* to "(.+)"\.?')
_ACTIONS = Phrases(
    [
        Phrase("folds", HandDraft.fold),
        Phrase("checks", HandDraft.check),
        Phrase(r"(?:posts|calls|bets)(.*)\(bomb pot", HandDraft.post_ante),
        Phrase("calls(.*)", _call_to),
        Phrase("(?:bets|raises)(.*)", HandDraft.raise_to),
        Phrase("posts a small blind(.*)", HandDraft.post_small),
        Phrase("posts a big blind(.*)", HandDraft.post_big),
        Phrase("posts a (?:miss(?:ed|ing) big blind|straddle)(.*)", HandDraft.post_to),
        Phrase("posts a miss(?:ed|ing) small blind(.*)", HandDraft.post_dead),
        Phrase("posts an ante(.*)", HandDraft.post_ante),
        Phrase("shows a (.*)", HandDraft.show, cards),
        Phrase("collected .* bounty", ignore),  # the sum of what the others paid
        Phrase("(?:collected|gained|wins)(.*)", HandDraft.win),
    ]
)
_STREET = "(?:flop|turn|river)"
_OTHERS = Phrases(
    [
        Phrase(rf"{_STREET}:(.*)", HandDraft.deal, cards),
        Phrase(rf"{_STREET} \(second \w+\):(.*)", partial(HandDraft.deal_again, run=0), cards),
        Phrase("your hand is (.*)", _show_own, cards),
        # The table's own notices change stacks only between hands.
        Phrase(
            r"(?:--|players? stacks|uncalled bet|undealt|the (?:player|admin|game|room)|warning"
            r"|game config|\*)",
            ignore,
        ),
    ]
)

FORMAT = HistoryFormat(SITE, (_MARK.pattern,), read_file=read_file)
