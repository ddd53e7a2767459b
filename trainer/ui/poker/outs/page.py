"""Enter or deal a spot on the left, and read its audit on the right."""

from PySide6.QtWidgets import QCheckBox, QFrame, QProgressBar

from trainer.analysis.study.equity_work import generator_from
from trainer.analysis.study.price_figures import USUAL_FOLD_CHANCE
from trainer.analysis.study.sheet import Sheet
from trainer.analysis.study.spot_draft import CardPlace, SpotDraft, spot_form, spot_texts
from trainer.analysis.study.spot_study import Study, study_spot
from trainer.core.cards import Card
from trainer.core.errors import TrainerError
from trainer.core.glossary import define
from trainer.core.words import _
from trainer.poker.audit.spot import Spot
from trainer.poker.audit.spot_dealer import deal_spot
from trainer.ui.context import Context
from trainer.ui.poker.audit_view import AuditView
from trainer.ui.poker.fields import (
    RANGE_HELP,
    FormFields,
    PercentSlider,
    TextField,
    field_row,
    reading_area,
    side_panel,
)
from trainer.ui.poker.outs.spot_view import SpotView
from trainer.ui.poker.preset_box import PresetBox
from trainer.ui.widgets.basics import label, panel, row, say, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.cards import DeckPicker
from trainer.ui.widgets.pages import Page

_STUDY_LANE, _DEAL_LANE = "outs page", "outs page deal"
_PLACES = {
    CardPlace.HAND: _("Your hand"),
    CardPlace.BOARD: _("Board"),
    CardPlace.OPPONENT: _("Opponent"),
}


class OutsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.form = spot_form()
        self._deals = context.profile.random("outs page deals")
        self._samples = context.profile.random("outs page samples")
        self._asked: tuple[SpotDraft, bool] | None = None
        self._study: Study = lambda fold_chance: Sheet(_("Working it out…"))
        fields = {
            "hand": TextField(_("Your hand"), _("such as Ah Kh")),
            "board": TextField(_("Board"), _("such as Qh 7h 2c")),
            "opponent": TextField(
                _("Opponent's hand or range"), _("such as Js Jd, or QQ+, AK"), RANGE_HELP
            ),
            "pot": TextField(_("Pot, with their bet"), "", define("Pot odds")),
            "call": TextField(_("To call")),
        }
        self.fields = FormFields(self.form, fields, self._refresh)
        self.felt, self.deck = SpotView(self.form.value), DeckPicker(44)
        self.filling = Segments(_PLACES, lambda _value: self._refresh())
        self.filling.select(CardPlace.BOARD)
        self.no_room = label("", "error", wrap=True)
        self.presets = PresetBox(context.settings)
        self.all_in = QCheckBox(_("All-in: no more betting follows"))
        self.all_in.setToolTip(tip(define("Rule of 4 and 2")))
        self.audit, self.progress = AuditView(), QProgressBar(textVisible=False)
        self.progress.setAccessibleName(_("Progress of the calculation"))
        self.folds = PercentSlider(
            _("How often they fold to your semi-bluff"),
            _("They fold {percent}%"),
            USUAL_FOLD_CHANCE,
        )
        self.audit.bettor_heading.addWidget(self.folds, 4)
        sheet = panel(self.progress, reading_area(_("The audit"), self.audit))
        self.setLayout(row(self._entry_panel(), sheet, spacing=10))

        self.deck.picked.connect(self._pick)
        self.felt.clicked.connect(self._click_felt)
        self.presets.chosen.connect(lambda text, _name: self.fields.put(opponent=text))
        self.all_in.clicked.connect(lambda: self.fields.put())
        self.folds.moved.connect(lambda _value: self._show_sheet())
        self._show_sheet()
        self._refresh()

    def _entry_panel(self) -> QFrame:
        fields = self.fields
        buttons = row(
            KeyButton(_("Deal a random spot"), "D", self._deal, "primary"),
            KeyButton(_("Clear"), "C", self._clear),
        )
        buttons.setStretch(0, 1)
        return side_panel(
            384,
            buttons,
            self.felt,
            field_row((fields["hand"], 2), (fields["board"], 3)),
            field_row((fields["opponent"], 1), beside=self.presets),
            field_row((fields["pot"], 1), (fields["call"], 1)),
            self.all_in,
            row(label(_("Pick for"), "caption"), None, self.filling),
            self.deck,
            self.no_room,
            None,
        )

    def _pick(self, card: Card) -> None:
        self.fields.finish()
        try:
            place, text = self.form.value.picked(card, self.filling.value)
        except TrainerError as error:
            say(self.no_room, str(error))
            return
        self.filling.select(place)
        self.fields.put(**{place.value: text})

    def _click_felt(self, place: CardPlace, card: Card | None) -> None:
        self.filling.select(CardPlace(place))
        if card:
            self._pick(card)
        else:
            self._refresh()

    def _clear(self) -> None:
        self.context.runner.cancel(_DEAL_LANE)
        self.filling.select(CardPlace.HAND)
        self.fields.put(hand="", board="", opponent="")

    def _deal(self) -> None:
        rng = generator_from(self._deals)
        self.context.runner.submit(_DEAL_LANE, lambda _progress: deal_spot(rng), self._show_dealt)

    def _show_dealt(self, spot: Spot) -> None:
        self.all_in.setChecked(spot.all_in)
        self.fields.put(**spot_texts(spot))

    def _refresh(self) -> None:
        draft, all_in = self.form.value, self.all_in.isChecked()
        filling = draft.open_place(self.filling.value)
        self.filling.select(filling or self.filling.value)
        self.felt.show_draft(draft, filling)
        self.deck.deck.set_state(draft.used, {})
        self.presets.follow(self.form.text("opponent"))
        self.no_room.hide()
        if (draft, all_in) != self._asked:
            self._asked, rng = (draft, all_in), generator_from(self._samples)
            self.context.runner.submit(
                _STUDY_LANE,
                lambda progress: study_spot(draft, rng, progress, all_in=all_in),
                self._take_study,
                progress=self._show_progress,
            )

    def _show_progress(self, share: float) -> None:
        """Only slow work reports. Its predecessor's figures must not pass for its own."""
        if share < 1:
            self._study = lambda fold_chance: Sheet(_("Working out your equity…"))
            self._show_sheet()
            self.progress.setValue(round(100 * share))
            self.progress.show()

    def _take_study(self, study: Study) -> None:
        self._study = study
        self._show_sheet()

    def _show_sheet(self) -> None:
        sheet = self._study(self.folds.share)
        self.audit.show_sheet(sheet)
        self.folds.setVisible(sheet.has_semi_bluff)
        self.progress.hide()
