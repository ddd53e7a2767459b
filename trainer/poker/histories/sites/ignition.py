"""Ignition, Bovada and Bodog. Players go by their positions, so only the hero has a name."""

import re
from itertools import groupby

from trainer.core.cards import Card
from trainer.poker.game.hand_record import Limit, Money
from trainer.poker.histories.amounts import amount, currency
from trainer.poker.histories.draft import DraftSeat, HandDraft
from trainer.poker.histories.fields import bracketed, holdem_limit, moment
from trainer.poker.histories.sites import HistoryFormat
from trainer.poker.histories.skips import SkipError, SkipReason
from trainer.poker.histories.splitting import hand_lines
from trainer.poker.histories.wording import OTHERS, Phrase, Wording, ignore

SITE, HERO = "Ignition", "Hero"

_START = r"(?:\.\w{2,3}| uk| canada|88| casino| poker)? hand #c?\d+"
_TITLE = re.compile(r"[^#]*#(\w+):?(.*) - (\d{4}.*)")
_GAME = re.compile(r"hold'?em|omaha(?:[ _]hilo|_hl)?|7card", re.IGNORECASE)
_LIMIT = re.compile(r"(?:fixed|pot) limit", re.IGNORECASE)
_TOURNAMENT = re.compile(r"tournament #(\S+)", re.IGNORECASE)
_TABLE = re.compile(r"(?:tbl|id)#(\w+)", re.IGNORECASE)
_BLINDS = re.compile(r"(?:\(|stakes: )(\$?[\d.,]*\d)[/-](\$?[\d.,]*\d)", re.IGNORECASE)
_ME = re.compile(r"  ?\[[Mm][Ee]\]")
_HERO_SEAT = re.compile(r"seat \d+: (.+?) +\[me\]", re.IGNORECASE)
_SUMMARY = re.compile(r"\n[ \t]*+\*\*\* summary", re.IGNORECASE)
_RAKE = re.compile(r"(?:rake|jackpot) ?\(([^()]+)\)", re.IGNORECASE)
_BOARD = re.compile(r"\n[ \t]*+board (\[.{0,40}\])", re.IGNORECASE)
_ANTE = re.compile(r": ante chip (\S+)", re.IGNORECASE)
_SHOWN = re.compile(r"\n[ \t]*+([^:\n]{1,40}) : (?:showdown|mucks|folds & shows)")
_DECISION = re.compile(r"[^:]*: (?:fold|check|call|bet|raise|all-in)", re.IGNORECASE)
_MOST_SEATS = 9


def read(text: str) -> HandDraft:
    end = _SUMMARY.search(text)
    play, summary = (text[: end.start()], text[end.end() :]) if end else (text, "")
    lines = hand_lines(play)
    if len(lines) < 3:
        raise SkipError(SkipReason.CUT_OFF)
    draft = _header(lines)
    if not end:
        raise SkipError(SkipReason.CUT_OFF)
    hero = next(filter(None, map(_HERO_SEAT.match, lines[:16])), None)
    lines = _without_repeats(hand_lines(_ME.sub("", play))[1:])
    deal = next((n for n, line in enumerate(lines) if line.startswith("***")), 0)
    board = _BOARD.search(summary)
    _WORDING.read(draft, _named_all_ins(lines[:deal]))
    _play(draft, lines[deal:], bracketed(board[1]) if board else ())
    _number_seats(draft)
    draft.hero = draft.seats.get(hero[1]) if hero else None
    if fees := _RAKE.findall(summary):
        draft.rakes = (sum(map(amount, fees)),)
    posters = [seat for seat in draft.seats.values() if seat.paid]
    if len(posters) == 1 and not draft.has_result and posters[0] is draft.big_blind_poster:
        draft.win(posters[0], 0)  # a lone big blind takes back the blind, and nothing is written
    name_only_the_hero(draft)
    _hide_cards(draft, play)
    return draft


def _header(lines: list[str]) -> HandDraft:
    if not (title := _TITLE.match(lines[0])):
        raise SkipError(SkipReason.BAD_TITLE)
    game, limit = _GAME.search(title[2]), _LIMIT.search(title[2])
    name = f"{game[0]} {limit[0] if limit else 'no limit'}" if game else title[2]
    draft = HandDraft(SITE, title[1], moment(title[3]), holdem_limit(name))
    tournament, table = _TOURNAMENT.search(title[2]), _TABLE.search(title[2])
    draft.tournament, draft.table = tournament[1] if tournament else "", table[1] if table else ""
    draft.currency = currency(lines[1] + lines[2])
    blinds = _BLINDS.search(title[2] + lines[1])
    if blinds and draft.limit is not Limit.FIXED:
        draft.small_blind, draft.big_blind = amount(blinds[1]), amount(blinds[2])
    return draft


def _without_repeats(lines: list[str]) -> list[str]:
    """Two side pots can be the same size, and `_play` knows when a decision is a repeat."""
    return [
        kept
        for line, run in groupby(lines)
        for kept in (run if _DECISION.match(line) or "side pot" in line.lower() else [line])
    ]


