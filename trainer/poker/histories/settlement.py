"""The chip check, and the step from a draft to a record."""

from bisect import bisect_right
from functools import lru_cache

from trainer.core.cards import require_distinct
from trainer.core.errors import quoted
from trainer.poker.game.hand_record import Action, HandRecord, Money, Move, Player, Stakes
from trainer.poker.histories.amounts import UNIT, amount_text
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.skips import bad_chips, cancelled, malformed, truncated

UNKNOWN_STACK = 100  # big blinds

# A hand has dozens of these, and they are made several times as fast this way.
_new, _stakes = tuple.__new__, lru_cache(maxsize=256)(Stakes)


def settle(draft: HandDraft) -> HandRecord:
    """Raises `SkipError` unless the hand is complete and its money adds up."""
    if not draft.won and not draft.sold:
        raise truncated()
    if len(draft.paid) < 2:
        raise cancelled()
    draft.end_street()
    for name in (draft.paid.keys() - draft.seats) | ({*draft.won, *draft.sold} - draft.paid.keys()):
        raise malformed(f"{quoted(name)} has no seat in the hand, or took no part in it.")
    if not draft.big_blind:
        raise malformed("The hand has no big blind.")
    rake = _balance(draft)
    _check_cards(draft)
    names = _clockwise(draft)
    place = {name: position for position, name in enumerate(names)}
    actions = [
        _new(Action, (street, place[name], move, chips))
        for street, name, move, chips in draft.actions
    ]
    if draft.antes == 1:  # one player antes for the table
        actions = [a._replace(move=Move.DEAD) if a.move is Move.ANTE else a for a in actions]
    small = draft.small_blind or draft.big_blind // 2
    money = "" if draft.tournament else draft.currency
    return HandRecord(
        site=draft.site,
        hand_id=draft.hand_id,
        played_at=draft.played_at,
        seats=max(draft.size, len(draft.seats)),
        stakes=_stakes(small, draft.big_blind, money, limit=draft.limit),
        players=tuple([_player(draft, name) for name in names]),
        actions=tuple(actions),
        board=draft.boards[0],
        hero=place.get(draft.hero),
        other_boards=tuple(draft.boards[1:]),
        rake=rake,
        added=draft.added,
        table=draft.table,
        tournament=draft.tournament,
    )


def _balance(draft: HandDraft) -> Money:
    """Takes uncalled bets out of the winnings where a site leaves them in. Returns the rake."""
    pot, won, stated = sum(draft.paid.values()) + draft.added, draft.won, draft.rake
    printed = sum(won.values())
    if draft.wins_include_uncalled or printed + (stated or 0) > pot:
        for name, chips in draft.returned.items():
            if won.get(name, 0) >= chips:
                won[name] -= chips
    elif printed + (stated or 0) < pot:  # some converters hand back a big blind that was called
        for name, chips in draft.said_returned.items():
            if name in won:
                won[name] += max(chips - draft.returned.get(name, 0), 0)
    left = pot - sum(won.values())
    if draft.sold and left > (stated or 0):  # the house keeps a pot that it has bought
        draft.win(next(iter(draft.sold)), left - (stated or 0))
        left = stated or 0
    # Tournaments round what they print by up to a chip for each player.
    if draft.tournament and abs(left) <= min(UNIT * len(draft.paid), draft.big_blind // 200):
        draft.added += max(-left, 0)
        return max(left, 0)
    if stated is not None:
        fits = left == stated
    elif draft.tournament:
        fits = left == 0
    else:  # the most that a site takes, with a jackpot fee after a flop
        fits = 0 <= left <= pot // 10 + (draft.big_blind if draft.boards[0] else 1)
    if not fits:
        taken = pot - left if draft.wins_include_uncalled else printed
        raise bad_chips(
            f"the pot is {amount_text(pot)}, but {amount_text(taken)} is won"
            + (f" and {amount_text(stated)} raked" if stated else "")
        )
    if any(won.get(name) for name in draft.folded):
        raise bad_chips("a player who folded wins")
    return left


def _check_cards(draft: HandDraft) -> None:
    seen = [card for cards in (draft.boards[0], *draft.cards.values()) for card in cards]
    if len({card.rank * 4 + card.suit for card in seen}) < len(seen):
        require_distinct(seen)
    if any(len(board) != 5 for board in draft.boards) and len(draft.boards) > 1:
        raise malformed("One of the boards is not complete.")


def _clockwise(draft: HandDraft) -> list[str]:
    names = sorted(draft.paid, key=draft.seats.__getitem__)
    if len(names) == 2 and draft.small_blind_poster:  # some files put the button elsewhere
        first = names.index(draft.small_blind_poster) + 1
    elif draft.button:
        first = bisect_right([draft.seats[name] for name in names], draft.button)
    else:
        blinds = (name for _, name, move, _ in draft.actions if move is Move.BLIND)
        first = names.index(draft.small_blind_poster or next(blinds, names[0]))
    return names[first:] + names[:first]


def _player(draft: HandDraft, name: str) -> Player:
    stack, won = draft.stacks[name], draft.won.get(name, 0)
    most = draft.paid[name] + draft.returned.get(name, 0)
    if stack is None:
        stack = max(most, UNKNOWN_STACK * draft.big_blind)
    elif most > stack:
        raise bad_chips(f"{quoted(name)} puts in more than their stack")
    if draft.cap and most <= draft.cap:  # no more than that can be won or lost
        stack = min(stack, draft.cap)
    cash_out = draft.sold[name] - won if name in draft.sold else draft.cash_outs.get(name, 0)
    seat, cards = int(draft.seats[name]), draft.cards.get(name, ())
    return _new(Player, (name, seat, stack, cards, won, cash_out))
