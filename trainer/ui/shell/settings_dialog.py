"""The settings that hold across the tabs. All but the language take effect at once."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from trainer.core.errors import StorageError
from trainer.core.languages.choice import languages, store_language
from trainer.core.words import _, language
from trainer.store.profile import MAX_STAKE, USUAL_BET, USUAL_BIG_BLIND, Profile
from trainer.store.settings import Setting, Settings
from trainer.ui.language import language_name
from trainer.ui.theme import ANIMATE, FOUR_COLOURS, THEME, Theme
from trainer.ui.widgets.basics import button, combo, label, row, say
from trainer.ui.widgets.buttons import Segments
from trainer.ui.widgets.dialog import Dialog
from trainer.ui.widgets.spin_boxes import DecimalSpinBox, WholeSpinBox


class SettingsDialog(Dialog):
    def __init__(
        self, profile: Profile, parent: QWidget, restart_in: Callable[[str], None]
    ) -> None:
        self._profile, self._restart_in, settings = profile, restart_in, profile.settings
        self._language = combo(_("Language"), {language_name(tag): tag for tag in languages()})
        self._language.setCurrentIndex(languages().index(language()))
        self._language.currentIndexChanged.connect(self._choose_language)
        self._restart = button(_("Restart now"), self._start_again)
        self._restart.hide()
        self._language_note = label("", "muted", wrap=True)
        self._language_note.hide()

        theme = Segments({Theme.DARK: _("Dark"), Theme.LIGHT: _("Light")}, settings.setter(THEME))
        theme.select(settings[THEME])

        bet = WholeSpinBox(prefix="$", minimum=1, maximum=MAX_STAKE, value=settings[USUAL_BET])
        bet.valueChanged.connect(settings.setter(USUAL_BET))
        blind = DecimalSpinBox(prefix="$", minimum=0.01, maximum=MAX_STAKE)
        blind.setValue(settings[USUAL_BIG_BLIND] / 100)
        blind.valueChanged.connect(
            lambda dollars: settings.setter(USUAL_BIG_BLIND)(round(dollars * 100))
        )
        stakes = QFormLayout()
        stakes.addRow(_("Blackjack bet"), bet)
        stakes.addRow(_("Hold'em big blind"), blind)
        why = _("These turn your mistakes into money, so that the two games can be compared.")
        super().__init__(
            parent,
            _("Settings"),
            label(_("Language"), "caption"),
            row(self._language, self._restart, None),
            self._language_note,
            6,
            label(_("Look"), "caption"),
            row(theme, None),
            _switch(settings, _("Four-colour deck"), FOUR_COLOURS),
            _switch(settings, _("Slide the cards (turn off to deal at once)"), ANIMATE),
            6,
            label(_("Your usual stakes"), "caption"),
            label(why, "muted", wrap=True),
            stakes,
            width=380,
        )
        self.add_button(_("Done"), self.accept, default=True)

    def _choose_language(self) -> None:
        chosen: str = self._language.currentData()
        is_new = chosen != language()
        note = _("The language changes at the next start. A restart loses nothing.") * is_new
        try:
            if folder := self._profile.folder:
                store_language(folder, chosen)
        except StorageError as error:
            note = str(error)
        say(self._language_note, note)
        self._restart.setVisible(is_new)
        self.adjustSize()  # a dialog does not grow by itself for wrapped words

    def _start_again(self) -> None:
        self.accept()
        self._restart_in(self._language.currentData())


def _switch(settings: Settings, text: str, setting: Setting[bool]) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(settings[setting])
    box.toggled.connect(settings.setter(setting))
    return box
