"""Knows a hand that format 1 stored under another id, or another spelling of its site."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from datetime import time

from trainer.poker.histories.record_text import parse_record
from trainer.poker.histories.sites.open_hand_history import own_site_name

_RECORD = "SELECT record FROM hands WHERE site = ? AND number = ?"


class FormerKeys:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection, self._spellings = connection, defaultdict[str, list[str]](list)
        for (site,) in connection.execute("SELECT DISTINCT site FROM games"):
            if own_site_name(site) != site:
                self._spellings[own_site_name(site)].append(site)

    def stored_key(
        self, site: str, number: str, former_ids: Sequence[str], text: str
    ) -> tuple[str, str] | None:
        """The site and the number that it has there. `text` is its record's."""
        for spelling in self._spellings.get(site, ()):
            if self._connection.execute(_RECORD, [spelling, number]).fetchone():
                return spelling, number
        for former in former_ids:
            stored = self._connection.execute(_RECORD, [site, former]).fetchone()
            if stored and _is_same_occasion(stored[0], text):
                return site, former
        return None


def _is_same_occasion(stored_text: str, text: str) -> bool:
    """The same play on another day had the same id. A time in quotes was taken as midnight."""
    stored, hand = parse_record(stored_text), parse_record(text)
    day = hand.played_at and hand.played_at.combine(hand.played_at, time.min)
    return stored.table == hand.table and stored.played_at in (hand.played_at, day)
