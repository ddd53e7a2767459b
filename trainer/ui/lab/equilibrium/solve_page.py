"""Type a zero-sum game, see its equilibrium, and try other mixes."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtWidgets import QSpinBox

from trainer.core.errors import TrainerError
from trainer.core.formatting import listed, percent, sentences, series
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.theory.matrix_game import COIN_GAME, EXAMPLES, MAX_MOVES, solve
from trainer.theory.mixes import Mixes, Reply, with_share
from trainer.theory.typed_game import TypedGame, decimal_text, exact_text
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.lab.equilibrium.editor import PayoffEditor
from trainer.ui.lab.equilibrium.mix_sliders import MixSliders
from trainer.ui.lab.grid import Grid
from trainer.ui.lab.lesson import LessonPage, Link, evenly
from trainer.ui.widgets.basics import Stat, column, combo, label, row, say, scrolling, tip
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.plot import Plot, Series
from trainer.ui.widgets.spin_boxes import WholeSpinBox

_LANE = "lab solve"


class SolvePage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.mixes, self._plotted = Mixes(COIN_GAME, solve(COIN_GAME)), 0
        self.editor = PayoffEditor(TypedGame.of(COIN_GAME))
        self.examples = combo(pgettext("game theory", "Example"), dict.fromkeys(EXAMPLES))
        self.examples.setPlaceholderText(_("Your own game"))
        self.sizes = [
            self._size_box(name)
            for name in (pgettext("game theory", "Rows"), pgettext("game theory", "Columns"))
        ]
        self.problem = label("", "error", wrap=True)
        self.sliders = MixSliders("A", self._move_a), MixSliders("B", self._move_b)
        self.plot = Plot(_("A's EV against A's mix"), "", _("A's EV"), x_format=percent)
        self.plot.setMinimumHeight(170)
        self.solution = label("", "callout", wrap=True)
        self.value = Stat(_("Value to A"), "title", define("Value of a game"))
        self.ev = Stat(_("A's EV now"), "title", define("Expected value"))
        self.replies = [label(wrap=True), label(wrap=True)]
        for reply in self.replies:
            reply.setToolTip(tip(f"{define('Best response')}\n{define('Exploitability')}"))
        size = row(
            label(pgettext("game theory", "Rows")),
            self.sizes[0],
            4,
            label(pgettext("game theory", "Columns")),
            self.sizes[1],
        )
        picture = column(
            row(self.examples, None, size),
            self.editor,
            self.problem,
            evenly(*self.sliders, spacing=24),
            self.plot,
            spacing=14,
        )
        picture.setStretchFactor(self.plot, 1)
        reset = KeyButton(_("Back to the equilibrium"), "E", self._reset)
        self.lay_out(
            column(scrolling(picture)),
            [self.solution, evenly(self.value, self.ev), *self.replies, reset],
            Link(_("Drill exploiting"), routes.drill("exploit")),
            title=_("A mix that cannot be beaten"),
            words=_(
                "A picks a row, B picks a column, and B pays A the number there. At the "
                "equilibrium, neither gains by changing alone. Move the sliders, or type your own "
                "numbers in the cells."
            ),
            term="Equilibrium",
            focus=self.sliders[0].dials[0],
        )
        self.examples.activated.connect(self._load_example)
        self.editor.payoffs.edited.connect(self._edited)
        self.editor.refused.connect(lambda message: say(self.problem, message))
        self.editor.left.connect(reset.setFocus)
        self._show_typed()
        self._show_solution(self.mixes)

    def table(self) -> Grid:
        return self.editor.grid

    def _size_box(self, name: str) -> QSpinBox:
        box = WholeSpinBox(minimum=1, maximum=MAX_MOVES)
        box.setAccessibleName(name)
        box.setToolTip(
            tip(_("1 to {most}. Type a number, or use the arrow keys.").format(most=MAX_MOVES))
        )
        box.setFixedWidth(44)
        box.valueChanged.connect(self._resize)
        return box

    def _resize(self) -> None:
        self.editor.payoffs.typed.resize(*(box.value() for box in self.sizes))
        self._edited()

    def _load_example(self) -> None:
        self.editor.payoffs.typed = TypedGame.of(
            list(EXAMPLES.values())[self.examples.currentIndex()]
        )
        self._solve()

    def _edited(self) -> None:
        self.examples.setCurrentIndex(-1)
        self._solve()

    def _show_typed(self) -> None:
        typed = self.editor.payoffs.typed
        self.editor.refresh()
        self.problem.hide()
        for box, moves in zip(self.sizes, (typed.rows, typed.columns), strict=True):
            box.blockSignals(True)
            box.setValue(len(moves))
            box.blockSignals(False)

    def _solve(self) -> None:
        self._show_typed()
        try:
            game = self.editor.payoffs.typed.game()
        except TrainerError as error:
            say(
                self.problem,
                sentences(str(error), _("The figures are for the last complete game.")),
            )
        else:
            self.context.runner.submit(
                _LANE, lambda _progress: Mixes(game, solve(game)), self._show_solution
            )

    def _show_solution(self, mixes: Mixes) -> None:
        self.mixes, self._plotted = mixes, 0
        game, solution = mixes.game, mixes.solution
        self.solution.setText(
            _("At the equilibrium\nA: {a}\nB: {b}").format(
                a=_mix_text(game.rows, solution.rows), b=_mix_text(game.columns, solution.columns)
            )
        )
        self.value.show_figure(exact_text(solution.value, signed=True), "accent")
        self._show_mixes()

    def _reset(self) -> None:
        self.mixes.reset()
        self._show_mixes()

    def _move_a(self, move: int, share: float) -> None:
        self.mixes.rows, self._plotted = with_share(self.mixes.rows, move, share), move
        self._show_mixes()

    def _move_b(self, move: int, share: float) -> None:
        self.mixes.columns = with_share(self.mixes.columns, move, share)
        self._show_mixes()

    def _show_mixes(self) -> None:
        mixes, move = self.mixes, self._plotted
        self.sliders[0].show_mix(mixes.game.rows, mixes.rows)
        self.sliders[1].show_mix(mixes.game.columns, mixes.columns)
        self.ev.show_figure(decimal_text(mixes.ev, signed=True))
        self.replies[0].setText(_reply_text("A", "B", mixes.reply_to_rows))
        self.replies[1].setText(_reply_text("B", "A", mixes.reply_to_columns))
        line = mixes.slice(move)
        self.plot.set_labels(
            _("How often A plays {move}").format(move=mixes.game.rows[move]), _("A's EV")
        )
        self.plot.show_series(
            [
                Series(line.shares, line.against_best_reply, "accent", _("If B responds best")),
                Series(line.shares, line.against_mix, "info", _("Against B's mix"), dashed=True),
                Series([mixes.rows[move]], [mixes.ev], "text", _("Now"), points=True, width=0),
            ]
        )


def _mix_text(moves: Sequence[str], shares: Sequence[Fraction]) -> str:
    played = [(move, share) for move, share in zip(moves, shares, strict=True) if share]
    if len(played) == 1:
        return _("always {move}").format(move=played[0][0])
    return series(f"{move}\N{NO-BREAK SPACE}{exact_text(share)}" for move, share in played)


def _reply_text(player: str, other: str, reply: Reply) -> str:
    best = _("{player}'s best response is {moves}.").format(
        player=other, moves=listed(reply.moves, "or")
    )
    if not reply.exploitability:
        words = _("{player} cannot be exploited.")
    elif reply.exploitability < 5e-4:
        words = _("{player} can be exploited for under 0.001 a round.")
    else:
        words = _("{player} can be exploited for {amount} a round.")
    return sentences(words.format(player=player, amount=decimal_text(reply.exploitability)), best)