def _named_all_ins(lines: list[str]) -> list[str]:
    """Before the cards, an all-in is the player's ante, or else their blind."""
    ante = next(filter(None, map(_ANTE.search, lines)), None)
    anted = {line.partition(" : ")[0] for line in lines if _ANTE.search(line)}
    blind_words = {"small blind": "Small blind", "big blind": "Big blind", "dealer": "Small blind"}
    named = []
    for line in lines:
        who, _, said = line.partition(" : ")
        if said[:6].lower() != "all-in":
            named.append(line)
        elif ante and who not in anted and amount(said[6:]) <= amount(ante[1]):
            named.append(f"{who} : Ante chip {said[6:]}")
        else:
            named.append(f"{who} : {blind_words.get(who.lower(), 'Posts chip')} {said[6:]}")
    return named


def _number_seats(draft: HandDraft) -> None:
    """They are listed clockwise, but a tournament's numbers are entry numbers."""
    for number, (position, seat) in enumerate(draft.seats.items(), 1):
        if not draft.tournament:
            draft.size = max(draft.size, min(int(seat.number), _MOST_SEATS))
        seat.number = number
        if position.lower() == "dealer":
            draft.button = number


def _play(draft: HandDraft, lines: list[str], board: tuple[Card, ...]) -> None:
    """Some files repeat a decision, and some give the board only in the summary."""
    is_unmarked = board and not any(line[:8].lower() == "*** flop" for line in lines)
    last, kept = "", list[str]()
    for line in lines:
        if line[0] == "*":
            last = ""
        elif _DECISION.match(line):
            if is_unmarked:
                _WORDING.read(draft, kept)
                kept.clear()
                dealt_in = (seat for seat in draft.seats.values() if seat.cards or seat.is_in)
                if draft.is_street_over(dealt_in) and _deal_next(draft, board):
                    last = ""
            if line == last:
                continue
            last = line
        kept.append(line)
    _WORDING.read(draft, kept)
    while _deal_next(draft, board):
        pass


def _deal_next(draft: HandDraft, board: tuple[Card, ...]) -> bool:
    """Returns whether there was a street to deal."""
    if has_more := len(draft.board) < len(board):
        draft.deal(board[: (len(draft.board) or 2) + 1])
    return has_more


def _go_all_in(draft: HandDraft, seat: DraftSeat, chips: Money) -> None:
    """The oldest files give a raise's total, which the stack shows."""
    draft.put_in(seat, chips - seat.bet if chips - seat.bet == seat.behind else chips)


def name_only_the_hero(draft: HandDraft) -> None:
    for seat in draft.seats.values():
        seat.name = HERO if seat is draft.hero else ""


def _hide_cards(draft: HandDraft, play: str) -> None:
    """The file shows everyone's cards, but the hero saw only those that were turned up."""
    shown = set(_SHOWN.findall(play.lower()))
    for position, seat in draft.seats.items():
        if seat is not draft.hero and position.lower() not in shown:
            seat.cards = ()


def _say_returned(draft: HandDraft, seat: DraftSeat, chips: Money) -> None:
    seat.said_returned += chips


_NOTICES = (
    r"(?:set dealer|draw for dealer|table (?:deposit|enter|leave)|ranking|prize|bounty prize)"
)
_ENDING = r"(?: chip info)? ?(?:\([^()\d]*\))?"  # such as "(timeout)"
_WORDING = Wording(
    r"seat (\d{1,6}): (.+) \(([^()]+) in chips",
    " : ",
    [
        Phrase(r"card dealt to a spot(.*)", HandDraft.show, bracketed),
        Phrase(r"folds?\b", HandDraft.fold),
        Phrase(r"checks?\b", HandDraft.check),
        Phrase(rf"calls?{_ENDING}(.*)", HandDraft.call),
        Phrase(r"(?:raises?|all-in).*? to (.*)", HandDraft.raise_to),
        Phrase(rf"raises?{_ENDING}(.*)", HandDraft.raise_to),  # in files of early 2012
        Phrase(rf"(?:double )?bets?{_ENDING}(.*)", HandDraft.put_in),
        Phrase(rf"all-in{_ENDING}(.*)", _go_all_in),
        Phrase(r"ante chip(.*)", HandDraft.post_ante),
        Phrase(r"(?:ante/)?small blind(.*)", HandDraft.post_small),
        Phrase(r"big blind(?:/bring in)?(.*)", HandDraft.post_big),
        Phrase(r"posts dead chip(.*)", HandDraft.post_both),
        Phrase(r"(?:posts chip|straddle)(.*)", HandDraft.post_live),
        Phrase(r"return uncalled portion of bet(.*)", _say_returned),
        Phrase(r"hand result(?:-side pot)?(.*)", HandDraft.win),
        Phrase(r"mucks (\[.{5,7}\])", HandDraft.show, bracketed),
        Phrase(r"(?:showdown|does not show|mucks)", ignore),  # the five best cards, if any
    ],
    [*OTHERS, Phrase(rf"(?:(?:table|seating|player) info:|(?:.* : )?{_NOTICES})", ignore)],
)

FORMAT = HistoryFormat(
    SITE,
    tuple(brand + _START for brand in ("ignition", "bovada", "bodog")),
    read,
    hides_names=lambda record: True,
)
