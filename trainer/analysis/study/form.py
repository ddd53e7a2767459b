"""Typed fields that together make one value. Bad text is explained, and changes nothing."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from trainer.core.errors import TrainerError

T = TypeVar("T")


class Form(Generic[T]):
    """Each parser reads one field. `build` takes their results by name, and may refuse them."""

    def __init__(
        self,
        parsers: Mapping[str, Callable[[str], Any]],
        build: Callable[..., T],
        texts: Mapping[str, str],
    ) -> None:
        self._parsers, self._build = parsers, build
        self._values: dict[str, Any] = {}
        self._good: dict[str, str] = {}
        self._refused: dict[str, str] = {}
        self.errors: dict[str, str] = {}
        self.value = self._accept(texts)

    def text(self, name: str) -> str:
        return self._refused.get(name, self._good[name])

    def type(self, name: str, text: str) -> None:
        """Refused text stays in its field, and is accepted once another field makes it good."""
        self._refused[name] = text
        self._retry()

    def put(self, **texts: str) -> None:
        """For text that a control wrote. If it is refused, the fields stay as they were."""
        try:
            self._accept(texts)
        except TrainerError as error:
            self.errors[next(iter(texts))] = str(error)
        else:
            self._retry()

    def revert(self, name: str) -> None:
        self._refused.pop(name, None)
        self.errors.pop(name, None)

    def _retry(self) -> None:
        """Together first, since two fields can each be wrong only for want of the other."""
        self.errors = {}
        readable = {name: text for name, text in self._refused.items() if self._reads(name, text)}
        if not readable:
            return
        try:
            self._accept(readable)
        except TrainerError:
            for name, text in readable.items():
                try:
                    self._accept({name: text})
                except TrainerError as error:
                    self.errors[name] = str(error)

    def _reads(self, name: str, text: str) -> bool:
        try:
            self._parsers[name](text)
        except TrainerError as error:
            self.errors[name] = str(error)
        return name not in self.errors

    def _accept(self, texts: Mapping[str, str]) -> T:
        values = self._values | {name: self._parsers[name](text) for name, text in texts.items()}
        self.value, self._values = self._build(**values), values
        self._good.update(texts)
        for name in texts:
            self.revert(name)
        return self.value
