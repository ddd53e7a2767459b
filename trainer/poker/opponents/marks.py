"""What each player had the chance to do in one hand, and what they did, as the bits of a number."""

from typing import TypeAlias

from trainer.poker.game.hand_record import Action, HandRecord, Move
from trainer.poker.opponents.places import PLACES, places_of

# fmt: off
MARKS = (
    "hands",  # posted or acted
    "opportunities", "played", "raised",  # had a decision before the flop; called or raised; raised
    "three_bet_chances", "three_bets",  # faced one raise, with the chips to raise it
    "four_bet_chances", "four_bets",  # faced two
    "steal_chances", "steals",  # first in from the cutoff, the button or the small blind
    "steals_faced", "folds_to_steal",  # a blind's turn after a steal that nobody else has joined
    "three_bets_faced", "folds_to_three_bet",  # opened, and met one re-raise at the next turn
    "cbet_chances", "cbets",  # the last raiser before the flop, on it with no bet yet
    "cbets_faced", "folds_to_cbet",  # the first turn after that bet, with no raise between
    "turn_cbet_chances", "turn_cbets",  # made the c-bet on the street before, and was not raised
    "turn_cbets_faced", "folds_to_turn_cbet",
    "river_cbet_chances", "river_cbets",
    "river_cbets_faced", "folds_to_river_cbet",
    "check_raise_chances", "check_raises",  # checked, then faced a bet with the chips to raise it
    "flops", "flops_won",  # saw the flop; and collected anything
    "showdowns", "showdowns_won",
)
"""The counts that a hand adds to at most once, from the lowest bit. A new one goes last."""
# fmt: on

SeatMarks: TypeAlias = tuple[int, int, int, int, int]
"""The bits of `MARKS`, then the bets and raises, calls, checks and folds after the flop."""


def mark(name: str) -> int:
    return 1 << MARKS.index(name)


# A chance's bit is followed by the bit for taking it, so `chance * _TAKEN` sets both.
_TAKEN, _PASSED = 0b11, 0b01
_HAND, _OPPORTUNITY, _PLAYED, _RAISED = map(mark, MARKS[:4])
_STEAL, _STEAL_FACED = mark("steal_chances"), mark("steals_faced")
_THREE_BET, _THREE_BET_FACED = mark("three_bet_chances"), mark("three_bets_faced")
_FOUR_BET, _CHECK_RAISE = mark("four_bet_chances"), mark("check_raise_chances")
_FLOP, _SHOWDOWN = mark("flops"), mark("showdowns")
_CBET = (0, *(mark(f"{street}cbet_chances") for street in ("", "turn_", "river_")))
_CBET_FACED = (0, *(mark(f"{street}cbets_faced") for street in ("", "turn_", "river_")))
_STEALERS = {PLACES.index(place) for place in ("CO", "BTN", "SB")}
_BLINDS = {PLACES.index(place) for place in ("SB", "BB")}
_NOBODY = -1
# Looking up an enum's member is slow, and an import counts millions of actions.
_FOLD, _CHECK, _CALL, _BET, _RAISE = Move.FOLD, Move.CHECK, Move.CALL, Move.BET, Move.RAISE
_BLIND, _RETURN = Move.BLIND, Move.RETURN
_FORCED = {Move.ANTE, Move.DEAD, Move.BLIND}


def mark_hand(record: HandRecord) -> list[SeatMarks]:
    """One for each of the record's players."""
    players = record.players
    marks, stacks, folded = [0] * len(players), [each.stack for each in players], set[int]()
    later, raiser = _before_the_flop(record, marks, stacks, folded)
    saw_flop = [n for n, own in enumerate(marks) if own and n not in folded] if record.board else []
    tallies = [[0] * len(players) for _ in range(4)]
    if later:
        _after_the_flop(later, raiser, marks, stacks, folded, tallies)
    for player in saw_flop:
        marks[player] |= _FLOP * (_TAKEN if players[player].won else _PASSED)
    if len(marks) - marks.count(0) - len(folded) > 1:
        for player, own in enumerate(marks):
            if own and player not in folded:
                marks[player] |= _SHOWDOWN * (_TAKEN if players[player].won else _PASSED)
    return list(zip(marks, *tallies, strict=True))


