"""Which of the imported hands to look at."""

from dataclasses import dataclass
from datetime import date, timedelta

from trainer.core.formatting import CURRENCY_SIGNS
from trainer.core.words import _, pgettext
from trainer.poker.game.hand_record import OWN_SITE, HandRecord, Limit, Stakes
from trainer.poker.histories.amounts import amount_text
from trainer.store.hands.records import TableGame, game_of

TABLE_SIZES = {2: _("Heads-up"), 6: _("3 to 6 seats"), 9: _("7 or more seats")}
RECENT_DAYS = {_("Past week"): 7, _("Past month"): 30, _("Past 3 months"): 91, _("Past year"): 365}

_BETTING = {
    Limit.NO_LIMIT: "NL",
    Limit.POT_LIMIT: "PL",
    Limit.FIXED: pgettext("fixed-limit", "Limit"),
}


def stakes_text(stakes: Stakes) -> str:
    """`$0.05/$0.10 NL`, of a game's stakes."""
    if not stakes.big_blind:
        return _("Tournament {limit}").format(limit=_BETTING[stakes.limit])
    sign = CURRENCY_SIGNS.get(stakes.currency, "")
    blinds = f"{sign}{amount_text(stakes.small_blind)}/{sign}{amount_text(stakes.big_blind)}"
    return " ".join(filter(None, (blinds, "" if sign else stakes.currency, _BETTING[stakes.limit])))


def site_text(site: str) -> str:
    return _("Live table") if site == OWN_SITE else site


def game_text(record: HandRecord) -> str:
    if record.site == OWN_SITE:
        return site_text(record.site)
    return f"{record.site} · {stakes_text(game_of(record).stakes)}"


@dataclass(frozen=True)
class Filters:
    """None allows anything, but the live table's hands pass only when theirs is the site.

    A hand with no date passes no filter on dates.
    """

    site: str | None = None
    stakes: Stakes | None = None
    seats: int | None = None
    tournament: bool | None = None
    days: tuple[date, date] | None = None  # the first and the last

    def allows(self, game: TableGame) -> bool:
        return (
            (self.site == game.site if self.site else not game.is_own_table)
            and self.stakes in (None, game.stakes)
            and self.seats in (None, game.seats)
            and self.tournament in (None, game.tournament)
        )


def recent_days(today: date, count: int) -> tuple[date, date]:
    """With tomorrow, since a site's clock may be ahead of the user's."""
    return today - timedelta(count), today + timedelta(1)
