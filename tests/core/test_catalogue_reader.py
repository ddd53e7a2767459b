from gettext import GNUTranslations
from io import BytesIO, StringIO

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from trainer.core.disk.bundled import bundled_text
from trainer.core.languages.catalogue import Catalogue
from trainer.core.languages.choice import languages

EDITED_BY_HAND = r"""
msgid ""
msgstr ""
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);\n"

#: a.py
#, python-format, fuzzy
#| msgid "Stay"
msgid "Stand"
msgstr "unsure"

msgctxt "cards"
msgid "hand"
msgstr ""
  "two \"lines\"\n"
"and a \\n"
msgid "hand"
msgstr "round"

msgid "{count} deck"
msgid_plural "{count} decks"
msgstr[0] "talia"
msgstr[1] "talie"
msgstr[2] "talii"

#~ msgid "Gone"
#~ msgstr "obsolete"

msgid "Hit"
msgstr ""

msgid "Last"
msgstr "with no end of line"
""".strip()


def answers(translations, messages):
    for message in filter(lambda each: each.id, messages):
        if message.pluralizable:
            yield [translations.ngettext(*message.id, count) for count in (0, 1, 2, 5, 22)]
        elif message.context:
            yield translations.pgettext(message.context, message.id)
        else:
            yield translations.gettext(message.id)


@pytest.mark.parametrize("tag", languages()[1:])
def test_a_catalogue_reads_as_gettext_reads_it_however_its_lines_are_wrapped(tag):
    messages = read_po(StringIO(source := bundled_text(f"languages/{tag}.po")))
    write_mo(compiled := BytesIO(), messages)
    write_po(wrapped := BytesIO(), messages, width=40)
    done = [each for each in messages if each.string not in ("", ("",))]
    wanted = list(answers(GNUTranslations(BytesIO(compiled.getvalue())), done))
    assert len(wanted) > 500
    for text in (source, wrapped.getvalue().decode()):
        assert list(answers(Catalogue(text), done)) == wanted


def test_all_that_a_translators_editor_may_write_is_read():
    catalogue = Catalogue(EDITED_BY_HAND)
    assert list(answers(catalogue, read_po(StringIO(EDITED_BY_HAND)))) == [
        "Stand",
        'two "lines"\nand a \\n',
        "round",
        ["talii", "talia", "talie", "talii", "talie"],
        "Hit",
        "with no end of line",
    ]
    assert [catalogue.gettext(each) for each in ("Gone", "")] == ["Gone", ""]
    assert catalogue.ngettext("card", "cards", 2) == "cards"
