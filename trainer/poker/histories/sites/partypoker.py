"""PartyPoker. Winnings include the uncalled bet, and blinds or whole seats may be left out."""

import re
from functools import lru_cache, partial
from itertools import pairwise

from trainer.poker.game.hand_record import Limit, Money
from trainer.poker.histories.amounts import amount, currency
from trainer.poker.histories.draft import DraftSeat, HandDraft
from trainer.poker.histories.fields import bracketed, holdem_limit, moment, table_line
from trainer.poker.histories.sites import HistoryFormat
from trainer.poker.histories.skips import SkipError, SkipReason
from trainer.poker.histories.splitting import hand_lines
from trainer.poker.histories.wording import ACTIONS, OTHERS, Phrase, Wording, ignore, speaker

SITE = "PartyPoker"

_ID = re.compile(r"for game (\w+)", re.IGNORECASE)
_BLINDS = re.compile(
    r"(^|blinds(?:-antes)? ?\(|stakes(?:-antes)? ?\()([^/()]{1,20})/(\D{0,3}\d[\d.,' ]*[kKM]?)",
    re.IGNORECASE,
)
_TOURNAMENT = re.compile(r"(?:Trny: ?|Tournament #)(\d+)", re.IGNORECASE)
_TABLE = re.compile(r"(?:table )?(.*?)(?:\( ?real|$)", re.IGNORECASE)
_DEAL = re.compile(r"\*\* dealing down", re.IGNORECASE)
_PLAYS = re.compile(r"folds|checks|calls|bets|raises|is all-in|wins|shows|does", re.IGNORECASE)
# The Mac client leaves out the line break after a full stop, and after "is sitting out".
_SURE_END = r"sitting out|the table\.|show cards\."
_END = re.compile(rf"(?:({_SURE_END})|[a-z\]]\.)(?=\S)")


def read(text: str) -> HandDraft:
    deal = _DEAL.search(text)
    lines = hand_lines(text[: deal.start()] if deal else text)
    if len(lines) < 4 or not (hand_id := _ID.search(lines[0])):
        raise SkipError(SkipReason.CUT_OFF)
    game, _, date = lines[1].rpartition(" - ")
    draft = HandDraft(SITE, hand_id[1], moment(date), *_game(game or date))
    draft.table, draft.button = _table(lines[2])
    draft.wins_include_uncalled = True
    _WORDING.read(draft, lines[3:] if lines[2][:5].lower() == "table" else lines[2:])
    if deal:
        play = hand_lines(text[deal.start() :])
        if not (draft.small_blind_poster or draft.big_blind_poster):
            _post_omitted_blinds(draft, play, has_small="no small blind" not in text.lower())
        _WORDING.read(draft, play)
    elif draft.has_result and not draft.big_blind_poster:
        raise SkipError(SkipReason.CANCELLED)
    return draft


@lru_cache(maxsize=256)
def _game(title: str) -> tuple[Limit, Money, Money, str, str]:
    limit, tournament = holdem_limit(title), _TOURNAMENT.search(title)
    # A limit cash game's title gives the bets, and an old cash game's only the buy-in.
    found = _BLINDS.search(title)
    small, big = _blinds(found) if found and (limit is not Limit.FIXED or found[1]) else (0, 0)
    return limit, small, big, currency(title), tournament[1] if tournament else ""


def _blinds(found: re.Match[str]) -> tuple[Money, Money]:
    low, high = amount(found[2]), amount(found[3])
    if found[1].lower().startswith("stakes"):  # the small bet is the big blind
        return low // 200 * 100, low
    return low, high


@lru_cache(maxsize=256)
def _table(line: str) -> tuple[str, int]:
    named = _TABLE.match(line)
    return named[1].strip() if named else "", table_line(line)[2]


