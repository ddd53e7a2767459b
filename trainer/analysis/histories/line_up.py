"""Real opponents as players for the live table."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median, mode

import numpy as np

from trainer.analysis.histories.roster import MOST_SEATED, RosterEntry
from trainer.analysis.histories.sample import Sample
from trainer.analysis.histories.seat_index import summed
from trainer.core.errors import ImpossibleInputError
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.poker.bots.ring import Guest, LineUp
from trainer.poker.bots.styles import Style, estimate_style
from trainer.poker.game.hand_record import HandRecord, Move, Street
from trainer.poker.game.positions import TABLE_SIZES
from trainer.poker.game.table_state import first_state, states_before
from trainer.store.database import Database
from trainer.store.hands import records
from trainer.store.hands.seat_rows import Rows, chosen, marked

_HANDS_READ, _FEWEST_SIZES = 60, 5
_OPENS, _BETS = (2.0, 6.0), (0.25, 1.5)  # the sizes that a bot can play with


def line_up(
    database: Database, sample: Sample, entries: Sequence[RosterEntry], progress: Progress
) -> LineUp:
    """At the size of table where they usually play, or a larger one if they need it."""
    if not 0 < len(entries) <= MOST_SEATED:
        raise ImpossibleInputError(
            _("Choose from 1 to {most_seated} opponents.").format(most_seated=MOST_SEATED)
        )
    needed = max(mode(entry.seats for entry in entries), len(entries) + 1)
    seats, guests = next(size for size in TABLE_SIZES if size >= needed), []
    for done, entry in enumerate(entries):
        progress(done / len(entries))
        own = sample.seats_of(entry.person.id)
        counts = summed(own)
        no_limit = chosen(own, sample.seat_index.in_games(own, lambda game: game.is_no_limit))
        style = _with_sizes(database, no_limit, estimate_style(counts, entry.seats))
        kind = sample.thresholds[seats].classify(style.vpip, style.pfr)
        guests.append(Guest(entry.person.name or f"{entry.person.site} 1", style, kind, counts))
    # A pool stands for many people, so it takes the seats that are left.
    pools = [pair for pair in zip(guests, entries, strict=True) if pair[1].is_pool]
    for number in range(2, seats - len(guests) + 1) if pools else ():
        guest, entry = pools[0]
        guests.append(guest._replace(name=f"{entry.person.site} {number}"))
    return LineUp(seats, tuple(guests))


def _with_sizes(database: Database, own: Rows, style: Style) -> Style:
    """Their median first raise and bet, in the latest hands where they made one."""
    opens, bets = list[float](), list[float]()
    rows = np.flatnonzero(marked(own, "raised") | (own["bets"] > 0))
    own = own[rows[own["time"][rows].argsort(kind="stable")[-_HANDS_READ:]]]
    stored = records.records(database, own["hand"].tolist())
    for hand, player in own[["hand", "at"]].tolist():
        _add_sizes(stored[hand], player, opens, bets)
    return replace(
        style,
        open_size=_usual(opens, _OPENS, style.open_size),
        bet_size=_usual(bets, _BETS, style.bet_size),
    )


def _add_sizes(record: HandRecord, player: int, opens: list[float], bets: list[float]) -> None:
    for state, action in states_before(first_state(record), record.actions, record.board):
        if action.player != player or action.amount == state.stacks[player]:
            continue
        if action.move is Move.RAISE and state.is_unopened:
            opens.append((state.bets[player] + action.amount) / state.big_blind)
        elif action.move is Move.BET and state.street is not Street.PREFLOP and state.pot:
            bets.append(action.amount / state.pot)


def _usual(sizes: list[float], span: tuple[float, float], default: float) -> float:
    return min(max(median(sizes), span[0]), span[1]) if len(sizes) >= _FEWEST_SIZES else default
