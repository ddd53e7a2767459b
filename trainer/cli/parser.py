"""argparse in the user's language, with one-line errors, and lenient about full-width typing."""

import argparse
from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

from trainer.cli.layout import width, wrapped
from trainer.core.errors import MalformedInputError
from trainer.core.typed import normalised
from trainer.core.words import _


class _HelpFormatter(argparse.HelpFormatter):
    def _format_usage(
        self, usage: str | None, actions: Iterable[Any], groups: Iterable[Any], prefix: str | None
    ) -> str:
        """argparse indents by the prefix's length, which in Chinese is not its width."""
        words = _("usage: ") if prefix is None else prefix
        stand_in = "_" * width(words)
        return super()._format_usage(usage, actions, groups, stand_in).replace(stand_in, words, 1)

    def _split_lines(self, text: str, room: int) -> list[str]:
        return wrapped(text, room)

    def _fill_text(self, text: str, room: int, indent: str) -> str:
        return "\n".join(indent + line for line in wrapped(text, room - len(indent)))


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:  # noqa: ANN401
        # An abbreviation that works today would break when a later flag shares its prefix.
        super().__init__(allow_abbrev=False, formatter_class=_HelpFormatter, **options)
        self.command_names: Iterable[str] = ()

    def parse_known_args(  # type: ignore[override]
        self, args: Sequence[str] | None = None, namespace: argparse.Namespace | None = None
    ) -> tuple[argparse.Namespace | None, list[str]]:
        return super().parse_known_args([*map(self._with_usual_name, args or ())], namespace)

    def error(self, message: str) -> NoReturn:
        words = _("{message} (see '{command} --help')")
        raise MalformedInputError(words.format(message=message, command=self.prog))

    def _with_usual_name(self, argument: str) -> str:
        """Only the names of flags and commands, since a value may be a path or a player's name."""
        name, equals, value = argument.replace("＝", "=", 1).partition("=")
        usual = normalised(name)
        is_name = usual.startswith("--") or usual == "-h" or usual in self.command_names
        return usual + equals + value if is_name else argument


def keyword(text: str) -> str:
    """The type of an argument that is one of a few words."""
    return normalised(text).lower()


def _own_words(message: str | None) -> str | None:
    """Those of argparse's messages that a user can meet. Python ships no translations of them."""
    return {
        "positional arguments": _("positional arguments"),
        "options": _("options"),
        "show this help message and exit": _("show this help message and exit"),
        "expected one argument": _("expected one argument"),
        "expected at least one argument": _("expected at least one argument"),
        "argument %(argument_name)s: %(message)s": _("argument {name}: {fault}").format(
            name="%(argument_name)s", fault="%(message)s"
        ),
        "unrecognized arguments: %s": _("unrecognized arguments: {names}").format(names="%s"),
        "not allowed with argument %s": _("not allowed with argument {name}").format(name="%s"),
        "ignored explicit argument %r": _("ignored explicit argument {value}").format(value="%r"),
        "the following arguments are required: %s": _(
            "the following arguments are required: {names}"
        ).format(names="%s"),
        "invalid %(type)s value: %(value)r": _("{value} is not a whole number").format(
            value="%(value)r"
        ),
        "invalid choice: %(value)r (choose from %(choices)s)": _(
            "invalid choice: {value} (choose from {choices})"
        ).format(value="%(value)r", choices="%(choices)s"),
    }.get(message or "", message)


def translate_argparse() -> None:
    """It asks gettext for a compiled catalogue in the system's folder, and offers no other hook."""
    argparse._ = _own_words  # type: ignore[attr-defined]
