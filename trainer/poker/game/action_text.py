"""A hand so far as one line, such as `f f f r2.5 f c / Ks7h2d x`, read and written."""

import re
from collections.abc import Sequence
from decimal import Decimal

from trainer.core.cards import Card, cards_text, parse_cards, require_distinct
from trainer.core.errors import (
    IllegalActionError,
    ImpossibleInputError,
    MalformedInputError,
    quoted,
)
from trainer.core.formatting import blinds_text, mid_sentence
from trainer.core.typed import normalised
from trainer.core.words import _, ngettext
from trainer.poker.game.betting import (
    after_play,
    next_to_act,
    turn_at,
    with_blinds,
    with_uncalled_returned,
)
from trainer.poker.game.hand_record import Money, Move, Street
from trainer.poker.game.table_state import TableState, history
from trainer.poker.game.turn import Play, Turn

BIG_BLIND = 100
"""Typed amounts are kept in hundredths of a big blind."""
MAX_SEATS, MAX_STACK, MAX_TEXT = 10, 10_000, 2_000

_LETTERS = {Move.FOLD: "f", Move.CHECK: "x", Move.CALL: "c"}
_ACTION = re.compile(r"[fxca]|r([0-9]{1,12}(\.[0-9]*)?|\.[0-9]+)")


def parse_turn(
    actions: str, cards: Sequence[Card] = (), stacks: Sequence[float] = (100,) * 6
) -> Turn:
    """`stacks` are in big blinds, first to act first. `cards` may be left out."""
    if len(actions) > MAX_TEXT:
        raise MalformedInputError(
            _("The actions are at most {max_text:,} characters.").format(max_text=MAX_TEXT)
        )
    if cards and len(cards) != 2:
        raise ImpossibleInputError(
            _("A hold'em hand is two cards, not {count}.").format(count=len(cards))
        )
    require_distinct(cards)
    state = _seated(stacks)
    for street, part in enumerate(normalised(actions).split("/")):
        words = part.replace(",", " ").split()
        if street:
            state = _dealt(state, words, cards)
        for word in words:
            turn = turn_at(
                state, _whose_turn(state, _("{text} cannot be played").format(text=quoted(word)))
            )
            try:
                state = after_play(turn, parse_play(turn, word))
            except IllegalActionError as error:
                position, street_name = (
                    state.position(turn.player),
                    mid_sentence(state.street.label),
                )
                raise IllegalActionError(
                    _("{text} is illegal ({position}, {street}). {cause}").format(
                        text=quoted(word), position=position, street=street_name, cause=error
                    )
                ) from None
    return turn_at(state, _whose_turn(state, _("It is nobody's turn")), cards)


