"""What everyone at the table can see at one moment of a hand. It holds no hole card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from trainer.core.cards import Card
from trainer.poker.game.hand_record import Action, HandRecord, Money, Move, Street
from trainer.poker.game.positions import position_names


class Pot(NamedTuple):
    amount: Money
    players: tuple[int, ...]  # who can win it


@dataclass(frozen=True, slots=True)
class TableState:
    """Players go clockwise and end with the button, as in a `HandRecord`."""

    big_blind: Money
    stacks: tuple[Money, ...]
    bets: tuple[Money, ...]  # on this street
    paid: tuple[Money, ...]  # in the whole hand, bets included
    dead: Money = 0
    folded: frozenset[int] = frozenset()
    street: Street = Street.PREFLOP
    board: tuple[Card, ...] = ()
    actions: tuple[Action, ...] = ()

    @classmethod
    def before_posting(cls, stacks: Sequence[Money], big_blind: Money, dead: Money = 0) -> Self:
        return cls(big_blind, tuple(stacks), (0,) * len(stacks), (0,) * len(stacks), dead)

    def after(self, action: Action) -> "TableState":
        _, player, move, amount = action
        amount = -amount if move is Move.RETURN else amount
        stacks, bets, paid, dead = self.stacks, self.bets, self.paid, self.dead
        if amount:
            stacks = _plus(stacks, player, -amount)
            bets = bets if move in (Move.ANTE, Move.DEAD) else _plus(bets, player, amount)
            paid, dead = (
                (paid, dead + amount) if move is Move.DEAD else (_plus(paid, player, amount), dead)
            )
        folded = self.folded | {player} if move is Move.FOLD else self.folded
        actions = (*self.actions, action)
        # Several times as fast as `replace`, and grading an import takes millions of these steps.
        return TableState(
            self.big_blind, stacks, bets, paid, dead, folded, self.street, self.board, actions
        )

    def at_start(self) -> "TableState":
        """Before anything was posted."""
        stacks, dead = list(self.stacks), self.dead
        for _, player, move, amount in self.actions:
            stacks[player] += -amount if move is Move.RETURN else amount
            dead -= amount if move is Move.DEAD else 0
        return TableState.before_posting(stacks, self.big_blind, dead)

    def collected(self) -> "TableState":
        return replace(self, bets=(0,) * len(self.bets))

    def on_next_street(self, full_board: Sequence[Card]) -> "TableState":
        street = Street(self.street + 1)
        return replace(self.collected(), street=street, board=(*full_board[: street.board_size],))

    @property
    def live(self) -> list[int]:
        return [player for player in range(len(self.stacks)) if player not in self.folded]

    @property
    def pot(self) -> Money:
        return sum(self.paid) + self.dead

    def rivals(self, player: int) -> list[int]:
        return [n for n in range(len(self.stacks)) if n != player and n not in self.folded]

    def bet_to_match(self, player: int) -> Money:
        """A short big blind does not lower it, while there is anyone else to play against."""
        highest = max(self.bets)
        if highest >= self.big_blind or self.street is not Street.PREFLOP:
            return highest
        return self.big_blind if any(self.stacks[each] for each in self.rivals(player)) else highest

    def to_call(self, player: int) -> Money:
        return min(self.stacks[player], self.bet_to_match(player) - self.bets[player])

    def pot_for(self, player: int) -> Money:
        """The part of the pot that this player wins by calling, without the call itself."""
        reach = self.paid[player] + self.to_call(player)
        return sum(min(paid, reach) for paid in self.paid) + self.dead

    def pots(self) -> list[Pot]:
        """The main pot, then the side pots, without the bets still in front of the players."""
        paid = [total - bet for total, bet in zip(self.paid, self.bets, strict=True)]
        caps = {paid[p] for p in self.live if not self.stacks[p] and not self.bets[p]}
        pots: list[Pot] = []
        below = 0
        for cap in sorted({*caps, max(paid)}):
            amount = sum(min(each, cap) - min(each, below) for each in paid)
            players = [p for p in self.live if paid[p] >= cap or self.stacks[p] or self.bets[p]]
            if amount := amount + (0 if pots else self.dead):
                pots.append(Pot(amount, tuple(players or self.live)))
            below = cap
        return pots

    def position(self, player: int) -> str:
        return position_names(len(self.stacks))[-1 - self.players_behind(player)]

    def players_behind(self, player: int) -> int:
        """How many act after this player in the first round of betting."""
        count = len(self.stacks)
        return player if count == 2 else (1 - player) % count

    def moves(self, street: Street) -> list[Action]:
        return [a for a in self.actions if a.street is street and a.move.is_decision]

    @property
    def is_unopened(self) -> bool:
        """Before the flop, with nobody in the pot by choice."""
        return not self.board and all(a.move is Move.FOLD for a in self.moves(Street.PREFLOP))


def _plus(amounts: tuple[Money, ...], player: int, amount: Money) -> tuple[Money, ...]:
    return (*amounts[:player], amounts[player] + amount, *amounts[player + 1 :])


def states_before(
    start: TableState, actions: Sequence[Action], board: Sequence[Card]
) -> Iterator[tuple[TableState, Action]]:
    """Each action, with the table as its player saw it."""
    state = start
    for action in actions:
        while state.street < action.street:
            state = state.on_next_street(board)
        yield state, action
        state = state.after(action)


def history(state: TableState) -> Iterator[tuple[TableState, Action]]:
    """The actions that led to this state."""
    return states_before(state.at_start(), state.actions, state.board)


def first_state(record: HandRecord) -> TableState:
    stacks = [player.stack for player in record.players]
    return TableState.before_posting(stacks, record.stakes.big_blind, record.added)


def last_state(record: HandRecord) -> TableState:
    """After the last action, so without any board cards that were dealt to all-in players."""
    state = first_state(record)
    for before, action in states_before(state, record.actions, record.board):
        state = before.after(action)
    return state
