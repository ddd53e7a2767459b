"""Play a small game against an opponent who is balanced, biased or adapting."""

from PySide6.QtWidgets import QCheckBox

from trainer.core.formatting import number
from trainer.core.glossary import define
from trainer.core.words import _, ngettext, pgettext
from trainer.questions.question import Choice
from trainer.theory.match import Match, Opponent
from trainer.theory.matrix_game import COIN_GAME, ROCK_PAPER_SCISSORS
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.lab.grid import Grid, TableCell, share_cell
from trainer.ui.lab.lesson import LessonPage, Link, evenly
from trainer.ui.lab.table_view import TableView
from trainer.ui.widgets.basics import Stat, column, combo, label, row
from trainer.ui.widgets.buttons import ChoiceButtons, KeyButton, Segments
from trainer.ui.widgets.plot import Plot, Series

_BATCH = 100
_GAMES = (
    (
        _("The coin game, as A"),
        COIN_GAME,
        "HT",
        _("You win 3 on two heads and 1 on two tails, and lose 2 otherwise. It only looks fair."),
    ),
    (
        _("The coin game, as B"),
        COIN_GAME.swapped(),
        "HT",
        _("You win 2 when the coins differ. You lose 3 on two heads and 1 on two tails."),
    ),
    (
        _("Rock, paper, scissors"),
        ROCK_PAPER_SCISSORS,
        "RPS",
        _("The winner of each round gains 1."),
    ),
)
"""Each with its title, the keys of its moves, and its rules."""
_OPPONENTS = {
    Opponent.EQUILIBRIUM: _("This opponent cannot be exploited, and never tries to exploit you."),
    Opponent.BIASED: _(
        "This opponent favours one move. Find it, and leave the equilibrium to win."
    ),
    Opponent.ADAPTING: _("This opponent leans to whatever beats your recent moves."),
}
_COLUMNS = [
    pgettext("share of the rounds", "You played"),
    _("They played"),
    _("Their mix now"),
    _("Your EV"),
]


class PlayPage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rng = context.profile.random("lab match")
        self.games = combo(
            pgettext("game theory", "Game"), dict.fromkeys(game[0] for game in _GAMES)
        )
        self.opponents = Segments(
            {o: o.label for o in Opponent}, lambda _choice: self._show_example()
        )
        self.opponents.setAccessibleName(pgettext("game theory", "Opponent"))
        self.rules, self.about = label("", "muted", wrap=True), label("", "muted", wrap=True)
        self.reveal = QCheckBox(_("Show their mix"))
        self.last = label("", "strong")
        self.moves = ChoiceButtons()
        self.plot = Plot(
            _("Your winnings"), pgettext("game theory", "Rounds"), pgettext("game theory", "Total")
        )
        self.rows = TableView(_("The moves so far"), 24)
        self.won = Stat(_("You won"), "title")
        self.worth = Stat(_("Moves' EV"), "title", define("Expected value"))
        batch = KeyButton(
            _("{count} rounds by the equilibrium").format(count=_BATCH), "E", self._play_batch
        )
        again = KeyButton(_("Restart"), "Del", self._restart, "quiet")
        self.lay_out(
            column(row(self.last, None, again), self.moves, self.plot, self.rows),
            [
                self.games,
                self.rules,
                self.opponents,
                self.about,
                self.reveal,
                evenly(self.won, self.worth),
                batch,
            ],
            Link(_("Read opponent types"), routes.OPPONENT_TYPES),
            title=_("Safe, or greedy?"),
            words=_(
                "The equilibrium is safe against anyone. Leaving it to punish a habit gains more, "
                "and opens you to the same."
            ),
            term="Exploitability",
        )
        self.games.activated.connect(self._show_example)
        self.reveal.toggled.connect(self._show)
        self.moves.chosen.connect(self._play)
        self._show_example()

    def table(self) -> Grid:
        return self.rows.grid

    def _restart(self) -> None:
        _title, game, keys, rules = _GAMES[self.games.currentIndex()]
        self.match, self._is_example = Match(game, self.opponents.value, self._rng), False
        self.rules.setText(rules)
        self.about.setText(_OPPONENTS[self.opponents.value])
        self.moves.offer([Choice(str(n), move, keys[n]) for n, move in enumerate(game.rows)])
        self.last.setText(_("Pick a move."))
        self.setFocus()
        self._show()

    def _show_example(self) -> None:
        self._restart()
        self._play_batch()
        self._is_example = True
        self.last.setText(_("An example match. Pick a move to start your own."))

    def _play_batch(self) -> None:
        if self._is_example:
            self._restart()
        self.match.play_equilibrium(_BATCH)
        count = len(self.match.rounds)
        self.last.setText(
            ngettext("{count:,} round played.", "{count:,} rounds played.", count).format(
                count=count
            )
        )
        self._show()

    def _play(self, move: str) -> None:
        if self._is_example:
            self._restart()
        game = self.match.game
        played = self.match.play(int(move))
        words = _("Round {round:,}. {yours} against {theirs}: a tie.")
        if played.won > 0:
            words = _("Round {round:,}. {yours} against {theirs}: you win {amount}.")
        elif played.won < 0:
            words = _("Round {round:,}. {yours} against {theirs}: you lose {amount}.")
        self.last.setText(
            words.format(
                round=len(self.match.rounds),
                yours=game.rows[played.yours],
                theirs=game.columns[played.theirs],
                amount=number(abs(played.won), 0),
            )
        )
        self._show()

    def _show(self) -> None:
        match = self.match
        won, worth, value = match.running_totals()
        rounds = range(len(won))
        self.plot.show_series(
            [
                Series(rounds, worth, "info", _("Your moves' EV"), width=3, alpha=0.7),
                Series(rounds, value, "text", _("The game's value"), dashed=True, width=1),
                Series(rounds, won, "accent", _("You won"), points=len(won) < 40, width=1.5),
            ],
            x_range=(0, max(len(match.rounds), 20)),
        )
        self.won.show_figure(number(won[-1], 0, signed=True), "accent")
        self.worth.show_figure(number(worth[-1], 1, signed=True))
        hidden = [TableCell(_("hidden"), token="muted")] * 2
        cells = [
            [share_cell(yours), share_cell(theirs)]
            + (
                [share_cell(mix), TableCell(number(ev, 3, signed=True), ev)]
                if self.reveal.isChecked()
                else hidden
            )
            for yours, theirs, mix, ev in zip(
                *match.shares_played(), match.their_mix, match.move_evs, strict=True
            )
        ]
        self.rows.show_grid(Grid(pgettext("game theory", "Move"), match.game.rows, _COLUMNS, cells))
