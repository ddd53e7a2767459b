"""All that a player may know at a hold'em decision, and the text in which it is stored."""

import re
from dataclasses import astuple, dataclass, field, replace
from typing import Protocol

from trainer.core.cards import cards_text, parse_cards, require_distinct
from trainer.core.errors import MalformedInputError, quoted
from trainer.core.words import _
from trainer.poker.evaluation.result import Evaluation
from trainer.poker.game.betting import turn_at
from trainer.poker.game.hand_record import Action, Move, Street
from trainer.poker.game.rake import NO_RAKE, Rake
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Turn
from trainer.poker.opponents.statistics import Counts

_VERSION = "1"
_LETTERS = {
    "n": Move.ANTE, "d": Move.DEAD, "p": Move.BLIND, "f": Move.FOLD, "x": Move.CHECK,
    "c": Move.CALL, "b": Move.BET, "r": Move.RAISE, "u": Move.RETURN,
}  # fmt: skip
_LETTER_OF = {move: letter for letter, move in _LETTERS.items()}
_ACTION = re.compile(r"([0-9])([a-z])([0-9]*)")


class PriceSource(Protocol):
    """Prices a simpler game than the coach's, such as one with both hands face up."""

    def price(self, turn: Turn) -> Evaluation: ...


@dataclass(frozen=True)
class DecisionPoint:
    turn: Turn
    rake: Rake = NO_RAKE
    is_tournament: bool = False
    counts: tuple[Counts | None, ...] = field(default=(), hash=False)
    """By player, or empty. Only those of opponents who are still in the hand are kept."""
    source: PriceSource | None = field(default=None, compare=False)
    """None for the coach. It is not in `text`, so the question that gives one also stores it."""

    def __post_init__(self) -> None:
        rivals = self.turn.state.rivals(self.turn.player)
        kept = tuple(
            replace(counts) if counts is not None and player in rivals else None
            for player, counts in enumerate(self.counts)
        )
        object.__setattr__(self, "counts", kept if any(kept) else ())

    def counts_of(self, player: int) -> Counts | None:
        return self.counts[player] if self.counts else None

    @property
    def text(self) -> str:
        """Such as `1 AhKh 1 100 2000*2 0 1p50,0p100,1r150,0c100/Ks7h2d,0x 0.05,3 c`.

        The fields are the version, the cards, the player, the big blind, the starting stacks, the
        house's chips, the actions, the rake, cash or tournament, and any players' counts.
        """
        turn, state = self.turn, self.turn.state
        start = state.at_start()
        stacks = ",".join(map(str, start.stacks))
        if len(set(start.stacks)) == 1:
            stacks = f"{start.stacks[0]}*{len(start.stacks)}"
        fields = [_VERSION, cards_text(turn.cards) or "-", turn.player, state.big_blind, stacks]
        fields += [start.dead, _actions_text(state), ",".join(f"{n:.15g}" for n in self.rake)]
        fields.append("t" if self.is_tournament else "c")
        fields += [
            f"{player}:" + re.sub("(,0)+$", "", ",".join(map(str, astuple(counts))))
            for player, counts in enumerate(self.counts)
            if counts
        ]
        return " ".join(map(str, fields))

    @classmethod
    def parse(cls, text: str) -> "DecisionPoint":
        try:
            version, cards, player, blind, stacks, dead, actions, rake, game, *seen = text.split()
            if version != _VERSION or game not in ("c", "t"):
                raise ValueError(version)
            listed, _star, times = stacks.partition("*")
            chips = [int(stack) for stack in listed.split(",")] * min(int(times or 1), 10)
            start = TableState.before_posting(chips, int(blind), int(dead))
            state = _replayed(start, actions)
            turn = turn_at(state, int(player), parse_cards(cards))
            require_distinct([*turn.cards, *state.board])
            counts: list[Counts | None] = [None] * len(chips)
            for who, figures in (entry.split(":") for entry in seen):
                counts[int(who)] = Counts(*map(int, figures.split(",")))
            return cls(turn, Rake(*map(float, rake.split(","))), game == "t", tuple(counts))
        except (ValueError, LookupError, TypeError):
            raise MalformedInputError(
                _("{text} is not a hold'em decision.").format(text=quoted(text))
            ) from None


def _actions_text(state: TableState) -> str:
    streets: list[list[str]] = [[]]
    for street in range(1, state.street + 1):
        cards = state.board[Street(street - 1).board_size : Street(street).board_size]
        streets.append([cards_text(cards)])
    for street, player, move, amount in state.actions:
        streets[street].append(f"{player}{_LETTER_OF[move]}{amount or ''}")
    return "/".join(",".join(words) for words in streets)


def _replayed(state: TableState, actions: str) -> TableState:
    for street, part in enumerate(actions.split("/")):
        words = part.split(",") if part else []
        if street:
            state = state.on_next_street([*state.board, *parse_cards(words.pop(0))])
        if len(state.board) != state.street.board_size:
            raise ValueError(part)
        for word in words:
            if not (match := _ACTION.fullmatch(word)):
                raise ValueError(word)
            move, amount = _LETTERS[match[2]], int(match[3] or 0)
            state = state.after(Action(state.street, int(match[1]), move, amount))
    return state
