"""Why the best play is not always the one that wins most often."""

from trainer.blackjack.game.hand import UP_CARDS, Total, hand_title, value_label
from trainer.core.formatting import capitalised, number, percent
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.theory.casino import STIFF_TOTALS, HitOrStand, stiff_hands
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.lab.casino.shares import SharesBar
from trainer.ui.lab.grid import Grid, Shape, TableCell, share_cell
from trainer.ui.lab.grid_view import FigureTableView
from trainer.ui.lab.lesson import LessonPage, Link, evenly
from trainer.ui.widgets.basics import Stat, column, label, row

_PLAYS = (pgettext("blackjack", "Stand"), pgettext("blackjack", "Hit"))


class PushesPage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._hands: dict[tuple[int, int], HitOrStand] = {}
        self._figures = Grid()
        self.subject = label(_("Working it out…"), "strong")
        self.plays = [label(play, "caption") for play in _PLAYS]
        self.bars = [SharesBar(play) for play in _PLAYS]
        self.evs = [
            Stat(name, "title", define("Expected value"))
            for name in (_("EV of standing"), _("EV of hitting"))
        ]
        self.verdict = label("", "callout", wrap=True)
        self.map = FigureTableView(_("Hit or stand, by EV"))
        key = label(_("H hit, S stand, ★ best though it wins less often"), "muted")
        self.lay_out(
            column(
                self.subject,
                *(column(*pair, spacing=3) for pair in zip(self.plays, self.bars, strict=True)),
                8,
                row(label(_("Pick another hand"), "strong"), None, key),
                self.map,
            ),
            [
                evenly(*self.evs),
                self.verdict,
                label(
                    _(
                        "An endless deck with soft aces. The dealer stands on soft 17 and has no "
                        "blackjack. Surrender is left out."
                    ),
                    "muted",
                    wrap=True,
                ),
            ],
            Link(_("Drill hard totals"), routes.drill("hard")),
            title=_("Winning less, losing less"),
            words=_(
                "The classroom counted only wins. In a casino a push gives your bet back, so what "
                "matters is wins less losses: the expected value (EV). All of this trainer's "
                "advice goes by EV."
            ),
            term="Expected value",
            focus=self.map,
        )
        self.map.picked.connect(self._compare)
        context.runner.submit("lab pushes", lambda _progress: stiff_hands(), self._show_hands)

    def table(self) -> Grid:
        return self._figures

    def _show_hands(self, hands: dict[tuple[int, int], HitOrStand]) -> None:
        self._hands = hands
        cells = [[_cell(hands[total, up]) for up in UP_CARDS] for total in STIFF_TOTALS]
        totals, ups = (
            [capitalised(Total(n, False).label) for n in STIFF_TOTALS],
            [value_label(up) for up in UP_CARDS],
        )
        self.map.show_grid(Grid(_("Dealer shows"), totals, ups, cells))
        self.map.pick(STIFF_TOTALS.index(12), UP_CARDS.index(2))

    def _compare(self, row: int, column: int) -> None:
        total, up = STIFF_TOTALS[row], UP_CARDS[column]
        hand, subject = self._hands[total, up], hand_title(Total(total, False).label, up)
        self.subject.setText(subject)
        for place, outcome in enumerate(hand):
            best = place == hand.hit_is_best
            play = _("{play} · best").format(play=_PLAYS[place]) if best else _PLAYS[place]
            self.plays[place].setText(play.upper())
            self.bars[place].show_outcome(outcome)
            self.evs[place].show_figure(number(outcome.ev, 4, signed=True), "accent" * best)
        self.verdict.setText(_verdict(hand))
        cells = [[share_cell(figure) for figure in outcome] for outcome in hand]
        self._figures = Grid(
            subject,
            _PLAYS,
            [
                pgettext("outcome", "Win"),
                pgettext("blackjack", "Push"),
                pgettext("outcome", "Lose"),
                "EV",
            ],
            cells,
        )


def _cell(hand: HitOrStand) -> TableCell:
    letter, token = ("H", "info") if hand.hit_is_best else ("S", "bad")
    starred = hand.best_wins_less
    return TableCell(
        letter + " ★" * starred, None, Shape.HEAT, 1 if starred else 0.45, token, starred
    )


def _verdict(hand: HitOrStand) -> str:
    best, other = (hand.hit, hand.stand) if hand.hit_is_best else hand
    play = (
        pgettext("blackjack", "Hitting") if hand.hit_is_best else pgettext("blackjack", "Standing")
    )
    words = (
        _(
            "{play} wins less often ({wins} against {other_wins}). But it pushes more, and so "
            "loses only {loses} against {other_loses}. It is better by {cents}¢ on the dollar."
        )
        if hand.best_wins_less
        else _(
            "{play} wins more often ({wins} against {other_wins}), and is better by {cents}¢ on "
            "the dollar. The two tests agree."
        )
    )
    return words.format(
        play=play,
        wins=percent(best.win, 2),
        other_wins=percent(other.win, 2),
        loses=percent(best.lose, 2),
        other_loses=percent(other.lose, 2),
        cents=number((best.ev - other.ev) * 100, 2),
    )
