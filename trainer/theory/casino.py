"""From the classroom to the casino: the rules added one at a time, and then a real shoe."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import UP_CARDS
from trainer.blackjack.game.rules import Payout, Rules, Surrender
from trainer.core.words import _, pgettext
from trainer.theory import classroom
from trainer.theory.endless import EndlessRules, Outcome, round_outcome, stand_or_hit

STIFF_TOTALS = range(12, 18)
DECK_COUNTS = (1, 2, 4, 8, 16, 64, 256, 1024)


@dataclass(frozen=True)
class Casino:
    """The rules that the lesson lets you choose. The rest are those of `EndlessRules`."""

    hit_soft_17: bool = False
    payout: Payout = Payout.THREE_TO_TWO

    @property
    def endless(self) -> EndlessRules:
        return EndlessRules(True, float(self.payout.ratio), True, True, True, self.hit_soft_17)

    @property
    def rules(self) -> Rules:
        return Rules(hit_soft_17=self.hit_soft_17, payout=self.payout, surrender=Surrender.LATE)


class HitOrStand(NamedTuple):
    stand: Outcome
    hit: Outcome

    @property
    def hit_is_best(self) -> bool:
        return self.hit.ev > self.stand.ev

    @property
    def best_wins_less(self) -> bool:
        """Whether the play with the better EV is the one that wins less often."""
        return self.hit_is_best != (self.hit.win > self.stand.win)


class Rung(NamedTuple):
    name: str
    words: str
    outcome: Outcome
    change: float | None
    """In EV, from the rung before."""


class ShoeFigure(NamedTuple):
    decks: int
    ev: float
    endless_ev: float

    @property
    def gap(self) -> float:
        return self.ev - self.endless_ev


@cache
def stiff_hands() -> dict[tuple[int, int], HitOrStand]:
    """For each hard total and up card. The dealer stands on soft 17, and has peeked."""
    return {
        (total, up): HitOrStand(*outcomes)
        for up in UP_CARDS
        for total, outcomes in zip(
            STIFF_TOTALS, stand_or_hit(Casino().endless, up, STIFF_TOTALS), strict=True
        )
    }


def ladder(casino: Casino) -> list[Rung]:
    win, lose = classroom.overall(classroom.win_chance), classroom.overall(classroom.lose_chance)
    words = _("Aces count 1, and you hit or stand to win as often as you can, with a flat bet.")
    rungs = [Rung(_("Classroom"), words, Outcome(win, 1 - win - lose, lose, win - lose), None)]
    for name, words, rules in _additions(casino):
        outcome = round_outcome(rules)
        rungs.append(Rung(name, words, outcome, outcome.ev - rungs[-1].outcome.ev))
    return rungs


def _additions(casino: Casino) -> list[tuple[str, str, EndlessRules]]:
    surrender = casino.endless
    splitting = replace(surrender, surrender=False)
    doubling = replace(splitting, splitting=False)
    bonus = replace(doubling, doubling=False)
    soft_aces = replace(bonus, bonus=None)
    return [
        (
            _("Play for EV"),
            _("The same game, played for money. A push now counts for more than a loss."),
            replace(soft_aces, soft_aces=False),
        ),
        (
            _("Soft aces"),
            _("An ace counts 11 when that helps, for you and for the dealer."),
            soft_aces,
        ),
        (
            _("Bonus of {payout}").format(payout=casino.payout),
            _(
                "Your two-card 21 pays {payout}. The dealer's takes only your bet, and is checked "
                "for before you play."
            ).format(payout=casino.payout),
            bonus,
        ),
        (_("Doubling"), _("On any two cards, you may double the bet for one more card."), doubling),
        (
            _("Splitting"),
            _("Pairs split to four hands, which may double. Aces split once and take one card."),
            splitting,
        ),
        (
            pgettext("blackjack", "Surrender"),
            _("After the peek, you may give up two cards for half the bet."),
            surrender,
        ),
    ]


@lru_cache(maxsize=128)
def shoe_figure(casino: Casino, decks: int) -> ShoeFigure:
    """Basic strategy on a fresh shoe. Runs the engine, so keep it off the window's thread."""
    from trainer.blackjack.engine.strategy import analyse_shoe

    ev = analyse_shoe(fresh_shoe(decks), casino.rules).basic_ev
    return ShoeFigure(decks, ev, round_outcome(casino.endless).ev)
