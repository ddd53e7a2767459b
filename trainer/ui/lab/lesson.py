"""The frame of every lesson: a picture, and beside it the words, the controls and the links."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QWidget

from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.ui.context import Context
from trainer.ui.lab.grid import Grid, copy_grid
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import Item, boxed, column, label, panel, row, scrolling, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.pages import Page, PageEntry, PageStack

_SIDE_WIDTH, _RAIL_WIDTH = 346, 160
_COPIED_MILLISECONDS = 1500


class Link(NamedTuple):
    text: str
    route: Route


class LessonPage(Page):
    _focus: QWidget | None = None

    def lay_out(
        self,
        picture: QLayout,
        side: Sequence[Item],
        link: Link,
        *,
        title: str = "",
        words: str = "",
        term: str = "",
        focus: QWidget | None = None,
    ) -> None:
        """`term` is the title's tooltip. `focus` gets the arrow keys when the lesson opens."""
        self.title, self.words = label(title, "title", wrap=True), label(words, wrap=True)
        self.title.setToolTip(tip(define(term)) if term else "")
        self.link = link
        self.link_button = KeyButton(link.text, "G", lambda: self.context.go(self.link.route))
        self.copy_button = KeyButton(_("Copy"), "C", self._copy)
        self.copy_button.setAccessibleName(_("Copy the table"))
        self.copy_button.setToolTip(tip(_("Copy the figures, to paste into a spreadsheet.")))
        self._copied = QTimer(self, singleShot=True, interval=_COPIED_MILLISECONDS)
        self._copied.timeout.connect(lambda: self.copy_button.setText(_("Copy")))
        self.copy_button.setFixedWidth(104)
        reading = column(self.title, self.words, *side, None, spacing=12)
        reading.setContentsMargins(0, 0, 4, 0)
        beside = panel(scrolling(reading), row(self.copy_button, self.link_button))
        beside.setFixedWidth(_SIDE_WIDTH)
        self.setLayout(row(panel(picture), beside, spacing=10))
        self._focus = focus

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A focus proxy would make Tab jump over every control before this one.
        if self._focus:
            self._focus.setFocus()

    def table(self) -> Grid:
        """What Copy copies."""
        raise NotImplementedError

    def show_link(self, link: Link) -> None:
        self.link = link
        self.link_button.setText(link.text)

    def _copy(self) -> None:
        if self.table().rows:
            copy_grid(self.table())
            self.copy_button.setText(_("Copied"))
            self._copied.start()


class Rail(QWidget):
    """The numbered steps of a lesson, with Back and Next."""

    def __init__(self, titles: Mapping[str, str], page: Page) -> None:
        super().__init__()
        self._names, self._page = list(titles), page
        pad = f"\N{FIGURE SPACE}>{len(str(len(titles)))}"
        numbered = {name: f"{n:{pad}}  {titles[name]}" for n, name in enumerate(titles, 1)}
        self.steps = Segments(numbered, page.turn_to)
        self.steps.setProperty("role", "")
        layout = self.steps.layout()
        assert isinstance(layout, QBoxLayout)
        layout.setDirection(QBoxLayout.Direction.TopToBottom)
        layout.setContentsMargins(0, 0, 0, 0)
        self.steps.setStyleSheet("QPushButton { text-align: left; padding: 8px 10px; }")
        self._back = KeyButton(pgettext("lesson", "Back"), "B", lambda: self._step(-1))
        self._next = KeyButton(pgettext("lesson", "Next"), "N", lambda: self._step(1), "primary")
        self.setLayout(column(self.steps, None, self._back, self._next, spacing=6))
        self.setFixedWidth(_RAIL_WIDTH)

    def select(self, name: str) -> None:
        self.steps.select(name)
        self._back.setEnabled(name != self._names[0])
        self._next.setEnabled(name != self._names[-1])

    def _step(self, by: int) -> None:
        self._page.turn_to(self._names[self._names.index(self.steps.value) + by])


class Chapters(Page):
    """Several lessons on one subject, beside the rail that leads through them."""

    def __init__(self, context: Context, entries: Mapping[str, PageEntry]) -> None:
        super().__init__(context)
        self.rail = Rail({name: entry.title for name, entry in entries.items()}, self)
        self.pages = PageStack(context, entries, self.rail.select)
        self.setLayout(row(self.rail, self.pages, spacing=10))

    def open(self, route: Route) -> None:
        self.pages.open(route)


def evenly(*items: QWidget | QLayout, spacing: int = 12) -> QHBoxLayout:
    """Side by side, in equal widths."""
    layout = row(*(boxed(i) if isinstance(i, QLayout) else i for i in items), spacing=spacing)
    for place in range(len(items)):
        layout.setStretch(place, 1)
    return layout
