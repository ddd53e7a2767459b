"""The settings that hold across the tabs. Each takes effect at once."""

from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QSpinBox, QWidget

from trainer.store.profile import MAX_STAKE, USUAL_BET, USUAL_BIG_BLIND
from trainer.store.settings import Setting, Settings
from trainer.ui.theme import ANIMATE, FOUR_COLOURS, THEME, Theme
from trainer.ui.widgets.basics import label, row
from trainer.ui.widgets.buttons import Segments
from trainer.ui.widgets.dialog import Dialog


class SettingsDialog(Dialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        theme = Segments({each: each.capitalize() for each in Theme}, settings.setter(THEME))
        theme.select(settings[THEME])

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
        super().__init__(
            parent,
            "Settings",
            label("Look", "caption"),
            row(theme, None),
            _switch(settings, "Four-colour deck", FOUR_COLOURS),
            _switch(settings, "Slide the cards (turn off to deal at once)", ANIMATE),
            6,
            label("Your usual stakes", "caption"),
            label(why, "muted", wrap=True),
            stakes,
            width=380,
        )
        self.add_button("Done", self.accept, default=True)


def _switch(settings: Settings, text: str, setting: Setting[bool]) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(settings[setting])
    box.toggled.connect(settings.setter(setting))
    return box
