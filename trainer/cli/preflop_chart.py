"""`trainer poker chart`"""

import argparse

from trainer.cli.command import Commands, Report, add_command
from trainer.cli.layout import columns
from trainer.cli.table_flags import add_table_flags, table_rake, table_turn
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import percent
from trainer.core.words import _

_PLACES = 4
_KEY = _(
    "Each hand shows its commonest play: R raise, A all-in, C call or check, . fold, "
    "and - where the hand does not come this way. A small letter marks a hand that "
    "mixes its plays."
)
_MOSTLY = 0.8


def add_commands(group: Commands) -> None:
    add_table_flags(
        add_command(group, "chart", _("how every hand is played before the flop"), _chart)
    )


def _chart(options: argparse.Namespace) -> Report:
    from trainer.analysis.preflop.chart import IN_RANGE, PreflopChart
    from trainer.poker.preflop.pricing import line_id
    from trainer.poker.ranges.hand_range import CELLS, GRID

    turn = table_turn(options)
    if turn.state.board:
        raise ImpossibleInputError(
            _("A chart is for play before the flop: use 'trainer poker advise' after it.")
        )
    chart = PreflopChart(turn, table_rake(options))
    prices, plays = chart.prices, chart.plays

    def by_kind(shares: list[float]) -> dict[str, float]:
        totals = dict.fromkeys(("fold", "call", "raise"), 0.0)
        for play, share in zip(plays, shares, strict=True):
            totals[{"f": "fold", "c": "call", "x": "call"}.get(play.id, "raise")] += share
        return {kind: round(total, _PLACES) for kind, total in totals.items()}

    def mark(hand: int) -> str:
        usual = max(plays, key=lambda play: play.option.frequencies[hand])
        letter = {"f": ".", "c": "C", "x": "C", "a": "A"}.get(usual.id, "R")
        if prices.own_range[hand] < IN_RANGE:
            return "-"
        return letter if usual.option.frequencies[hand] >= _MOSTLY else letter.lower()

    hands = {str(cell): hand for hand, cell in enumerate(CELLS)}
    data: dict[str, object] = {
        "line": line_id(turn),
        "exact": prices.is_exact,
        "tolerance": round(prices.tolerance, _PLACES),
        "frequencies": by_kind([play.share for play in plays]),
        "hands": {
            name: by_kind([float(play.option.frequencies[hand]) for play in plays])
            for name, hand in hands.items()
        },
        "range": {name: round(float(prices.own_range[h]), _PLACES) for name, h in hands.items()},
        "evs": {
            name: {play.id: round(float(play.option.evs[hand]), _PLACES) + 0.0 for play in plays}
            for name, hand in hands.items()
        },
    }
    shares = columns([[play.label, percent(play.share, 1)] for play in plays], "<>")
    rows = [[f"{cell!s:<3} {mark(hands[str(cell)])}" for cell in row] for row in GRID]
    grid = columns(rows, "<" * len(GRID))
    return Report(data, "\n\n".join([chart.heading, shares, grid, _KEY, chart.basis]))
