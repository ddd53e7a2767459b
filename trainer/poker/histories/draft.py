"""A hand while it is being read. It follows the betting, so that no site's module has to."""

from dataclasses import dataclass, field
from datetime import datetime

from trainer.core.cards import Card
from trainer.core.errors import quoted
from trainer.poker.game.hand_record import Limit, Money, Move, Street
from trainer.poker.histories.limits import MAX_NAME, MAX_PLAYERS
from trainer.poker.histories.skips import bad_chips, malformed

_STREETS = {street.board_size: street for street in Street}
# Looking up an enum's member is slow, and these are needed for every line.
_PREFLOP, _FOLD, _CHECK, _CALL = Street.PREFLOP, Move.FOLD, Move.CHECK, Move.CALL
_ANTE, _BLIND, _BET, _RAISE, _RETURN = Move.ANTE, Move.BLIND, Move.BET, Move.RAISE, Move.RETURN


@dataclass(slots=True)
class HandDraft:
    site: str
    hand_id: str
    limit: Limit
    played_at: datetime | None
    table: str = ""
    tournament: str = ""
    currency: str = ""
    hero: str = ""
    small_blind_poster: str = ""
    size: int = 0
    button: int = 0
    antes: int = 0
    cap: Money = 0
    small_blind: Money = 0
    big_blind: Money = 0
    added: Money = 0
    rake: Money | None = None  # if the site states it
    wins_include_uncalled: bool = False
    seats: dict[str, float] = field(default_factory=dict)
    stacks: dict[str, Money | None] = field(default_factory=dict)
    paid: dict[str, Money] = field(default_factory=dict)
    returned: dict[str, Money] = field(default_factory=dict)
    said_returned: dict[str, Money] = field(default_factory=dict)
    won: dict[str, Money] = field(default_factory=dict)
    cash_outs: dict[str, Money] = field(default_factory=dict)
    """Received from the house, or paid to it, apart from the pots."""
    sold: dict[str, Money] = field(default_factory=dict)
    """Received from the house in place of any pot."""
    cards: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    boards: list[tuple[Card, ...]] = field(default_factory=lambda: [()])
    actions: list[tuple[Street, str, Move, Money]] = field(default_factory=list)
    folded: set[str] = field(default_factory=set)
    _street: Street = _PREFLOP
    _top: Money = 0
    _bets: dict[str, Money] = field(default_factory=dict)
    _spaced_names: dict[str, list[str]] = field(default_factory=dict)
    """By their first word, the longest first."""

    def seat(self, name: str, number: float, stack: Money | None) -> None:
        """With no stack, the file does not give it."""
        if name in self.seats:
            raise malformed(f"{quoted(name)} has two seats.")
        if len(self.seats) == MAX_PLAYERS or not 0 < len(name) <= MAX_NAME:
            raise malformed(
                f"A hand has at most {MAX_PLAYERS} players, "
                f"with names of 1 to {MAX_NAME} characters."
            )
        self.seats[name], self.stacks[name] = number, stack
        if " " in name:
            alike = self._spaced_names.setdefault(name.partition(" ")[0], [])
            alike.append(name)
            alike.sort(key=len, reverse=True)

    def speaker(self, line: str) -> tuple[str, str]:
        """The longest seated name that starts the line before a space, and what follows it."""
        word, _, rest = line.partition(" ")
        if word in self._spaced_names:
            for name in self._spaced_names[word]:
                if line.startswith(name + " "):
                    return name, line[len(name) + 1 :]
        return (word, rest) if word in self.seats else ("", line)

    def post_dead(self, name: str, chips: Money) -> None:
        self._act(name, Move.DEAD, chips)

    def post_ante(self, name: str, chips: Money) -> None:
        self.antes += 1
        self._act(name, _ANTE, chips)

    def post_small(self, name: str, chips: Money) -> None:
        """Only the first is live: another is a missed blind."""
        if self.small_blind_poster:
            self.post_dead(name, chips)
            return
        self.small_blind_poster, self.small_blind = name, self.small_blind or chips
        self._wager(name, _BLIND, chips)

    def post_big(self, name: str, chips: Money) -> None:
        if not self.big_blind:
            is_short = chips == self.behind(name)
            self.big_blind = max(chips, 2 * self.small_blind) if is_short else chips
        self._wager(name, _BLIND, chips)

    def post_both(self, name: str, chips: Money) -> None:
        live = min(chips, self.big_blind)
        if chips > live:
            self.post_dead(name, chips - live)
        self._wager(name, _BLIND, live)

    def straddle(self, name: str, total: Money) -> None:
        self._wager(name, _BLIND, total - self.bet_of(name))

    def fold(self, name: str) -> None:
        if name not in self.folded:
            self.paid.setdefault(name, 0)
            self.actions.append((self._street, name, _FOLD, 0))
            self.folded.add(name)

    def check(self, name: str) -> None:
        self._act(name, _CHECK, 0)

    def call(self, name: str, chips: Money) -> None:
        total = self._bets.get(name, 0) + chips
        if total != self._top and (
            total > self._to_match() or (total < self._top and chips != self.behind(name))
        ):
            raise bad_chips(f"the call by {quoted(name)} does not match the bet")
        self._wager(name, _CALL, chips)

    def put_in(self, name: str, chips: Money) -> None:
        """A bet, a raise or a call, whatever the site calls it: the amount decides."""
        to_match = self._to_match()
        if self._bets.get(name, 0) + chips <= to_match:
            self.call(name, chips)
        else:
            self._wager(name, _RAISE if to_match else _BET, chips)

    def raise_to(self, name: str, total: Money) -> None:
        self.put_in(name, total - self.bet_of(name))

    def deal(self, cards: tuple[Card, ...], run: int = 0) -> None:
        """The whole board so far, or only its new cards."""
        if run:
            self.boards += [()] * (run + 1 - len(self.boards))
            kept = self.boards[run] or self.boards[0][:4]
            self.boards[run] = cards if len(cards) > 1 else kept + cards
            return
        old = self.boards[0]
        board = cards if len(cards) > 1 else old + cards
        if len(board) != max(len(old) + 1, 3) or len(board) > 5 or board[: len(old)] != old:
            raise malformed("The board's cards do not follow from one street to the next.")
        self.end_street()
        self.boards[0], self._street = board, _STREETS[len(board)]

    def show(self, name: str, cards: tuple[Card, ...]) -> None:
        if len(cards) > 2:
            raise malformed(f"{quoted(name)} has more than two cards.")
        if len(cards) == 2:
            self.cards[name] = cards

    def win(self, name: str, chips: Money) -> None:
        self.won[name] = self.won.get(name, 0) + chips

    def end_street(self) -> None:
        """Returns the uncalled bet. Many files leave that out, so it is always worked out."""
        if self._top:
            called = sorted([0, *self._bets.values()])[-2]
            if excess := self._top - called:
                name = max(self._bets, key=self._bets.__getitem__)
                self.actions.append((self._street, name, _RETURN, excess))
                self.paid[name] -= excess
                self.returned[name] = self.returned.get(name, 0) + excess
        self._bets, self._top = {}, 0

    def bet_of(self, name: str) -> Money:
        return self._bets.get(name, 0)

    def behind(self, name: str) -> Money | None:
        stack = self.stacks.get(name)
        return None if stack is None else stack - self.paid.get(name, 0)

    def _to_match(self) -> Money:
        is_short = self._top < self.big_blind and self._street is _PREFLOP
        return self.big_blind if is_short else self._top

    def _wager(self, name: str, move: Move, chips: Money) -> None:
        if chips < 0:
            raise bad_chips(f"{quoted(name)} raises to less than their own bet")
        self._act(name, move, chips)
        total = self._bets[name] = self._bets.get(name, 0) + chips
        if total > self._top:
            self._top = total

    def _act(self, name: str, move: Move, chips: Money) -> None:
        if name in self.folded:
            raise malformed(f"{quoted(name)} acts after folding.")
        self.paid[name] = self.paid.get(name, 0) + chips
        self.actions.append((self._street, name, move, chips))
