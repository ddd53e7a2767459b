"""Reads a language's `.po` file. Nothing has to be built first, so an edit shows at once.

Babel's reader would add a third of a second to the launch. A test holds this one to its answers.
"""

import re
from gettext import NullTranslations, c2py

from trainer.core.disk.bundled import bundled_text

_TEXT = r'((?:[ \t]*".*"[ \t]*\n)+)'
_ENTRY = re.compile(
    rf"^(#,.*\bfuzzy\b.*\n(?:#.*\n)*)?(?:msgctxt{_TEXT})?msgid{_TEXT}(?:msgid_plural{_TEXT})?"
    r'((?:msgstr.*\n(?:[ \t]*".*\n)*)+)',
    re.MULTILINE,
)
_FORM = re.compile(rf"^msgstr(?:\[\d+\])?{_TEXT}", re.MULTILINE)
_LINE, _ESCAPE = re.compile(r'"(.*)"'), re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t"}


class Catalogue(NullTranslations):
    """A message that is missing, empty or marked fuzzy stays in English."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self._written = {
            (_unquoted(context), _unquoted(message)): forms
            for fuzzy, context, message, _plural, forms in _ENTRY.findall(source + "\n")
            if not fuzzy
        }
        rule = re.search(r'^"Plural-Forms:.*\bplural=([^;\\]+)', source, re.MULTILINE)
        self._form_for = c2py(rule[1] if rule else "n != 1")
        self._read: dict[tuple[str, str], list[str]] = {}

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        return (message and self._translation(context, message, 0)) or message

    def ngettext(self, one: str, many: str, count: int) -> str:
        english = one if count == 1 else many
        return self._translation("", one, self._form_for(count)) or english

    def _translation(self, context: str, message: str, form: int) -> str:
        if (key := (context, message)) not in self._read:
            self._read[key] = list(map(_unquoted, _FORM.findall(self._written.get(key, ""))))
        return "".join(self._read[key][form : form + 1])


def load(tag: str) -> Catalogue:
    return Catalogue(bundled_text(f"languages/{tag}.po"))


def _unquoted(lines: str) -> str:
    text = "".join(_LINE.findall(lines)) if lines else ""
    return _ESCAPE.sub(lambda at: _ESCAPED.get(at[1], at[1]), text) if "\\" in text else text