def _seated(stacks: Sequence[float]) -> TableState:
    if not 2 <= len(stacks) <= MAX_SEATS:
        raise ImpossibleInputError(
            _("A table has 2 to {max_seats} players, not {count}.").format(
                max_seats=MAX_SEATS, count=len(stacks)
            )
        )
    if not all(1 / BIG_BLIND <= stack <= MAX_STACK for stack in stacks):
        raise ImpossibleInputError(
            _("A stack is from 0.01 to {max_stack:,} big blinds.").format(max_stack=MAX_STACK)
        )
    chips = [round(stack * BIG_BLIND) for stack in stacks]
    clockwise = chips[::-1] if len(chips) == 2 else chips[-2:] + chips[:-2]
    return with_blinds(TableState.before_posting(clockwise, BIG_BLIND), BIG_BLIND // 2)


def _whose_turn(state: TableState, problem: str) -> int:
    player = next_to_act(state)
    if player is None:
        _require_more(state, problem)
        street = mid_sentence(Street(state.street + 1).label)
        raise IllegalActionError(
            _("{problem}: the {street} comes next, so add a / and its cards.").format(
                problem=problem, street=street
            )
        )
    return player


def _require_more(state: TableState, problem: str) -> None:
    """For a state whose round of betting is over."""
    if len(state.live) == 1:
        raise IllegalActionError(
            _("{problem}: the hand is over, as everyone else has folded.").format(problem=problem)
        )
    if state.street is Street.RIVER:
        raise IllegalActionError(
            _("{problem}: the hand is over, as the river's betting has ended.").format(
                problem=problem
            )
        )
    if sum(state.stacks[player] > 0 for player in state.live) < 2:
        raise IllegalActionError(
            _("{problem}: the betting is over, as an all-in has been called.").format(
                problem=problem
            )
        )


def _dealt(state: TableState, words: list[str], hand: Sequence[Card]) -> TableState:
    """Takes the street's cards off the front of `words`."""
    if (player := next_to_act(state)) is not None:
        raise IllegalActionError(
            _("No card can be dealt yet: {position} is to act.").format(
                position=state.position(player)
            )
        )
    _require_more(state, _("No card can be dealt"))
    street = Street(state.street + 1)
    due = street.board_size - len(state.board)
    cards: list[Card] = []
    while words and len(cards) < due and not _ACTION.fullmatch(words[0].lower()):
        cards += parse_cards(words.pop(0))
    if len(cards) != due:
        raise ImpossibleInputError(
            ngettext(
                "The {street} is {due} card, not {count}.",
                "The {street} is {due} cards, not {count}.",
                due,
            ).format(street=mid_sentence(street.label), due=due, count=len(cards))
        )
    require_distinct([*hand, *state.board, *cards])
    return with_uncalled_returned(state).on_next_street([*state.board, *cards])


def parse_play(turn: Turn, text: str) -> Play:
    """A legal play. All-in is a call when no more than a call could be matched."""
    word, state = normalised(text).strip().lower(), turn.state
    if not (match := _ACTION.fullmatch(word)):
        raise MalformedInputError(
            _("{text} is not an action: write f, x, c, a, or r and an amount such as r7.5.").format(
                text=quoted(text)
            )
        )
    if word == "x" and turn.to_call:
        owed = blinds_text(turn.to_call / state.big_blind)
        raise IllegalActionError(
            _("There is {owed} bb to call, so you cannot check.").format(owed=owed)
        )
    if word == "c" and not turn.to_call:
        raise IllegalActionError(_("There is nothing to call, so check instead."))
    if word in "fxc":
        play = Play(Move.FOLD if word == "f" else turn.passive)
    else:
        to = turn.most_raise if word == "a" else _chips(match[1], state.big_blind)
        matched = max(
            state.stacks[other] + state.bets[other] for other in state.rivals(turn.player)
        )
        is_call = to == turn.most_raise and min(to, matched) <= state.bet_to_match(turn.player)
        play = Play(turn.passive) if is_call else Play(turn.aggressive, to)
    turn.require(play)
    return play


def _chips(blinds: str, big_blind: Money) -> Money:
    return round(Decimal(blinds) * big_blind)


def play_text(turn: Turn, play: Play) -> str:
    """The play's id, which `parse_play` reads back."""
    return _word(turn.state, turn.player, play)


def _word(state: TableState, player: int, play: Play) -> str:
    if not play.move.is_aggressive:
        return _LETTERS[play.move]
    if play.to >= state.stacks[player] + state.bets[player]:
        return "a"
    texts = (f"{play.to / state.big_blind:.{places}f}" for places in range(2, 16))
    exact = next(text for text in texts if _chips(text, state.big_blind) == play.to)
    return "r" + exact.rstrip("0").removesuffix(".")


def actions_text(state: TableState) -> str:
    """The line that led here. It leaves out the stacks and what was posted."""
    streets: list[list[str]] = [[]]
    for street in range(1, state.street + 1):
        cards = state.board[Street(street - 1).board_size : Street(street).board_size]
        streets.append(["/", cards_text(cards)])
    for before, (street, player, move, amount) in history(state):
        if move.is_decision:
            streets[street].append(_word(before, player, Play(move, before.bets[player] + amount)))
    return " ".join(word for words in streets for word in words)