def _post_omitted_blinds(draft: HandDraft, play: list[str], *, has_small: bool) -> None:
    """Someone who has just been moved to the table is listed, but is not dealt in."""
    spoken = (speaker(draft, part) for line in play for part in _unjoined(draft, line))
    dealt_in = {seat for seat, said in spoken if _PLAYS.match(said)}
    seats = [seat for seat in draft.seats.values() if seat in dealt_in or seat.is_in]
    seats.sort(key=lambda seat: (seat.number <= draft.button, seat.number))
    if len(seats) == 2:
        seats.reverse()
    posts = [(draft.post_small, draft.small_blind), (draft.post_big, draft.big_blind)]
    for seat, (post, blind) in zip(seats, posts if has_small else posts[1:], strict=False):
        if chips := blind if seat.behind is None else min(blind, seat.behind):
            post(seat, chips)


def _set_level(draft: HandDraft, line: str) -> None:
    """In the first hand of a level, the title still has the old blinds."""
    if found := _BLINDS.search(line):
        draft.small_blind, draft.big_blind = _blinds(found)


def _set_size(draft: HandDraft, size: int) -> None:
    draft.size = size


def _seat_newcomer(draft: HandDraft, line: str) -> None:
    """They have just sat down, and come next after the last to post."""
    after = draft.actions[-1][1].number if draft.actions else draft.button
    draft.seat(re.split(" posts ", line, flags=re.IGNORECASE)[0], after + 0.5, None)
    _SINGLE_LINES.read(draft, [line])


def _all_in_again(draft: HandDraft, seat: DraftSeat, _: str) -> None:
    """With no amount, it may only repeat the line before."""
    if chips := seat.behind:
        draft.put_in(seat, chips)


def _read_balance(draft: HandDraft, seat: DraftSeat, said: str) -> None:
    """Newer files give the result only in the summary."""
    if " collected " in said:
        seat.won, draft.has_result = amount(said.partition(" collected ")[2]), True
    if "[" in said:
        draft.show(seat, bracketed(said[: said.find("]") + 1]))


def _unjoined(draft: HandDraft, line: str) -> list[str]:
    ends = (m.end() for m in _END.finditer(line) if m[1] or speaker(draft, line[m.end() :])[0])
    return [line[start:end] for start, end in pairwise([0, *ends, len(line)])]


def _read_joined(draft: HandDraft, line: str) -> None:
    _SINGLE_LINES.read(draft, _unjoined(draft, line))


_SEAT = r"seat (\d\d?): (.+) \(([^()]*\d[^()]*)\)"
_ACTIONS = (
    Phrase(r"posts small blind(.*)", partial(HandDraft.post_small, is_second_live=True)),
    *ACTIONS,
    Phrase(r"is all-in\W*$", _all_in_again),
    Phrase(r"is all-in(.*)", HandDraft.go_all_in),
    Phrase(r"wins (?![a-z]|.*bounty)(.*)", HandDraft.win),
    Phrase(r"balance (.*)", _read_balance, str),
)
_OTHERS = (
    *OTHERS,
    Phrase(r"total number of players ?: ?\d+/(\d\d?)", _set_size, int),
    Phrase(r"((?:trny:.*)?(?:blinds|stakes)(?:-antes)? ?\(.*)", _set_level, str),
    Phrase(r"(?:[^\s:]+: |#game no|game #\d+ starts)", ignore),  # the first is chat
    Phrase(r"([^:]+ posts (?:big|small) blind.*)", _seat_newcomer, str),
)
_SINGLE_LINES = Wording(_SEAT, " ", _ACTIONS, _OTHERS)
_WORDING = Wording(
    _SEAT,
    " ",
    [
        Phrase(
            r"(.*?(?:sitting out|[a-z\]]\.)\S.* .*)",
            lambda draft, seat, said: _read_joined(draft, f"{seat.name} {said}"),
            str,
        ),
        *_ACTIONS,
    ],
    [*OTHERS, Phrase(rf"([^:]*(?:{_SURE_END})\S.*)", _read_joined, str), *_OTHERS[len(OTHERS) :]],
)

FORMAT = HistoryFormat(
    SITE,
    (r"\*\*\*\*\* hand history for game \w+",),
    read,
    hides_names=lambda record: not record.hand_id.isdigit(),  # as its newer files do
)
