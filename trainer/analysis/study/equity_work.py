"""Runs a matchup's calculations in the background, and keeps what has come back."""

from collections.abc import Callable
from random import Random

import numpy as np

from trainer.analysis.study.matchup import Matchup, method_note
from trainer.core.cards import Card
from trainer.core.errors import TrainerError
from trainer.core.tasks import Runner
from trainer.core.words import _
from trainer.poker.equity.calculator import next_card_equity, range_equity
from trainer.poker.equity.showdown import Equity
from trainer.poker.ranges.contents import RangeContents, range_contents

_EQUITY_LANE, _CONTENTS_LANE = "range equity", "range contents"


def generator_from(stream: Random) -> np.random.Generator:
    """A new one for each task, so that a cancelled task shares nothing with the next."""
    return np.random.default_rng(stream.getrandbits(64))


class EquityWork:
    def __init__(self, runner: Runner, stream: Random, changed: Callable[[], None]) -> None:
        self._runner, self._stream, self._changed = runner, stream, changed
        self._matchup: Matchup | None = None
        self._seat = 0
        self.equity: Equity | None = None
        self.stale = False
        """The equity is that of an earlier matchup."""
        self.next_cards: dict[Card, Equity] = {}
        self.contents: RangeContents | None = None
        self.progress: float | None = None
        """None while nothing runs."""
        self.stopped = False
        self.status = self.problem = ""

    def follow(self, matchup: Matchup, seat: int) -> None:
        """Work out whatever the last call did not."""
        previous, previous_seat = self._matchup, self._seat
        self._matchup, self._seat = matchup, seat
        if previous and len(previous.players) != len(matchup.players):
            self.equity = None
        if matchup != previous:
            self.start()
        if (matchup, seat) != (previous, previous_seat):
            self._find_contents(matchup, seat, keep=seat == previous_seat)

    def start(self) -> None:
        matchup, rng = self._matchup, generator_from(self._stream)
        assert matchup is not None
        self.next_cards, self.stale, self.stopped, self.problem = {}, True, False, ""
        if matchup.next_step:
            self._runner.cancel(_EQUITY_LANE)
            self.equity, self.status = None, matchup.next_step
            self._report(None)
            return
        table = matchup.ranges, matchup.board, matchup.dead
        self.status = _("Working out the equity…")
        self._runner.submit(
            _EQUITY_LANE,
            lambda progress: range_equity(*table, rng=rng, progress=progress),
            lambda equity: self._take_equity(matchup, equity),
            failed=self._fail,
            progress=self._report,
        )
        self._report(0)

    def stop(self) -> None:
        self._runner.cancel(_EQUITY_LANE)
        self.stopped = True
        if self.stale:
            self.equity, self.status = None, _("Stopped before the equity was known.")
        self._report(None)

    def _take_equity(self, matchup: Matchup, equity: Equity) -> None:
        self.equity, self.stale, self.status = equity, False, method_note([equity])
        if len(matchup.board) not in (3, 4):
            self._report(None)
            return
        table, rng = (matchup.ranges, matchup.board, matchup.dead), generator_from(self._stream)
        self._runner.submit(
            _EQUITY_LANE,
            lambda progress: next_card_equity(*table, rng=rng, progress=progress),
            self._take_next_cards,
            failed=self._fail,
            progress=self._report,
        )
        self._report(0)

    def _take_next_cards(self, next_cards: dict[Card, Equity]) -> None:
        self.next_cards = next_cards
        self._report(None)

    def _fail(self, error: TrainerError) -> None:
        self.problem = str(error)
        if self.stale:
            self.status = _("These figures are from before that change.") if self.equity else ""
        self._report(None)

    def _find_contents(self, matchup: Matchup, seat: int, *, keep: bool) -> None:
        """With `keep`, the old contents stay until the new arrive, so painting does not flicker."""
        hands, gone = matchup.ranges[seat], [*matchup.dead, *matchup.known_cards(seat)]
        possible = bool(hands) and len(matchup.board) >= 3
        self._runner.cancel(_CONTENTS_LANE)
        self._take_contents(self.contents if keep and possible else None)
        if possible:
            self._runner.submit(
                _CONTENTS_LANE,
                lambda _progress: range_contents(hands, matchup.board, gone),
                self._take_contents,
            )

    def _take_contents(self, contents: RangeContents | None) -> None:
        self.contents = contents
        self._changed()

    def _report(self, progress: float | None) -> None:
        self.progress = progress
        self._changed()
