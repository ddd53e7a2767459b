"""Pages, and the tabs that hold several of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QLineEdit, QStackedWidget, QWidget

from trainer.ui.context import Context
from trainer.ui.widgets.basics import Item, column, row
from trainer.ui.widgets.buttons import KeyButton, Segments, key_name

MARGIN = 12


class Page(QWidget):
    """Takes the keyboard, and presses the `KeyButton` whose key is typed."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def open(self, route: str) -> None:
        """Called each time the user comes here, with whatever follows this page in the route."""
        self.setFocus()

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
    def route(self) -> str:
        page = self._pages.get(self.current)
        return self.current + (f"/{page.pages.current}" if isinstance(page, Tab) else "")

    def resume(self, route: str) -> None:
        """Opens as much of a stored route as still exists, and nothing on the way."""
        name, _, rest = route.partition("/")
        self.current = name if name in self._entries else self.current
        if isinstance(page := self.page(self.current), Tab) and rest in page.pages.names:
            page.pages.current = rest
        self.open("")

    def page(self, name: str) -> Page:
        if name not in self._pages:
            module, _, class_name = self._entries[name].location.partition(":")
            self._pages[name] = getattr(import_module(module), class_name)(self._context)
            self.addWidget(self._pages[name])
        return self._pages[name]

    def open(self, route: str) -> None:
        """An empty route opens the page that was open last."""
        name, _, rest = route.partition("/")
        self.current = name or self.current
        self._opened(self.current)
        self.setCurrentWidget(self.page(self.current))
        self.page(self.current).open(rest)


class Tab(Page):
    """Several pages under one row of choices. `extras` go beside the choices."""

    def __init__(self, context: Context, entries: Mapping[str, PageEntry], *extras: Item) -> None:
        super().__init__(context)
        self.choices = Segments({name: entry.title for name, entry in entries.items()}, self.open)
        self.pages = PageStack(context, entries, self.choices.select)
        header = row(self.choices, *(extras or (None,)), spacing=12)
        self.setLayout(column(header, self.pages, spacing=10, margin=MARGIN))

    def open(self, route: str) -> None:
        self.pages.open(route)

    def turn_page(self, step: int) -> None:
        names = self.pages.names
        self.open(names[(names.index(self.pages.current) + step) % len(names)])
