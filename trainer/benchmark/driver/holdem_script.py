"""Plays at the live hold'em table, for the memory that it takes."""

from trainer.benchmark.driver.driving import settle
from trainer.benchmark.figures import own_megabytes
from trainer.poker.game.positions import TABLE_SIZES
from trainer.practice.holdem.betting import PASSIVE
from trainer.ui import routes
from trainer.ui.app import Program
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.theme import ANIMATE

_HANDS = 8  # at each size of table


def call_down(program: Program) -> dict[str, float]:
    """Calling to the river fills the coach's memory of streets, with the widest ranges."""
    window = program.window
    window.context.settings[ANIMATE] = False
    window.go(routes.HOLDEM_TABLE)
    settle(window)
    (model,) = window.findChildren(HoldemTableModel)
    for seats in TABLE_SIZES:
        model.table.change_table(seats)
        for _ in range(_HANDS):
            model.deal_or_skip()
            settle(window)
            while model.turn:
                model.act(PASSIVE)
                settle(window)
    return {"megabytes": peak} if (peak := own_megabytes("VmHWM")) else {}
