"""Editing a matchup: one player's range at a time, the board and the dead cards."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace

from trainer.analysis.study.form import Form
from trainer.analysis.study.matchup import Matchup, MatchupPlayer
from trainer.analysis.study.spot_draft import toggled
from trainer.core.cards import Card, cards_text, parse_cards
from trainer.poker.ranges.hand_range import Cell, Range
from trainer.poker.ranges.hand_ranking import top_range
from trainer.poker.ranges.notation import range_text

EXAMPLE_RANGES = ("55+, A2s+, K9s+, Q9s+, J9s+, T9s, 98s, ATo+, KJo+, 44-22:0.5", "Js Ts")
EXAMPLE_BOARD = "Qs 9s 4d"
_UNDO_STEPS = 100


class MatchupEditor:
    """`form` has the fields `player` (the selected one's range), `board` and `dead`."""

    def __init__(self) -> None:
        self.seat = 0
        self._players = tuple(map(MatchupPlayer.parse, EXAMPLE_RANGES))
        self.form = Form(
            {"player": MatchupPlayer.parse, "board": parse_cards, "dead": parse_cards},
            self._build,
            {"player": EXAMPLE_RANGES[0], "board": EXAMPLE_BOARD, "dead": ""},
        )
        self._past: deque[tuple[Matchup, int]] = deque(maxlen=_UNDO_STEPS)
        self._present = self.matchup, self.seat
        self._before_gesture: Matchup | None = None

    @property
    def matchup(self) -> Matchup:
        return self.form.value

    @property
    def hands(self) -> Range:
        return self.matchup.ranges[self.seat]

    def select(self, seat: int) -> None:
        self._seat_players(self.matchup.players, seat)

    def add_player(self) -> None:
        players = self.matchup.players
        self._seat_players([*players, MatchupPlayer.parse("random")], len(players))

    def remove_player(self) -> None:
        others = [each for seat, each in enumerate(self.matchup.players) if seat != self.seat]
        self._seat_players(others, min(self.seat, len(others) - 1))

    def set_range(self, hands: Range) -> None:
        self.form.put(player=range_text(hands))

    def paint(self, cells: Iterable[Cell], weight: float) -> None:
        self.set_range(self.hands.painted(cells, weight))

    def fill_top(self, share: float) -> None:
        self.set_range(top_range(share))

    def pick(self, card: Card, wanted: str) -> None:
        """Add the card to `board` or `dead`, or take it back from either."""
        places = {"board": self.matchup.board, "dead": self.matchup.dead}
        place = next((name for name, cards in places.items() if card in cards), wanted)
        self.form.put(**{place: toggled(places[place], card)})

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def remember(self) -> None:
        """Call after each change, so that it can be undone."""
        previous = self._present[0]
        within_gesture = self._before_gesture not in (None, previous)
        if self.matchup != previous and not within_gesture:
            self._past.append(self._present)
        self._present = self.matchup, self.seat

    def begin_gesture(self) -> None:
        """All the changes of one drag are undone together."""
        self._before_gesture = self.matchup

    def end_gesture(self) -> None:
        self._before_gesture = None

    def undo(self) -> None:
        matchup, self.seat = self._present = self._past.pop()
        self._players = matchup.players
        self.form.put(
            player=matchup.players[self.seat].text,
            board=cards_text(matchup.board, " "),
            dead=cards_text(matchup.dead, " "),
        )

    def _seat_players(self, players: Sequence[MatchupPlayer], seat: int) -> None:
        """Raises, and changes nothing, if they cannot all be dealt in."""
        self._players, self.seat = replace(self.matchup, players=tuple(players)).players, seat
        self.form.put(player=players[seat].text)

    def _build(
        self, player: MatchupPlayer, board: tuple[Card, ...], dead: tuple[Card, ...]
    ) -> Matchup:
        players = (*self._players[: self.seat], player, *self._players[self.seat + 1 :])
        return Matchup(players, board, dead)
