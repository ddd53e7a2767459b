"""PHH and PHHS. A file lists only decisions, so the posts, calls and winners are worked out."""

import re
import tomllib
from collections.abc import Iterable
from datetime import datetime, time
from decimal import ROUND_DOWN, Decimal
from functools import partial
from itertools import chain
from typing import Any

from trainer.core.errors import quoted
from trainer.core.words import _
from trainer.poker.game.hand_record import Limit, Money, Move
from trainer.poker.histories.amounts import UNIT, currency, currency_code, exact
from trainer.poker.histories.draft import DraftSeat, HandDraft
from trainer.poker.histories.fields import cards, checked_fields, moment
from trainer.poker.histories.limits import MAX_HAND_LINES, MAX_PLAYERS
from trainer.poker.histories.sites import HandJobs, HistoryFormat
from trainer.poker.histories.sites.phh_ids import hand_ids
from trainer.poker.histories.skips import SkipError, SkipReason
from trainer.poker.histories.splitting import require_hand_size

SITE = "PHH"

_SECTION = re.compile(r"\[[\w\"' -]+\]\s*(#.*)?")
_CARD = re.compile(r"10.|..?")
_LIMITS = {"NT": Limit.NO_LIMIT, "FT": Limit.FIXED}
_OTHER_GAMES = {
    "NS": _("Short Deck"),
    "PO": _("Omaha"),
    "FO/8": _("Omaha Hi/Lo"),
    "F7S": _("Seven-Card Stud"),
    "F7S/8": _("Seven-Card Stud Hi/Lo"),
    "FR": _("Razz"),
    "N2L1D": _("Single Draw"),
    "F2L3D": _("Triple Draw"),
    "FB": _("Badugi"),
}


def read_file(blocks: Iterable[str]) -> HandJobs:
    start, kept = 1, list[str]()
    lines = chain.from_iterable(block.split("\n")[:-1] for block in blocks)
    for number, line in enumerate(map(str.strip, lines), 1):
        if _SECTION.fullmatch(line):
            if kept:
                yield start, partial(_read, "\n".join(kept))
            start, kept = number, []
        elif line and not line.startswith(("#", "```")) and len(kept) <= MAX_HAND_LINES:
            kept.append(line)
    if kept:
        yield start, partial(_read, "\n".join(kept))


def _read(text: str) -> HandDraft:
    require_hand_size(text)
    with checked_fields():
        try:
            fields = tomllib.loads(text, parse_float=Decimal)
        except tomllib.TOMLDecodeError as error:
            words = quoted(str(error), 120)
            raise SkipError(SkipReason.BAD_SYNTAX, language="TOML", error=words) from None
        draft = _seated(fields)
        seats, mucked = list(draft.seats.values()), set[DraftSeat]()
        _post(draft, seats, fields)
        for action in fields["actions"]:
            _act(draft, seats, mucked, action)
        live = [seat for seat in seats if not seat.has_folded]
        if not draft.is_street_over(seats) or (len(live) > 1 and len(draft.board) < 5):
            raise SkipError(SkipReason.CUT_OFF)
        draft.end_street()
        if not _take_result(draft, seats, fields):
            _share_pots(draft, seats, mucked, are_antes_dead=not fields.get("ante_trimming_status"))
    return draft


def _seated(fields: dict[str, Any]) -> HandDraft:
    variant, stacks = fields["variant"].strip().upper(), fields["starting_stacks"]
    if variant not in _LIMITS:
        raise SkipError(SkipReason.OTHER_GAME, game=_OTHER_GAMES.get(variant, quoted(variant)))
    site, table = str(fields.get("venue") or SITE), str(fields.get("table", ""))
    played_at = _played_at(fields)
    hand_id, former_ids = hand_ids(fields, played_at)
    draft = HandDraft(site, hand_id, played_at, _LIMITS[variant], table=table)
    draft.former_ids = former_ids
    names = fields.get("players") or [""] * len(stacks)
    for number, (name, stack) in enumerate(zip(names, stacks, strict=True), 1):
        chips = None if stack == Decimal("inf") else exact(stack)
        draft.seat_perhaps_nameless(str(name), number, chips)
    draft.button, draft.size = len(names), min(int(fields.get("seat_count", 0)), MAX_PLAYERS)
    code, sign = str(fields.get("currency", "")), str(fields.get("currency_symbol", ""))
    draft.currency = currency_code(code) or currency(sign)
    if not draft.currency and ("event" in fields or "level" in fields):
        draft.tournament = str(fields.get("event") or "?")
    return draft


def _played_at(fields: dict[str, Any]) -> datetime | None:
    if not all(key in fields for key in ("year", "month", "day")):
        return None
    day = datetime(int(fields["year"]), int(fields["month"]), int(fields["day"]))
    clock = fields.get("time")
    if isinstance(clock, time):
        return datetime.combine(day, clock)
    return moment(f"{day:%Y-%m-%d} {clock}") or day


