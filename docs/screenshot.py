"""Makes table.png, the README's picture. Run it with the project's Python: `.venv/bin/python`."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.core.cards import parse_cards
from trainer.practice.blackjack.settings import OTHERS
from trainer.ui.app import finish, open_window
from trainer.ui.blackjack.table_page import TablePage
from trainer.ui.theme import ANIMATE

# In the order dealt, to five seats and the dealer, twice; then the first player's draw.
CARDS = "Kd 9c As Qh 7d 5h   Js 2d 7c 4s Tc 9s   8h"


def main() -> int:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory() as folder:
        application, window = open_window(Path(folder), seed=1)
        runner, settings = window.context.runner, window.context.settings

        def settle() -> None:
            for _ in range(3):
                application.processEvents()
                runner.wait_until(lambda: not runner.is_busy(), 120)

        settings[ANIMATE], settings[OTHERS] = False, 4
        settle()
        (page,) = window.findChildren(TablePage)
        shoe = page.model.table.shoe
        shoe.discards, shoe.cards = shoe.cards[:70], shoe.cards[70:]
        shoe.cards += reversed(parse_cards(CARDS))
        page.model.type_bet("25")
        page.model.deal()
        settle()
        window.grab().save(str(Path(__file__).with_name("table.png")))
        return finish(window, 0)


if __name__ == "__main__":
    sys.exit(main())
