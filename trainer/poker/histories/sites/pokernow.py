"""PokerNow's CSV log. It runs newest first, and every amount is the total for the street."""

import csv
import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice, pairwise
from typing import TypeAlias

from trainer.poker.histories.amounts import amount
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.fields import cards, holdem_limit, moment
from trainer.poker.histories.limits import MAX_LOG_TEXT
from trainer.poker.histories.skips import Cause, SkipError, malformed, truncated

SITE = "PokerNow"
SIGN = re.compile(r"-- (?:starting|ending) hand #(\d{1,9})")

_START = re.compile(r"-- starting hand #(\d{1,9})\s+(?:\(id: (\w+)\)\s+)?")
_STACK = re.compile(r'#(\d\d?) "([^"]{0,200}+.{0,200}?)" \(([\d.,]+)\)(?: \||$)')
_BOARD = re.compile(r"(?:flop|turn|river)( \(second \w+\))?:(.*)", re.IGNORECASE)
_STACKS = ("Player stacks:", "Players stacks:")
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
_LINES_A_CALL = 200  # the CSV reader keeps other threads waiting
_POSTS = {
    "posts a small blind": HandDraft.post_small,
    "posts a big blind": HandDraft.post_big,
    "posts a missed big blind": HandDraft.post_big,
    "posts a missing small blind": HandDraft.post_dead,
    "posts a straddle": HandDraft.straddle,
    "posts an ante": HandDraft.post_ante,
    "bets": HandDraft.raise_to,
    "raises": HandDraft.raise_to,
}
_POST = re.compile("|".join(_POSTS))


_Entry: TypeAlias = tuple[int, str, str, str]
"""Its line, text, time and order. A plain tuple, since a log has twenty for each hand."""


def hands(lines: Iterable[str]) -> Iterator[tuple[int, Callable[[], HandDraft]]]:
    """Each hand's line, and the work of reading it."""
    entries = _oldest_first(_entries(lines))
    starts = [n for n, entry in enumerate(entries) if entry[1][0] == "-" and _START.match(entry[1])]
    before, *groups = (entries[a:b] for a, b in pairwise([0, *starts, len(entries)]))
    if any(SIGN.match(text) for _, text, _, _ in before):  # the end of a hand with no start
        yield before[0][0], partial(_hand, before, "")
    hero = _hero(groups)
    for group in groups:
        yield group[0][0], partial(_hand, group, hero)


def _entries(lines: Iterable[str]) -> list[_Entry]:
    kept, size, rest = list[str](), 0, iter(lines)
    while some := list(islice(rest, 50)):
        kept += some
        if (size := size + sum(map(len, some)) + 10 * len(some)) > MAX_LOG_TEXT:
            raise SkipError(
                Cause.TOO_LARGE, f"The log is over the limit of {MAX_LOG_TEXT:,} characters."
            )
    # A hand's last line has no separator in its own text, so it shows the layout.
    marker = next((line for line in kept if "-- ending hand" in line), "entry,at,order")
    separator = max(",;\t|", key=marker.count)
    columns = next(csv.reader([marker[:1000]], delimiter=separator))
    text_column = next((n for n, cell in enumerate(columns) if SIGN.search(cell)), 0)
    heading = next((line.lower() for line in kept[:50] if re.search(r"(?i)\border\b", line)), "")
    titles = [title.strip(' "') for title in heading.split(separator)]
    order_column = titles.index("order") if "order" in titles else text_column + 2
    pieces = (kept[at : at + _LINES_A_CALL] for at in range(0, len(kept), _LINES_A_CALL))
    rows = chain.from_iterable(_rows(piece, separator) for piece in pieces)
    (marked,) = _rows([marker], separator)
    time_column = next((n for n, cell in enumerate(marked) if _TIME.match(cell)), len(marked) + 2)
    padding = [""] * (max(text_column, time_column, order_column) + 1)
    return [
        (number, text, row[time_column], row[order_column].strip())
        for number, cells in enumerate(rows, 1)
        if (text := (row := cells + padding)[text_column].strip())
    ]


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


