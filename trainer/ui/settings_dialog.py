"""The settings that hold across the tabs. Each takes effect at once."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QDoubleSpinBox, QFormLayout, QSpinBox, QWidget

from trainer.practice.profile import MAX_STAKE, USUAL_BET, USUAL_BIG_BLIND
from trainer.store.settings import Setting, Settings
from trainer.ui.theme import ANIMATE, FOUR_COLOURS, THEME, Theme
from trainer.ui.widgets.basics import button, column, label, row
from trainer.ui.widgets.buttons import Segments


class SettingsDialog(QDialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self.setWindowTitle("Settings")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.theme = Segments(
            {theme: theme.capitalize() for theme in Theme},
            settings.setter(THEME),
        )
        self.theme.select(settings[THEME])
        self.four_colours = self._switch("Four-colour deck", FOUR_COLOURS)
        self.animate = self._switch("Slide the cards (turn off to deal at once)", ANIMATE)

        bet = QSpinBox(prefix="$", minimum=1, maximum=MAX_STAKE, value=settings[USUAL_BET])
        bet.valueChanged.connect(settings.setter(USUAL_BET))
        blind = QDoubleSpinBox(prefix="$", minimum=0.01, maximum=MAX_STAKE)
        blind.setValue(settings[USUAL_BIG_BLIND] / 100)
        blind.valueChanged.connect(
            lambda dollars: settings.setter(USUAL_BIG_BLIND)(round(dollars * 100))
        )
        stakes = QFormLayout()
        stakes.addRow("Blackjack bet", bet)
        stakes.addRow("Hold'em big blind", blind)
        why = "These turn your mistakes into money, so that the two games can be compared."
        done = button("Done", self.accept, "primary")
        done.setDefault(True)
        self.setLayout(
            column(
                label("Look", "caption"),
                row(self.theme, None),
                self.four_colours,
                self.animate,
                10,
                label("Your usual stakes", "caption"),
                label(why, "muted", wrap=True),
                stakes,
                10,
                row(None, done),
                margin=20,
            )
        )

    def _switch(self, text: str, setting: Setting[bool]) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(self._settings[setting])
        box.toggled.connect(self._settings.setter(setting))
        return box