def _before_the_flop(
    record: HandRecord, marks: list[int], stacks: list[int], folded: set[int]
) -> tuple[tuple[Action, ...], int]:
    """Returns the actions that are left, and the last player to raise."""
    places, bets = places_of(record), [0] * len(marks)
    top, raises, opener, raiser = 0, 0, _NOBODY, _NOBODY
    is_unopened, is_steal = True, False
    for done, (street, player, move, amount) in enumerate(record.actions):
        if street:
            return record.actions[done:], raiser
        own, owed = _HAND, top - bets[player]
        if move is _RETURN:
            stacks[player] += amount
            continue
        if move not in _FORCED:
            # A short all-in is a call, whatever the file calls it.
            raising = _TAKEN if amount > owed and (move is _RAISE or move is _BET) else _PASSED
            folding = _TAKEN if move is _FOLD else _PASSED
            own |= _OPPORTUNITY | _PLAYED if amount else _OPPORTUNITY
            if is_unopened and places[player] in _STEALERS:
                own |= _STEAL * raising
            elif is_steal and places[player] in _BLINDS:
                own |= _STEAL_FACED * folding
            if 0 < raises <= 2 and stacks[player] > owed:
                own |= (_THREE_BET if raises == 1 else _FOUR_BET) * raising
            if raises == 2 and player == opener:
                own |= _THREE_BET_FACED * folding
            if move is _FOLD:
                folded.add(player)
            else:
                is_steal = is_unopened and raising == _TAKEN and places[player] in _STEALERS
                is_unopened = False
            if raising == _TAKEN:
                own |= _RAISED
                raises, opener, raiser = raises + 1, opener if raises else player, player
        marks[player] |= own
        if amount:
            stacks[player] -= amount
            if move is _BLIND or move not in _FORCED:
                bets[player] += amount
                top = max(top, bets[player])
    return (), raiser


def _after_the_flop(
    actions: tuple[Action, ...],
    leader: int,
    marks: list[int],
    stacks: list[int],
    folded: set[int],
    tallies: list[list[int]],
) -> None:
    """The `leader` is the one whose bet would be a c-bet."""
    aggressions, calls, checks, folds = tallies
    current, top, bets, checked = 0, 0, [0] * len(marks), set[int]()
    is_cbet = True  # whether the bet to match is the leader's, and has not been raised
    for street, player, move, amount in actions:
        if street != current:
            leader = leader if is_cbet and street == current + 1 else _NOBODY
            current, top, bets, checked, is_cbet = street, 0, [0] * len(marks), set(), False
        if move is _RETURN:
            stacks[player] += amount
            continue
        own, is_bet = _HAND, move is _BET or move is _RAISE
        if not top:
            if player == leader and stacks[player]:
                own |= _CBET[street] * (_TAKEN if is_bet else _PASSED)
                is_cbet = is_bet
        else:
            if is_cbet and player != leader:
                own |= _CBET_FACED[street] * (_TAKEN if move is _FOLD else _PASSED)
            if player in checked and not bets[player] and stacks[player] > top:
                own |= _CHECK_RAISE * (_TAKEN if is_bet else _PASSED)
            is_cbet = is_cbet and not is_bet
        marks[player] |= own
        stacks[player] -= amount
        bets[player] += amount
        if is_bet:
            aggressions[player] += 1
            top = max(top, bets[player])
        elif move is _CALL:
            calls[player] += 1
        elif move is _CHECK:
            checks[player] += 1
            checked.add(player)
        elif move is _FOLD:
            folds[player] += 1
            folded.add(player)
