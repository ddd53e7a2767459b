"""Pages, and the tabs that hold several of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QLineEdit, QStackedWidget, QWidget

from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import Item, column, row
from trainer.ui.widgets.buttons import KeyButton, Segments, key_name

MARGIN = 12


class Page(QWidget):
    """Takes the keyboard, and presses the `KeyButton` whose key is typed."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def open(self, route: Route) -> None:
        """Called each time the user comes here, with whatever follows this page in the route."""
        self.setFocus()

    def turn_to(self, name: str) -> None:
        """Opens one of the pages inside this one."""
        self.open(Route.to(name))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = key_name(event)
        buttons = [each for each in self.findChildren(KeyButton) if each.isVisible()]
        focused = self.focusWidget()
        if name == "Enter" and isinstance(focused, QAbstractButton):
            focused.click()
            return
        # Enter does what Space does, unless a button has it for its own or it ends some typing.
        also_space = name == "Enter" and not isinstance(focused, QLineEdit | QAbstractSpinBox)
        for key in (name, "Space") if also_space else (name,):
            if matches := [each for each in buttons if key and each.key == key]:
                if not event.isAutoRepeat():  # a key held down must not answer twice
                    max(matches, key=KeyButton.isEnabled).press()
                return
        super().keyPressEvent(event)


@dataclass(frozen=True)
class PageEntry:
    title: str
    location: str
    """`module:Class`. It is imported when first opened, which keeps start-up short."""


class PageStack(QStackedWidget):
    def __init__(
        self, context: Context, entries: Mapping[str, PageEntry], opened: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._context, self._entries, self._opened = context, entries, opened
        self._pages: dict[str, Page] = {}
        self.current = next(iter(entries))

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    @property
    def route(self) -> Route:
        page = self._pages.get(self.current)
        inner = [page.pages.current] if isinstance(page, Tab) else []
        return Route.to(self.current, *inner)

    def resume(self, route: Route) -> None:
        """Opens as much of a stored route as still exists, and nothing on the way."""
        if route.first and route.first in self._entries:
            self.current = route.first
        page, inner = self.page(self.current), route.rest.first or ""
        if isinstance(page, Tab) and inner in page.pages.names:
            page.pages.current = inner
        self.open(Route())

    def page(self, name: str) -> Page:
        if name not in self._pages:
            module, _, class_name = self._entries[name].location.partition(":")
            self._pages[name] = getattr(import_module(module), class_name)(self._context)
            self.addWidget(self._pages[name])
        return self._pages[name]

    def open(self, route: Route) -> None:
        """An empty route opens the page that was open last."""
        self.current = route.first or self.current
        self._opened(self.current)
        self.setCurrentWidget(self.page(self.current))
        self.page(self.current).open(route.rest)


class Tab(Page):
    """Several pages under one row of choices. `extras` go beside the choices."""

    def __init__(self, context: Context, entries: Mapping[str, PageEntry], *extras: Item) -> None:
        super().__init__(context)
        titles = {name: entry.title for name, entry in entries.items()}
        self.choices = Segments(titles, self.turn_to)
        self.pages = PageStack(context, entries, self.choices.select)
        header = row(self.choices, *(extras or (None,)), spacing=12)
        self.setLayout(column(header, self.pages, spacing=10, margin=MARGIN))

    def open(self, route: Route) -> None:
        self.pages.open(route)

    def turn_page(self, step: int) -> None:
        names = self.pages.names
        self.turn_to(names[(names.index(self.pages.current) + step) % len(names)])
