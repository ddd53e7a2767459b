"""iPoker's XML: a header for each sitting, and then its hands. The whole is seldom well formed."""

import html
import re
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import lru_cache, partial
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from trainer.core.cards import Card
from trainer.core.errors import quoted
from trainer.poker.game.hand_record import HandRecord, Limit, Money
from trainer.poker.histories.amounts import amount, currency, currency_code
from trainer.poker.histories.draft import DraftSeat, HandDraft
from trainer.poker.histories.fields import cards, checked_fields, holdem_limit, moment
from trainer.poker.histories.sites import HandJobs, HistoryFormat
from trainer.poker.histories.skips import SkipError, SkipReason
from trainer.poker.histories.splitting import require_hand_size, split_hands

SITE = "iPoker"

_SITTING, _HAND = r"<(?:session|root)\b", r"<game\s[^<>]{0,200}?gamecode"
_STARTS = [re.compile(_SITTING), re.compile(_HAND)]
_FIELD = re.compile(r"<(\w{1,40})>([^<]{0,1000})</")
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)")
_BLINDS = re.compile(r"(\D{0,3}\d[^/]{0,20})/(\D{0,3}\d.{0,20})")
_TOURNAMENT_NUMBER = re.compile(r"\d{5,}")
# The client translates these.
_NO_LIMIT, _POT_LIMIT = re.compile(r"\b(?:NL|SL|БЛ)\b", re.I), re.compile(r"\b(?:PL|LP|ПЛ)\b", re.I)
_SMALL, _BIG, _CALL, _CHECK, _ALL_IN, _ANTE, _NO_MOVES = 1, 2, 3, 4, 7, 15, (8, 9)
_STEPS: dict[int, Callable[[HandDraft, DraftSeat, Money], None]] = {
    0: HandDraft.fold,
    _SMALL: HandDraft.post_small,
    _BIG: HandDraft.post_both,
    _CALL: HandDraft.call,
    _CHECK: HandDraft.check,
    5: HandDraft.put_in,  # a bet
    6: HandDraft.put_in,  # a raise, in a rare older layout
    _ALL_IN: HandDraft.put_in,
    _ANTE: HandDraft.post_ante,
    23: HandDraft.raise_to,
}
_FIRST_TO_RETURN_BETS = 2020


def read_file(blocks: Iterable[str]) -> HandJobs:
    header: dict[str, str] = {}
    for line, is_hand, text in split_hands(blocks, _STARTS):
        if is_hand:
            yield line, partial(_read, header, text)
        else:
            fields = reversed(_FIELD.findall(text))
            header = {tag.lower(): html.unescape(value).strip() for tag, value in fields}


def _read(header: dict[str, str], text: str) -> HandDraft:
    require_hand_size(text)
    with checked_fields():
        limit = _limit(header["gametype"])
        body, end, _ = text.partition("</game>")
        if not end:
            raise SkipError(SkipReason.CUT_OFF)
        try:  # it starts at the element, so it can declare no entities
            game = ElementTree.fromstring(_BARE_AMPERSAND.sub("&amp;", body + end))
        except ElementTree.ParseError as error:
            raise SkipError(SkipReason.BAD_SYNTAX, language="XML", error=str(error)) from None
        played_at = moment(game.findtext("general/startdate") or "", is_day_first=True)
        draft = HandDraft(SITE, game.attrib["gamecode"], played_at, limit)
        _read_setting(draft, header, game)
        for player in game.iter("player"):
            _seat(draft, player)
        draft.hero = draft.seats.get(header.get("nickname", ""))
        for street in sorted(game.iter("round"), key=_number):
            _play(draft, street)
    return draft


def _number(element: Element) -> int:
    return int(element.attrib["no"])


def _limit(game: str) -> Limit:
    holdem_limit("Holdem" if game.startswith("LH ") else game)
    if _NO_LIMIT.search(game):
        return Limit.NO_LIMIT
    return Limit.POT_LIMIT if _POT_LIMIT.search(game) else Limit.FIXED


