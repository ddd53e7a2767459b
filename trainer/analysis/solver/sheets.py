"""A range at a node as things to draw: the grid, the hand classes and the single combinations."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from trainer.analysis.solver.range_at import RangeAt
from trainer.analysis.study.grid_cells import CellFigure, CellSlice, GridCell
from trainer.core.cards import cards_label
from trainer.core.formatting import capitalised, percent, sentences
from trainer.core.words import _, pgettext
from trainer.poker.ranges.hand_groups import groups_on
from trainer.poker.ranges.hand_range import CELLS, COMBOS, Cell, cell_of

NOTABLE_CHANGE = 0.15
_WAITING = (CellSlice("act_waiting", 1.0),)


class SheetEntry(NamedTuple):
    text: str
    slices: tuple[CellSlice, ...] = ()
    details: str = ""


class SheetLine(NamedTuple):
    entries: tuple[SheetEntry, ...]
    hands: frozenset[Cell]


@dataclass(frozen=True)
class RangeSheet:
    columns: dict[str, int] = field(default_factory=dict)
    """Headings, with widths in letters. 0 shares the room that is left."""
    lines: Sequence[SheetLine] = ()
    key: str = ""
    """How to read it."""


def grid_cells(hands: RangeAt) -> list[GridCell]:
    held = {cell: hands.held(cell.combos) for cell in CELLS}
    evs = [hands.mean(hands.evs, cell.combos) for cell in CELLS if held[cell]]
    span = min(evs, default=0), max(evs, default=0)
    return [_grid_cell(hands, cell, held[cell], span) for cell in CELLS]


def _grid_cell(hands: RangeAt, cell: Cell, held: list[int], span: tuple[float, float]) -> GridCell:
    if not held:
        is_live = hands.live[cell.combos].any()
        absent = _("{cell} is not in the range of {name}.").format(cell=cell, name=hands.name)
        return GridCell(
            words=_("{cell} does not come this way.").format(cell=cell) if is_live else absent
        )
    combos, case = cell.combos, hands.case
    unblocked = sum(set(hands.board).isdisjoint(COMBOS[combo]) for combo in combos)
    weight = float(hands.reach[combos].sum()) / unblocked
    mix, ev = hands.mix(combos), hands.mean(hands.evs, combos)
    equity = hands.mean(hands.equities, combos)
    worth = f"{case.ev(ev)} {case.unit}"
    words = sentences(
        _("{cell} has {equity} equity and an EV of {worth}.").format(
            cell=cell, equity=percent(equity), worth=worth
        ),
        _mix_sentence(hands, mix)
        if hands.acts
        else _("{weight} of it comes this way.").format(weight=percent(weight)),
    )
    if is_changed := hands.change(combos) >= NOTABLE_CHANGE:
        old_mix = hands.mix_words(hands.mix(combos, old=True))
        words = sentences(words, _("It was {old_mix}.").format(old_mix=old_mix))
    commonest = hands.options[int(np.argmax(mix))].brief if hands.acts else percent(weight)
    return GridCell(
        weight,
        hands.slices(mix) or _WAITING,
        {CellFigure.MIX: commonest, CellFigure.EV: case.ev(ev), CellFigure.EQUITY: percent(equity)},
        {CellFigure.EV: (ev - span[0]) / (span[1] - span[0] or 1), CellFigure.EQUITY: equity},
        words,
        is_changed,
    )


def _mix_sentence(hands: RangeAt, mix: Sequence[float]) -> str:
    return _("{mix}.").format(mix=hands.mix_words(mix))


def class_sheet(hands: RangeAt) -> RangeSheet:
    lines = []
    for group, combos in groups_on(hands.board).items():
        if held := hands.held(combos):
            name = SheetEntry(
                _("Full houses+") if group.key == "full-house" else capitalised(group.plural)
            )
            entries = (name, SheetEntry(_share(hands.share(combos))), *_figures(hands, combos))
            lines.append(SheetLine(entries, frozenset(cell_of(COMBOS[combo]) for combo in held)))
    return RangeSheet(
        {pgettext("classes of hand", "Hands"): 15, _("Share"): 8, **_figure_columns(hands)}, lines
    )


def combo_sheet(hands: RangeAt, cell: Cell, own: int | None = None) -> RangeSheet:
    """At the equilibrium, each action has a column with its share and its EV. `own` comes first."""
    is_priced = hands.acts and hands.old_strategy is None
    columns = {_("Equity"): 8} | {option.label: 0 for option in hands.options}
    lines = []
    for combo in sorted(filter(hands.live.__getitem__, cell.combos), key=lambda each: each != own):
        start = (
            SheetEntry(cards_label(COMBOS[combo]) + " ★" * (combo == own)),
            SheetEntry(_share(hands.reach[combo])),
        )
        figures = _prices(hands, combo) if is_priced else _figures(hands, [combo])
        lines.append(SheetLine((*start, *figures), frozenset([cell])))
    if not is_priced:
        return RangeSheet({_("Combo"): 11, _("Weight"): 9, **_figure_columns(hands)}, lines)
    key = _("Each action shows how often, then its EV.") * bool(lines)
    return RangeSheet({_("Combo"): 11, _("Weight"): 9, **columns}, lines, key)


def own_words(hands: RangeAt, combo: int) -> str:
    cards, equity = cards_label(COMBOS[combo]), percent(hands.equities[combo])
    words = _("★ Your {cards} has {equity} equity.").format(cards=cards, equity=equity)
    return sentences(words, _mix_sentence(hands, hands.mix([combo]))) if hands.acts else words


def _figure_columns(hands: RangeAt) -> dict[str, int]:
    if hands.old_strategy is not None:
        return {_("Equilibrium"): 0, _("Now"): 0}
    return (
        {pgettext("a strategy", "Play"): 0, _("Equity"): 8, "EV": 8}
        if hands.acts
        else {_("Equity"): 0, "EV": 0}
    )


def _figures(hands: RangeAt, combos: Sequence[int]) -> list[SheetEntry]:
    if hands.old_strategy is not None:
        return [_play(hands, hands.mix(combos, old=old)) for old in (True, False)]
    equity, ev = (hands.mean(values, combos) for values in (hands.equities, hands.evs))
    figures = [SheetEntry(percent(equity)), SheetEntry(hands.case.ev(ev))]
    return [_play(hands, hands.mix(combos)), *figures] if hands.acts else figures


def _play(hands: RangeAt, mix: Sequence[float]) -> SheetEntry:
    return SheetEntry(hands.mix_words(mix), hands.slices(mix), hands.mix_words(mix))


def _prices(hands: RangeAt, combo: int) -> list[SheetEntry]:
    entries = [SheetEntry(percent(hands.equities[combo]))]
    for option, shares, evs in zip(hands.options, hands.strategy, hands.action_evs, strict=True):
        share, ev = percent(shares[combo]), hands.case.ev(evs[combo])
        details = _("{label}: {share} of the time, worth {ev} {unit}").format(
            label=option.label, share=share, ev=ev, unit=hands.case.unit
        )
        fill = (CellSlice(option.token, shares[combo]),)
        entries.append(SheetEntry(f"{share} · {ev}", fill, details))
    return entries


def _share(share: float) -> str:
    return "<1%" if 1e-4 < share < 0.005 else percent(share)
