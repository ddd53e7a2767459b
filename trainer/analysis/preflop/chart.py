"""One turn before the flop, for every starting hand: the grid, the plays and their words."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from trainer.analysis.study.grid_cells import CellFigure, CellSlice, GridCell
from trainer.core.formatting import big_blinds, listed, number, percent, sentences
from trainer.core.words import _, pgettext
from trainer.poker.evaluation.result import IN_THE_MIX
from trainer.poker.game.action_text import play_text
from trainer.poker.game.hand_record import Move
from trainer.poker.game.narration import play_label
from trainer.poker.game.rake import Rake
from trainer.poker.game.situations import (
    BettingSituation,
    main_rival,
    situation_of,
    stack_after_call,
)
from trainer.poker.game.turn import Play, Turn
from trainer.poker.preflop.cells import EVERY_HAND, range_mean
from trainer.poker.preflop.pricing import PreflopOption, price_preflop
from trainer.poker.ranges.hand_range import CELLS, Cell

IN_RANGE = 0.01
"""A hand with less weight than this does not come this way."""

_HEADINGS = {
    BettingSituation.FIRST_IN: _("{player}, first in"),
    BettingSituation.LIMPERS: _("{player} after a limp"),
    BettingSituation.OPEN: _("{player} against a raise from {rival}"),
    BettingSituation.OPEN_AND_CALL: _("{player} against a raise from {rival} and a call"),
    BettingSituation.LIMP_RAISED: _("{player}, having limped, against a raise from {rival}"),
    BettingSituation.THREE_BET: _("{player} against a 3-bet from {rival}"),
    BettingSituation.COLD_THREE_BET: _("{player} against a raise and a 3-bet from {rival}"),
    BettingSituation.FOUR_BET: _("{player} against a 4-bet or more from {rival}"),
    BettingSituation.ALL_IN: _("{player} against an all-in from {rival}"),
}
_BASES = {
    True: _("This line is in the solved charts. A play within {tolerance} of the best is right."),
    False: _(
        "This is an estimate for these sizes and stacks. A play within {tolerance} of the best "
        "is right."
    ),
}
_LOOKS = {
    "f": (pgettext("chart cell", "fold"), "F", "act_fold"),
    "x": (pgettext("chart cell", "check"), "C", "act_call"),
    "c": (pgettext("chart cell", "call"), "C", "act_call"),
    "a": (pgettext("chart cell", "all-in"), "A", "act_all_in"),
}
_RAISE_LOOK = (pgettext("chart cell", "raise"), "R", "act_bet")
_ALWAYS = 0.95


class ChartPlay(NamedTuple):
    option: PreflopOption
    id: str
    label: str
    brief: str  # for a cell of the grid
    key: str
    token: str  # of its colour
    share: float  # of the range

    @property
    def action(self) -> Play:
        return self.option.play

    @property
    def size(self) -> str:
        """The note beside its share."""
        folds = self.option.folds
        return "" if folds is None else _("all fold {folds}").format(folds=percent(folds))


class HandPlay(NamedTuple):
    label: str
    frequency: float
    ev: float
    cost: float  # 0 where the play is right


class PreflopChart:
    """Making one may run a solve."""

    def __init__(self, turn: Turn, rake: Rake) -> None:
        self.turn, self.rake = turn, rake
        self.prices = prices = price_preflop(turn.state, turn.player, rake)
        self.plays = [self._play(option) for option in prices.options]
        self._best = np.max([option.evs for option in prices.options], axis=0)

    @property
    def heading(self) -> str:
        turn, state = self.turn, self.turn.state
        return _HEADINGS[situation_of(turn)].format(
            player=state.position(turn.player), rival=state.position(main_rival(turn))
        )

    @property
    def basis(self) -> str:
        return _BASES[self.prices.is_exact].format(tolerance=big_blinds(self.prices.tolerance))

    @property
    def summary(self) -> str:
        state, player = self.turn.state, self.turn.player
        pot, call = state.pot_for(player), self.turn.to_call
        if not call or state.is_unopened:
            price = _("The pot is {pot}.")
        elif not stack_after_call(self.turn):
            price = _("The pot is {pot}. Calling {call} needs {needed} equity.")
        else:
            price = _(
                "The pot is {pot}. Calling {call} would need {needed} equity if nobody bet again."
            )
        width = range_mean(EVERY_HAND, self.prices.own_range)
        reach = (
            _("{width} of starting hands come this way.").format(width=percent(width))
            if width < 1
            else ""
        )
        needed = percent(call / (pot + call))
        pot_words, call_words = (big_blinds(amount / state.big_blind) for amount in (pot, call))
        return sentences(price.format(pot=pot_words, call=call_words, needed=needed), reach)

    @cached_property
    def cells(self) -> list[GridCell]:
        return [self._cell(hand) for hand in range(len(CELLS))]

    def hand_plays(self, cell: Cell) -> list[HandPlay]:
        hand, rows = CELLS.index(cell), []
        for play in self.plays:
            frequency, ev = float(play.option.frequencies[hand]), float(play.option.evs[hand])
            gap = float(self._best[hand]) - ev
            is_right = gap <= self.prices.tolerance or frequency >= IN_THE_MIX
            rows.append(HandPlay(play.label, frequency, ev, 0.0 if is_right else gap))
        return rows

    def hand_note(self, cell: Cell) -> str:
        hand, state = CELLS.index(cell), self.turn.state
        template = (
            _("{hand} has {equity} equity against one random hand.")
            if state.is_unopened
            else _("{hand} has {equity} equity against the players who have entered.")
        )
        note = template.format(hand=cell, equity=percent(self.prices.equities[hand]))
        if self.prices.own_range[hand] < IN_RANGE:
            return sentences(
                note, _("It does not come this way, so these prices are for a hand that strayed.")
            )
        return note

    def _play(self, option: PreflopOption) -> ChartPlay:
        play, name = option.play, play_text(self.turn, option.play)
        is_limp = play.move is Move.CALL and not any(
            action.move.is_aggressive for action in self.turn.state.actions
        )
        brief, key, token = _LOOKS.get(name, _RAISE_LOOK)
        label, share = play_label(self.turn, play), self.prices.range_share(option)
        return ChartPlay(
            option,
            name,
            label,
            pgettext("chart cell", "limp") if is_limp else brief,
            key,
            token,
            share,
        )

    def _cell(self, hand: int) -> GridCell:
        weight = float(self.prices.own_range[hand])
        mix = [(play, float(play.option.frequencies[hand])) for play in self.plays]
        usual, most = max(mix, key=lambda pair: pair[1])
        parts = listed([f"{play.brief} {percent(share)}" for play, share in mix if share])
        if weight < IN_RANGE:
            return GridCell(words=_("{hand} does not come this way.").format(hand=CELLS[hand]))
        return GridCell(
            weight=weight,
            slices=tuple(CellSlice(play.token, share) for play, share in reversed(mix) if share),
            notes={
                CellFigure.MIX: usual.brief if most >= _ALWAYS else pgettext("chart cell", "mix"),
                CellFigure.EV: number(self._best[hand], 1 + (self._best[hand] < 10), signed=True),
                CellFigure.EQUITY: percent(self.prices.equities[hand]),
            },
            words=_("{hand}: {plays}. It is worth {ev}.").format(
                hand=CELLS[hand], plays=parts, ev=big_blinds(self._best[hand])
            ),
        )
