"""How often each poker hand comes, in five, six or seven cards."""

from trainer.core.formatting import number, percent, sentences
from trainer.core.words import _, pgettext
from trainer.theory.hand_odds import HandChance, hand_odds
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.lab.grid import Grid, Shape, TableCell
from trainer.ui.lab.lesson import LessonPage, Link
from trainer.ui.lab.table_view import TableView
from trainer.ui.widgets.basics import column, label, row
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.cards import CardRow

_SIZES = {5: _("5 cards: the flop"), 6: _("6 cards: the turn"), 7: _("7 cards: the river")}
_COLUMNS = [pgettext("hand ranking", "Hands"), _("One in"), _("This or better"), _("Chance")]
_OPENS_ON = 4


class HandOddsPage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._odds: list[HandChance] = []
        self._five: list[HandChance] = []
        self._place = _OPENS_ON
        self.sizes = Segments(_SIZES, self._count)
        self.sizes.setAccessibleName(_("Number of cards"))
        self.total = label("", "muted")
        self.rows = TableView(_("Poker hands"), 30, pickable=True, fills=True)
        self.name, self.cards = label("", "strong"), CardRow(54)
        self.chance, self.formula = label(wrap=True), label("", "callout", wrap=True)
        switch = KeyButton(_("Switch"), "S", self._switch, "quiet")
        self.lay_out(
            column(row(self.sizes, switch, None, self.total), self.rows, spacing=12),
            [4, self.name, self.cards, self.chance, self.formula],
            Link(_("Drill showdowns"), routes.drill("showdown")),
            title=_("Rarer hands rank higher"),
            words=_(
                "The evaluator looks at every hand in the deck, and counts its best five cards. "
                "The ranking comes from five cards. With seven, a pair or two pair is more common "
                "than nothing at all."
            ),
            term="Hand ranking",
            focus=self.rows,
        )
        self.rows.picked.connect(self._describe)
        self._count(self.sizes.value)

    def table(self) -> Grid:
        return self.rows.grid

    def _switch(self) -> None:
        sizes = list(_SIZES)
        self.sizes.select(sizes[(sizes.index(self.sizes.value) + 1) % len(sizes)])
        self._count(self.sizes.value)

    def _count(self, size: int) -> None:
        self.total.setText(_("Counting every hand…"))
        self.context.runner.submit(
            "lab hands", lambda _progress: (hand_odds(size), hand_odds(5)), self._show
        )

    def _show(self, counted: tuple[list[HandChance], list[HandChance]]) -> None:
        self._odds, self._five = counted
        top = max(each.chance for each in self._odds)
        self.total.setText(_("{hands:,} hands counted").format(hands=self._odds[0].hands))
        cells = [
            [
                TableCell(f"{each.count:,}", each.count),
                TableCell(_one_in(each), each.one_in),
                TableCell(_chance(each.chance_or_better), each.chance_or_better),
                TableCell(_chance(each.chance), each.chance, Shape.BAR, each.chance / top),
            ]
            for each in self._odds
        ]
        self.rows.show_grid(
            Grid(
                pgettext("hand ranking", "Hand"),
                [each.name for each in self._odds],
                _COLUMNS,
                cells,
            )
        )
        self.rows.pick(self._place)
        self._describe(self._place)

    def _describe(self, place: int) -> None:
        self._place, odds = place, self._odds[place]
        self.name.setText(odds.name)
        self.cards.show_cards(odds.example)
        self.chance.setText(
            _("{count:,} of {hands:,} hands, or 1 in {odds}.").format(
                count=odds.count, hands=odds.hands, odds=_one_in(odds)
            )
        )
        self.formula.setText(_formula(self._five[place]))


def _chance(chance: float) -> str:
    return percent(chance, 2 if chance >= 0.001 else 4)


def _one_in(odds: HandChance) -> str:
    return number(odds.one_in, 1 if odds.one_in < 100 else 0)


def _formula(five: HandChance) -> str:
    formula = five.formula
    unbroken = formula.text.replace(" ", "\N{NO-BREAK SPACE}")
    quick = _("The textbook count for five cards is {formula}, or {hands:,}.").format(
        formula=unbroken, hands=formula.hands
    )
    if formula.hands == five.count:
        return sentences(quick, _("The evaluator agrees."))
    extra = _("It takes in {extra:,} {kinds}, so the true count is {count:,}.").format(
        extra=formula.hands - five.count, kinds=formula.also_counts, count=five.count
    )
    rough, true = percent(formula.hands / five.hands, 1), percent(five.chance, 1)
    return sentences(
        quick,
        extra,
        _("That is {true} of all hands, not {rough}.").format(true=true, rough=rough)
        * (rough != true),
    )