def _post(draft: HandDraft, seats: list[DraftSeat], fields: dict[str, Any]) -> None:
    """Heads-up, both lists start with the button. A negative blind is a newcomer's post."""
    order = seats[::-1] if len(seats) == 2 else seats
    blinds = [exact(abs(Decimal(blind))) for blind in fields["blinds_or_straddles"]]
    draft.small_blind, draft.big_blind = sorted(blinds[:2])
    antes = dict(zip(order, fields["antes"], strict=False))
    for seat in seats:
        if chips := _affordable(seat, exact(antes.get(seat, 0))):
            draft.post_ante(seat, chips)
    posts = [draft.post_small, draft.post_big, *[draft.post_live] * len(seats)]
    if not blinds[1]:
        del posts[0]
    for seat, blind, post in zip(order, blinds, posts, strict=False):
        if chips := _affordable(seat, blind):
            post(seat, chips)


def _affordable(seat: DraftSeat, chips: Money) -> Money:
    return chips if seat.behind is None else min(chips, seat.behind)


def _act(draft: HandDraft, seats: list[DraftSeat], mucked: set[DraftSeat], action: str) -> None:
    def held(text: str) -> str:
        return " ".join(card for card in _CARD.findall(text) if "?" not in card)

    def seat_of(player: str) -> DraftSeat:
        if not re.fullmatch(r"p[1-9]\d?", player) or int(player[1:]) > len(seats):
            raise SkipError(SkipReason.NOT_SEATED, name=quoted(player))
        return seats[int(player[1:]) - 1]

    is_over = draft.is_street_over(seats)
    match action.partition("#")[0].lower().split():
        case [] | [_, "sm", "-"]:
            pass
        case ["d", "dh", player, text] | [player, "sm", text]:
            draft.show(seat_of(player), cards(held(text)))
        case [player, "sm"]:
            mucked.add(seat_of(player))
        case ["d", "db", text] if is_over:
            draft.deal(cards(held(text)))
        case [player, "cc"] if seat_of(player).bet >= draft.top:
            draft.check(seat_of(player))
        case [player, "cc"] if not is_over:
            seat = seat_of(player)
            draft.call(seat, _affordable(seat, draft.top - seat.bet))
        case [player, "f"] if not is_over:
            draft.fold(seat_of(player))
        case [player, "cbr", total] if not is_over:
            draft.raise_to(seat_of(player), exact(Decimal(total.replace(",", ""))))
        case ["d", "db", _] | [_, "cc" | "f"] | [_, "cbr", _]:
            raise SkipError(SkipReason.OUT_OF_TURN, text=quoted(action, 40))
        case _:
            raise SkipError(SkipReason.UNKNOWN_ACTION, text=quoted(action, 40))


def _take_result(draft: HandDraft, seats: list[DraftSeat], fields: dict[str, Any]) -> bool:
    """Returns whether the file gives one. Thirds of a split pot are rounded down."""

    def amounts(key: str) -> list[Money]:
        return [exact(Decimal(n).quantize(Decimal("0.01"), ROUND_DOWN)) for n in fields[key]]

    stacks = [seat.behind for seat in seats if seat.behind is not None]
    if any(fields.get("winnings") or ()):
        wins = amounts("winnings")
    elif fields.get("finishing_stacks") and len(stacks) == len(seats):
        wins = [end - left for end, left in zip(amounts("finishing_stacks"), stacks, strict=True)]
    else:
        return False
    for seat, won in zip(seats, wins, strict=True):
        if won < 0:
            raise seat.error(SkipReason.WRONG_FINISH)
        draft.win(seat, won)
    return True


def _share_pots(
    draft: HandDraft, seats: list[DraftSeat], mucked: set[DraftSeat], *, are_antes_dead: bool
) -> None:
    """By the cards, which must all be known wherever a pot is contested."""
    stakes = {seat: seat.paid for seat in seats}
    for _street, seat, move, chips in draft.actions:
        stakes[seat] -= chips if are_antes_dead and move is Move.ANTE else 0
    live = [seat for seat in seats if not seat.has_folded]
    chip = 1 if any(chips % UNIT for *_, chips in draft.actions) else UNIT
    total, shared = sum(seat.paid for seat in seats), 0
    levels = sorted({stakes[seat] for seat in live})
    for level in levels:
        above = sum(max(stake - level, 0) for stake in stakes.values()) * (level < levels[-1])
        pot, shared = total - above - shared, total - above
        rivals = [seat for seat in live if stakes[seat] >= level]
        winners = _best(draft, [seat for seat in rivals if seat not in mucked] or rivals)
        share = pot // chip // len(winners) * chip
        for seat in winners:
            draft.win(seat, share)
        draft.win(winners[0], pot - share * len(winners))


def _best(draft: HandDraft, rivals: list[DraftSeat]) -> list[DraftSeat]:
    from trainer.poker.hands.evaluator import strength  # its tables take a while to build

    if len(rivals) == 1:
        return rivals
    hands = [draft.board + seat.cards for seat in rivals]
    if any(len(hand) < 7 for hand in hands):
        raise SkipError(SkipReason.NO_RESULT)
    for hand in hands:
        if len(set(hand)) < 7:
            raise SkipError(SkipReason.CARD_TWICE, card=max(hand, key=hand.count))
    values = list(map(strength, hands))
    return [seat for seat, value in zip(rivals, values, strict=True) if value == max(values)]


FORMAT = HistoryFormat(SITE, (r"(?m)^[ \t]*(?:variant|starting_stacks) *=",), read_file=read_file)
