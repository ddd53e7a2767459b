"""Makes the manual's pictures. Run it with the project's Python, `.venv/bin/python`.

    docs/screenshots.py           the pictures in docs/pictures
    docs/screenshots.py FOLDER    every page in both themes, to look over

Set QT_SCALE_FACTOR=2 to see them at 200%.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.benchmark.driver.driving import every_route, settle
from trainer.benchmark.history import write_long_history
from trainer.benchmark.student import Student
from trainer.core.cards import parse_cards
from trainer.practice.activities import StudyLesson
from trainer.practice.blackjack.settings import OTHERS
from trainer.practice.course.outline import goal_named
from trainer.practice.course.settings import FEW_PAGES
from trainer.store.database import FILE_NAME, Database
from trainer.ui import routes
from trainer.ui.app import finish, start
from trainer.ui.blackjack.table_page import TablePage
from trainer.ui.poker.table.page import HoldemTablePage
from trainer.ui.routes import Route
from trainer.ui.theme import ANIMATE, THEME, Theme
from trainer.ui.window import Window

# In the order dealt, to five seats and the dealer, twice; then the first player's draw.
CARDS = "Kd 9c As Qh 7d 5h   Js 2d 7c 4s Tc 9s   8h"
PICTURES = {
    "today": routes.TODAYS_PLAN,
    "lesson": routes.activity(StudyLesson("stiff-hands")),
    "table": routes.BLACKJACK_TABLE,
    "simulator": Route.to("blackjack", "simulator"),
    "outs": routes.OUTS,
    "holdem": routes.HOLDEM_TABLE,
    "solver": Route.to("poker", "solver"),
}


def take_lessons(folder: Path) -> None:
    """The simulated student's first lessons, so that Today has something to show."""
    with closing(Database(folder / FILE_NAME)) as database:
        student = Student(goal_named("basic-strategy"), seed=1, database=database)
        student.follow_continue(80)
        student.profile.settings[FEW_PAGES] = False


def deal_example(window: Window) -> None:
    window.go(routes.BLACKJACK_TABLE)
    window.context.settings[OTHERS] = 4
    settle(window)
    (page,) = window.findChildren(TablePage)
    shoe = page.model.table.shoe
    shoe.discards, shoe.cards = shoe.cards[:70], shoe.cards[70:]
    shoe.cards += reversed(parse_cards(CARDS))
    page.model.type_bet("25")
    page.model.deal()


def play_to_a_flop(window: Window) -> None:
    """Follows the coach until it is the player's turn after the flop."""
    window.go(routes.HOLDEM_TABLE)
    settle(window)
    (page,) = window.findChildren(HoldemTablePage)
    table = page.model.table
    while not (table.turn and table.turn.state.board):
        if hint := table.coach.hint:
            table.act(hint.play_of(hint.right_answer))
        else:
            page.model.deal_or_skip()
        settle(window)


def every_page(window: Window) -> Iterator[tuple[str, Route]]:
    for theme in Theme:
        window.context.settings[THEME] = theme
        for route in list(every_route(window.pages)):
            yield f"{theme}-{'-'.join(route.pages)}", route


def main(folder: Path | None) -> int:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory() as data:
        take_lessons(Path(data))
        if folder:
            write_long_history(Path(data), 300)
        _, program = start(Path(data), seed=1)
        window = program.window
        window.show_at_usual_size()
        window.context.settings[ANIMATE] = False
        deal_example(window)
        play_to_a_flop(window)
        target = folder or Path(__file__).with_name("pictures")
        target.mkdir(exist_ok=True)
        for name, route in every_page(window) if folder else PICTURES.items():
            window.go(route)
            settle(window)
            window.grab().save(str(target / f"{name}.png"))
        return finish(program, 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else None))