def _oldest_first(entries: list[_Entry]) -> list[_Entry]:
    """By the order column, unless a spreadsheet has rounded it."""
    numbered, unnumbered = list[_Entry](), list[_Entry]()
    for entry in entries:
        (numbered if entry[3].isdecimal() and len(entry[3]) < 20 else unnumbered).append(entry)
    orders = len({entry[3] for entry in numbered})
    if orders < len(numbered):  # logs that overlap get joined
        numbered = list({entry[1:]: entry for entry in numbered}.values())
    if orders > 0.9 * len(numbered) and not any(entry[1][0] in '"-' for entry in unnumbered):
        return sorted(numbered, key=lambda entry: int(entry[3]))
    marks = [(int(m[1]), "ending" in m[0]) for e in entries if (m := SIGN.match(e[1]))]
    return entries if marks and marks[0] < marks[-1] else entries[::-1]


def _hero(groups: list[list[_Entry]]) -> str:
    """The log never names its owner, who is whoever shows the cards of "Your hand"."""
    votes: Counter[str] = Counter()
    for group in groups:
        own: set[str] = set()
        for _, text, _, _ in group:
            if text[0] == "Y" and text.startswith("Your hand is "):
                own = set(text[13:].split(", "))
            elif '" shows a ' in text:
                name, _, shown = text.rpartition('" shows a ')
                if own.issuperset(shown.rstrip(".").split(", ")):
                    votes[name[1:]] += 1
    return max(votes, key=votes.__getitem__, default="")


def _hand(entries: list[_Entry], hero: str) -> HandDraft:
    _, title, at, _ = entries[0]
    texts = [entry[1] for entry in entries[1:]]
    if not (start := _START.match(title)):
        raise truncated()
    # The oldest logs name no game, and the newest do so without brackets.
    game = title[start.end() :].partition("(dea")[0].strip("()- ")
    limit = holdem_limit(game or "No Limit Hold'em")
    stacks = next((text for text in texts if text.startswith(_STACKS)), "")
    if not any(text.startswith("-- ending hand") for text in reversed(texts)):
        raise truncated()
    if not stacks:
        raise malformed("The hand does not list the players' stacks.")
    played_at = moment(at)
    # Hands are numbered from 1 in every game, so an older log has no id of its own.
    identity = f"{played_at} {stacks}".encode()
    hand_id = start[2] or f"{start[1]}-{hashlib.sha256(identity).hexdigest()[:12]}"
    draft = HandDraft(SITE, hand_id, limit, played_at)
    draft.rake = 0
    for number, name, chips in _STACK.findall(stacks):
        draft.seat(name, int(number), amount(chips))
    dealer = title.partition('(dealer: "')[2].rpartition('")')[0]
    draft.button = int(draft.seats.get(dealer, 0))
    for text in texts:
        if text[0] != '"':
            _other_line(draft, text, hero)
            continue
        # A name is in quotes, and ends with an id, so nothing after it looks the same.
        name, _, said = text[1:].rpartition('" ')
        if name in draft.seats:
            _act(draft, name, said)
    return draft


def _other_line(draft: HandDraft, text: str, hero: str) -> None:
    if board := _BOARD.match(text):
        draft.deal(cards(board[2]), int(bool(board[1])))
    elif text.startswith("Your hand is ") and hero in draft.seats:
        draft.hero = hero
        draft.show(hero, cards(text[13:]))


def _act(draft: HandDraft, name: str, said: str) -> None:
    verb = said[:5]
    if verb == "folds":
        draft.fold(name)
    elif verb == "check":
        draft.check(name)
    elif "(bomb pot" in said:
        draft.post_ante(name, amount(said))
        draft.big_blind = draft.big_blind or amount(said)
    elif verb == "calls":
        draft.call(name, amount(said) - draft.bet_of(name))
    elif post := _POST.match(said):
        _POSTS[post[0]](draft, name, amount(said))
    elif said.startswith("shows a "):
        draft.show(name, cards(said[8:]))
    elif said.startswith(("collected", "gained", "wins")) and "bounty" not in said:
        draft.win(name, amount(said))
