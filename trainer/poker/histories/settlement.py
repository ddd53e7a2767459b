"""The chip check, and the step from a draft to a record."""

from bisect import bisect_right
from functools import lru_cache
from operator import attrgetter
from unicodedata import normalize

from trainer.poker.game.hand_record import Action, HandRecord, Money, Move, Player, Stakes
from trainer.poker.histories.amounts import UNIT, amount_text
from trainer.poker.histories.draft import DraftSeat, HandDraft
from trainer.poker.histories.skips import SkipError, SkipReason

UNKNOWN_STACK = 100  # big blinds

# A hand has dozens of these, and they are made several times as fast this way.
_new, _stakes = tuple.__new__, lru_cache(maxsize=256)(Stakes)
_number = attrgetter("number")


def settle(draft: HandDraft) -> HandRecord:
    """Raises `SkipError` unless the hand is complete and its money adds up."""
    if not draft.has_result:
        raise SkipError(SkipReason.CUT_OFF)
    draft.end_street()
    seats = _clockwise(draft)
    if not draft.big_blind:
        _stand_in_for_blinds(draft)
    rake = _balance(draft, seats)
    players = _players(draft, seats)
    _check_cards(draft, seats)
    actions = [
        _new(Action, (street, seat.place, move, chips))
        for street, seat, move, chips in draft.actions
    ]
    if draft.antes == 1:  # one player antes for the table
        actions = [a._replace(move=Move.DEAD) if a.move is Move.ANTE else a for a in actions]
    small = draft.small_blind or draft.big_blind // 2
    return HandRecord(
        draft.site,
        draft.hand_id,
        draft.played_at,
        max(draft.size, len(draft.seats)),
        _stakes(small, draft.big_blind, "" if draft.tournament else draft.currency, 2, draft.limit),
        players,
        tuple(actions),
        draft.board,
        draft.hero.place if draft.hero and draft.hero.is_in else None,
        draft.other_boards,
        rake,
        draft.added,
        draft.table,
        draft.tournament,
        draft.former_ids,
    )


def _clockwise(draft: HandDraft) -> list[DraftSeat]:
    """Those who took part, ending with the button."""
    seats = [seat for seat in draft.seats.values() if seat.is_in]
    if len(seats) < 2:
        raise SkipError(SkipReason.CANCELLED)
    if len(seats) < len(draft.seats):
        for seat in draft.seats.values():
            if not seat.is_in and (seat.won or seat.sold):
                raise seat.error(SkipReason.NOT_SEATED)
    seats.sort(key=_number)
    if len(seats) == 2 and draft.small_blind_poster:  # some files put the button elsewhere
        first = seats.index(draft.small_blind_poster) + 1
    elif draft.button:
        first = bisect_right(seats, draft.button, key=_number)
    else:
        first = seats.index(draft.small_blind_poster or draft.big_blind_poster or seats[0])
    return seats[first:] + seats[:first]


def _stand_in_for_blinds(draft: HandDraft) -> None:
    """A hand of forced bets alone is measured by the least of them."""
    antes = [chips for _, _, move, chips in draft.actions if move is Move.ANTE and chips]
    if len(antes) < 2:
        raise SkipError(SkipReason.NO_BIG_BLIND)
    draft.small_blind, draft.big_blind = 0, min(antes)


def _balance(draft: HandDraft, seats: list[DraftSeat]) -> Money:
    """Takes uncalled bets out of the winnings where a site leaves them in. Returns the rake."""
    pot, printed, stated = draft.added, 0, draft.rakes[0] if draft.rakes else 0
    for seat in seats:
        pot += seat.paid
        printed += seat.won
    left = pot - printed
    includes_uncalled = draft.wins_include_uncalled or (left < stated and left not in draft.rakes)
    if includes_uncalled:
        for seat in seats:
            # Some files hand back a part of it, and leave the rest in the pot.
            kept = seat.returned - (seat.said_returned if seat.said_returned < seat.returned else 0)
            if 0 < kept <= seat.won:
                seat.won -= kept
                left += kept
    elif left in draft.rakes:
        return left
    else:  # some converters hand back a big blind that was called
        for seat in seats:
            if seat.won and seat.said_returned > seat.returned:
                seat.won += seat.said_returned - seat.returned
                left -= seat.said_returned - seat.returned
    if left > stated and (seller := next((s for s in seats if s.sold is not None), None)):
        seller.won += left - stated  # the house keeps a pot that it has bought
        left = stated
    if left > stated and draft.antes > 1:
        left -= _return_unmatched_ante(draft, seats, left - stated)
    # Tournaments round what they print by up to a chip for each player.
    if draft.tournament and abs(left) <= min(UNIT * len(seats), draft.big_blind // 200):
        draft.added += max(-left, 0)
        return max(left, 0)
    # Where none is stated: the most that a site takes, with a jackpot fee after a flop.
    most = 0 if draft.tournament else pot // 10 + (draft.big_blind if draft.board else 1)
    if left in draft.rakes if draft.rakes else 0 <= left <= most:
        return left
    raise SkipError(
        SkipReason.RAKED_POT_DIFFERS if stated else SkipReason.POT_DIFFERS,
        pot=amount_text(pot),
        won=amount_text(pot - left if draft.wins_include_uncalled else printed),
        rake=amount_text(stated),
    )


def _return_unmatched_ante(draft: HandDraft, seats: list[DraftSeat], missing: Money) -> Money:
    """When the others are all in for less, some sites give it back without saying so."""
    second, most = sorted(seats, key=attrgetter("paid"))[-2:]
    is_ante_only = all(
        move is Move.ANTE for _, seat, move, chips in draft.actions if seat is second and chips
    )
    if not is_ante_only or most.paid - second.paid != missing:
        return 0
    draft.give_back(most, missing)
    return missing


def _players(draft: HandDraft, seats: list[DraftSeat]) -> tuple[Player, ...]:
    players, cap = [], draft.cap
    for place, seat in enumerate(seats):
        seat.place, stack, most = place, seat.stack, seat.paid + seat.returned
        if stack is None:
            stack = max(most, UNKNOWN_STACK * draft.big_blind)
        elif most > stack:
            raise seat.error(SkipReason.OVER_STACK)
        if seat.won and seat.has_folded:
            raise seat.error(SkipReason.FOLDER_WINS)
        if cap and most <= cap < stack:  # no more than that can be won or lost
            stack = cap
        cash_out = seat.cash_out if seat.sold is None else seat.cash_out + seat.sold - seat.won
        # macOS writes an accent apart from its letter, and that is still the same player.
        name = seat.name if seat.name.isascii() else normalize("NFC", seat.name)
        players.append(
            _new(Player, (name, int(seat.number), stack, seat.cards, seat.won, cash_out))
        )
    return tuple(players)


def _check_cards(draft: HandDraft, seats: list[DraftSeat]) -> None:
    seen = draft.board
    for seat in seats:
        if seat.cards:
            seen += seat.cards
    if len(set(map(id, seen))) < len(seen):  # all are from `DECK`, and a card is slow to hash
        raise SkipError(SkipReason.CARD_TWICE, card=max(seen, key=seen.count))
    for board in draft.other_boards:
        if len(board) != len(draft.board):
            raise SkipError(SkipReason.UNEVEN_BOARDS)
