"""PokerStars: cash games, Zoom, home games and tournaments. GGPoker shares the layout."""

import re
from collections.abc import Callable
from functools import lru_cache

from trainer.poker.game.hand_record import Limit, Money
from trainer.poker.histories.amounts import amount, currency
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.fields import bracketed, cards, holdem_limit, moment
from trainer.poker.histories.skips import cancelled, malformed, truncated

SITE = "PokerStars"
START = r"PokerStars(?:\.\w{2,3})? (?:[A-Z][a-z]+ ){0,2}(?:Hand|Game) #\d+:"

_ID = re.compile(r"#(\w+):")
_TOURNAMENT = re.compile(r"Tournament #(\d+)")
_BLINDS = re.compile(r"\(([^()/]*\d[^()/]*)/([^()/]*\d[^()/]*)[()/]")
_CAP = re.compile(r" - (\S+) Cap\b")
_HOLDEM = re.compile(r"(?:6\+ |Swap |Short ?Deck )?Hold'?em[^()-]{0,24}")
_TABLE = re.compile(r"Table '(.*)' ?(?:(\d\d?)-max)?")
_BUTTON = re.compile(r"Seat #(\d\d?) is the button")
_SEAT = re.compile(r"Seat (\d\d?): (.+) \(([^()]+) in chips")
_BOARD = re.compile(r"\*\*\* (?:(FIRST|SECOND|THIRD) )?(?:FLOP|TURN|RIVER) \*\*\*")
_RUNS = {None: 0, "FIRST": 0, "SECOND": 1, "THIRD": 2}
_POSTS = (
    ("the ante", HandDraft.post_ante),
    ("small blind", HandDraft.post_small),
    ("big blind", HandDraft.post_big),
    ("small & big", HandDraft.post_both),
    ("straddle", HandDraft.straddle),
    ("missed blind", HandDraft.post_dead),
)


def read(lines: list[str], site: str = SITE) -> HandDraft:
    if len(lines) < 3:
        raise truncated()
    draft = _header(lines[0], lines[1], site)
    seats, is_dealt = draft.seats, False
    rest = iter(lines[1:])
    for line in rest:
        # The last colon gives the longest name, and chat never leaves a seated one.
        name, _, said = line.rpartition(": ")
        if name in seats:
            if said == "folds":  # half of all actions
                draft.fold(name)
                continue
            if _act(draft, name, said):
                continue
        if not is_dealt and (seat := _SEAT.match(line)):
            draft.seat(seat[2], int(seat[1]), amount(seat[3]))
        elif line[:4] != "*** ":
            _other_line(draft, line)
        elif line.startswith("*** SUMMARY"):
            break
        else:
            is_dealt = True
            if street := _BOARD.match(line):
                draft.deal(bracketed(line), _RUNS[street[1]])
    if not is_dealt and draft.won:
        raise cancelled()
    for line in rest:
        if line[-1] == "]" or draft.rake is None or draft.sold:
            _summary_line(draft, line)
    if draft.rake is None:
        raise truncated()
    return draft


def _header(title: str, table: str, site: str) -> HandDraft:
    hand_id, blinds = _ID.search(title), _BLINDS.search(title)
    assert hand_id  # `START` has matched
    # A tournament's or a club's name comes first, and may be any word.
    games = _HOLDEM.findall(title)
    game = games[-1] if games else ""
    if " Limit" not in game:
        game = title[hand_id.end() :].partition(" - ")[0]
    draft = HandDraft(site, hand_id[1], holdem_limit(game), moment(title))
    if tournament := _TOURNAMENT.search(title):
        draft.tournament = tournament[1]
    if blinds:
        draft.currency = currency(blinds[0])
        draft.cap = amount(cap[1]) if (cap := _CAP.search(blinds[2])) else 0
        if draft.limit is Limit.FIXED:  # the title gives the bets
            draft.big_blind = amount(blinds[1]) if site == SITE else 0
        else:
            draft.small_blind, draft.big_blind = amount(blinds[1]), amount(blinds[2])
    if named := _TABLE.match(table):
        draft.table, draft.size = named[1], int(named[2] or 0)
    if button := _BUTTON.search(table):
        draft.button = int(button[1])
    return draft


def _act(draft: HandDraft, name: str, said: str) -> bool:
    verb, _, rest = said.partition(" ")
    if verb == "folds" and rest[:1] in "[":
        draft.fold(name)
    elif said == "checks":
        draft.check(name)
    elif verb == "calls":
        draft.call(name, amount(rest))
    elif verb == "raises":
        draft.raise_to(name, amount(rest.partition(" to ")[2]))
    elif verb == "bets":
        draft.put_in(name, amount(rest))
    elif verb == "posts":
        _post_for(rest)(draft, name, amount(rest))
    elif verb == "straddle":
        draft.straddle(name, amount(rest))
    elif verb == "shows":
        draft.show(name, bracketed(rest))
    elif said.startswith(("Pays Cashout Risk", "Receives Cashout")):
        change = -amount(rest) if verb == "Pays" else amount(rest)
        draft.cash_outs[name] = draft.cash_outs.get(name, 0) + change
    else:
        return False
    return True


@lru_cache(maxsize=256)
def _post_for(what: str) -> Callable[[HandDraft, str, Money], None]:
    for words, post in _POSTS:
        if what.startswith(words):
            return post
    raise malformed("The hand has a kind of post that is not supported.")


def _other_line(draft: HandDraft, line: str) -> None:
    if line[:9] == "Dealt to ":
        name, _, held = line[9:].rpartition(" [")
        if name in draft.seats and held.endswith("]"):
            draft.hero = draft.hero or name
            draft.show(name, cards(held))
    elif " collected " in line or " cashed out " in line:
        name, rest = draft.speaker(line)
        if rest.startswith("collected ") and name:
            draft.win(name, amount(rest))
        elif rest.startswith("cashed out ") and name:
            draft.sold[name] = amount(rest)
    elif line[:14] == "Uncalled bet (":
        name = line.partition(" returned to ")[2]
        draft.said_returned[name] = draft.said_returned.get(name, 0) + amount(line[14:])
    elif line.startswith("Cash Drop to Pot"):
        draft.added += amount(line)
    elif line.startswith(("Hand cancelled", "Hand canceled")):
        raise cancelled()


def _summary_line(draft: HandDraft, line: str) -> None:
    if line.startswith("Total pot"):
        draft.rake = sum(map(amount, line.split("|")[1:]))
    elif " mucked [" in line and line.startswith("Seat ") and line.endswith("]"):
        name, rest = draft.speaker(line.partition(": ")[2])
        if name:
            draft.show(name, bracketed(rest))
    elif line.endswith("(pot not awarded as player cashed out)") and " won (" in line:
        name, rest = draft.speaker(line.partition(": ")[2])
        if name in draft.sold and name not in draft.won:
            draft.win(name, amount(rest.partition(" won (")[2]))