def _read_setting(draft: HandDraft, header: dict[str, str], game: Element) -> None:
    draft.table, size = header.get("tablename", ""), header.get("tablesize", "")
    draft.size = min(int(size), 10) if size.isdecimal() else 0
    blinds = f"{header.get('smallblind', '')}/{header.get('bigblind', '')}"
    stakes = _BLINDS.search(header["gametype"]) or _BLINDS.search(blinds)
    if header.get("tournamentname") or header.get("tournamentcode") or not stakes:
        numbers = _TOURNAMENT_NUMBER.findall(draft.table) or [draft.table or "?"]
        draft.tournament = header.get("tournamentcode") or numbers[-1]
    elif draft.limit is Limit.FIXED:  # the title gives the bets
        draft.big_blind = amount(stakes[1])
    else:
        draft.small_blind, draft.big_blind = amount(stakes[1]), amount(stakes[2])
    if big := game.findtext("general/bigblind"):
        small = game.findtext("general/smallblind") or "0"
        draft.small_blind, draft.big_blind = amount(small), amount(big)
    if header.get("mode", "real").lower() == "real":
        draft.currency = (
            currency_code(header.get("tablecurrency", ""))
            or currency(header["gametype"])
            or currency_code(header.get("currency", ""))
        )
    draft.wins_include_uncalled = _keeps_uncalled_bets(header, draft.played_at)


def _keeps_uncalled_bets(header: dict[str, str], played_at: datetime | None) -> bool:
    """Whether winnings surely include them. If not, the size of the pot shows it."""
    if header.get("uncalled_bet_enabled") == "true":
        return False
    if (version := header.get("client_version", "").partition(".")[0]).isdecimal():
        return int(version) < _FIRST_TO_RETURN_BETS % 100  # a version starts with its year
    return played_at is None or played_at.year < _FIRST_TO_RETURN_BETS


def _seat(draft: HandDraft, player: Element) -> None:
    number = int(player.attrib["seat"])
    if not 0 <= number < 100:
        raise SkipError(SkipReason.BAD_SEAT)
    seat = draft.seat(player.attrib["name"], number, amount(player.attrib["chips"]))
    if player.get("dealer") == "1":
        draft.button = number
    if won := amount(player.get("win") or "0"):
        draft.win(seat, won)


def _play(draft: HandDraft, street: Element) -> None:
    for dealt in street.iter("cards"):
        held = _cards(dealt.text or "")
        if dealt.attrib["type"].lower() == "pocket":
            if seat := draft.seats.get(dealt.attrib["player"]):
                draft.show(seat, held)
        elif not held:
            continue
        elif (board := int(dealt.get("board") or 1)) > 1:
            draft.deal_again(held, min(board, 4) - 2)
        else:
            draft.deal(held)
    actions = sorted(street.iter("action"), key=_number)
    kinds = [int(action.attrib["type"]) for action in actions]
    for action, kind in zip(actions, kinds, strict=True):
        if kind not in _NO_MOVES:
            seat, chips = draft.seat_of(action.attrib["player"]), amount(action.get("sum") or "0")
            if kind == _ALL_IN and not _number(street):
                kind = _all_in_post(draft, seat, kinds)
            if kind not in _STEPS:
                raise SkipError(SkipReason.UNKNOWN_ACTION, text=quoted(str(kind)))
            _STEPS[_CHECK if kind == _CALL and not chips else kind](draft, seat, chips)


@lru_cache(maxsize=4096)
def _cards(text: str) -> tuple[Card, ...]:
    """The suit comes first."""
    return cards(" ".join(word[1:] + word[0] for word in text.split()))


def _all_in_post(draft: HandDraft, seat: DraftSeat, kinds: list[int]) -> int:
    """It stands for whichever post was the player's next."""
    if _ANTE in kinds and not seat.paid:
        return _ANTE
    is_big_to_come = draft.big_blind_poster is None and (_BIG in kinds or kinds.count(_ALL_IN) > 1)
    return _SMALL if is_big_to_come and draft.small_blind_poster is None else _BIG


def _hides_names(record: HandRecord) -> bool:
    """An anonymous table numbers its players."""
    return sum(player.name == f"Player {player.seat}" for player in record.players) > 1


FORMAT = HistoryFormat(SITE, (_HAND,), read_file=read_file, hides_names=_hides_names)
