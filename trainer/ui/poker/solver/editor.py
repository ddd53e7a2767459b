"""The fields of a spot, with the size of its tree."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout, QWidget

from trainer.analysis.solver.draft import NO_SIZE, SIZE_KINDS, ScenarioDraft, size_field, size_up
from trainer.analysis.solver.scenario import SolverScenario
from trainer.core.errors import TrainerError
from trainer.core.glossary import define
from trainer.core.words import _
from trainer.poker.ranges.hand_range import Range
from trainer.poker.ranges.notation import range_text
from trainer.poker.solver.spot import STREETS, Side
from trainer.ui.context import Context
from trainer.ui.poker.fields import RANGE_HELP, FormFields, TextField, field_row
from trainer.ui.poker.preset_box import PresetBox
from trainer.ui.poker.solver.range_painter import RangePicture
from trainer.ui.widgets.basics import column, label, row, say, scrolling
from trainer.ui.widgets.buttons import KeyButton, Segments

_LANE = "solver estimate"
_SIZE_HELP = {
    "bets": (_("{player} bets"), NO_SIZE, _("In percent of the pot, such as 33, 75, all-in.")),
    "raises": (
        _("{player} raises"),
        NO_SIZE,
        _("In percent of the pot after calling, such as 60, all-in."),
    ),
    "donks": (
        _("{player} leads"),
        _("as bets"),
        _("Bets into the last street's bettor. Write none to bar them."),
    ),
}
_THRESHOLD_HELP = _("A bet that would take a player past this share of the stack is all-in.")


class SpotEditor(QFrame):
    def __init__(
        self,
        context: Context,
        case: SolverScenario,
        solve: Callable[[SolverScenario], None],
        beside: QWidget,
    ) -> None:
        super().__init__()
        self._runner, self._solve, self.draft = context.runner, solve, ScenarioDraft(case)
        self.setProperty("role", "panel")
        self._fields = fields = _text_fields()
        self.fields = FormFields(self.draft.form, fields, self._refresh)
        units = {"bb": _("Big blinds"), "chips": _("Chips")}
        self.unit = Segments(units, lambda unit: self.fields.put(unit=unit))
        self.presets = {name: PresetBox(context.settings) for name in ("oop", "ip")}
        for name, box in self.presets.items():
            box.chosen.connect(partial(self._put_range, name))
        self.pictures = [
            RangePicture(
                _("Paint the {player} range").format(player=player.name),
                key,
                partial(self._paint, player),
            )
            for player, key in zip(Side, "12", strict=True)
        ]
        self.estimate = label("", wrap=True)
        self.go = KeyButton(_("Solve"), "G", self._start, "primary")
        self.go.setMinimumSize(130, 40)
        money = ("board", 4), ("pot", 2), ("stack", 2), ("threshold", 3), ("accuracy", 3)
        body = column(
            field_row(*((fields[name], share) for name, share in money)),
            *(field_row((fields[name], 1), beside=box) for name, box in self.presets.items()),
            row(*self.pictures),
            self._sizes(),
            None,
        )
        body.setStretch(3, 100)
        foot = row(self.estimate, self.go)
        foot.setStretch(0, 1)
        heading = row(label(_("Your own spot"), "title"), None, beside, self.unit)
        self.setLayout(column(heading, scrolling(body), foot, margin=14))
        self._refresh()

    def load(self, case: SolverScenario) -> None:
        self.fields.apply(lambda: self.draft.load(case))

    def _sizes(self) -> QVBoxLayout:
        grid, complaints = QGridLayout(), []
        grid.setSpacing(4)
        for line, street in enumerate(STREETS, 1):
            grid.addWidget(label(street.label, "caption"), line, 0)
            for place, (player, kind) in enumerate(SIZE_KINDS, 1):
                field = self._fields[size_field(street, player, kind)]
                grid.addWidget(field, line, place)
                complaints.append(field.complaint)
        for place, (player, kind) in enumerate(SIZE_KINDS, 1):
            grid.addWidget(
                label(_SIZE_HELP[kind][0].format(player=player.name), "caption"), 0, place
            )
        about = _("Sizes are in percent of the pot, such as 33, 75, all-in. Each one takes time.")
        return column(4, grid, *complaints, label(about, "muted", wrap=True), spacing=4)

    def _put_range(self, name: str, text: str, _own_name: str) -> None:
        self.fields.put(**{name: text})

    def _paint(self, player: Side, hands: Range) -> None:
        self._put_range(player.name.lower(), range_text(hands), "")

    def _refresh(self) -> None:
        form = self.draft.form
        spot = form.value.spot
        self.unit.select(form.text("unit"))
        for picture, hands in zip(self.pictures, spot.ranges, strict=True):
            picture.show_range(hands)
        for name, box in self.presets.items():
            box.follow(form.text(name))
        for street in STREETS:
            for player, kind in SIZE_KINDS:
                name = size_field(street, player, kind)
                is_used = street > spot.street or (street is spot.street and kind != "donks")
                self._fields[name].setEnabled(is_used or name in form.errors)
        self._runner.cancel(_LANE)
        if form.errors:
            say(self.estimate, f"✗ {next(iter(form.errors.values()))}", "bad")
        else:
            self._runner.submit(_LANE, lambda _: size_up(spot), self._fit, failed=self._refuse)

    def _fit(self, words: str) -> None:
        say(self.estimate, words, "")

    def _refuse(self, error: TrainerError) -> None:
        say(self.estimate, f"✗ {error}", "bad")

    def _start(self) -> None:
        self.fields.finish()
        if errors := self.draft.form.errors:
            self._fields.get(next(iter(errors)), self).setFocus()
        else:
            self._solve(self.draft.case)


def _text_fields() -> dict[str, TextField]:
    fields = {
        "board": TextField(_("Board"), "Ks 7d 2c", _("Three, four or five cards.")),
        "pot": TextField(_("Pot")),
        "stack": TextField(_("Stack"), "", define("Effective stack")),
        "threshold": TextField(_("All-in past %"), "100", _THRESHOLD_HELP),
        "accuracy": TextField(
            _("Accuracy %"), "0.5", _("The exploitability to stop at, of the pot.")
        ),
    }
    for key, name in (
        ("oop", _("Range out of position (OOP)")),
        ("ip", _("Range in position (IP)")),
    ):
        fields[key] = TextField(name, _("such as 88+, ATs+, KQo:0.5"), RANGE_HELP)
    for street in STREETS:
        for player, kind in SIZE_KINDS:
            words, example, explanation = _SIZE_HELP[kind]
            name = f"{street.label} · {words.format(player=player.name)}"
            fields[size_field(street, player, kind)] = TextField(name, example, explanation)
    return fields
