import ast
import re
from functools import cache

import pytest
from babel.messages.pofile import read_po

from tests.languages.processes import ROOT
from trainer.core import errors
from trainer.core.languages.choice import languages
from trainer.core.languages.extraction import placeholders, template

TRANSLATED = languages()[1:]
UPDATE = "Run: python -m trainer.core.languages.extraction"
HAN = "\u4e00-\u9fff"


@cache
def wanted():
    return {(message.context, message.id) for message in template(ROOT) if message.id}


@cache
def catalogue(tag):
    with (ROOT / f"resources/languages/{tag}.po").open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def forms(words):
    return (words,) if isinstance(words, str) else words


def translations(tag):
    """Each with the English that has all the placeholders, which is the plural."""
    return [(forms(m.id)[-1], words) for m in catalogue(tag) for words in forms(m.string) if words]


@pytest.mark.parametrize("tag", TRANSLATED)
def test_the_catalogue_has_exactly_the_programs_messages(tag):
    assert {(message.context, message.id) for message in catalogue(tag)} == wanted(), UPDATE


@pytest.mark.parametrize("tag", TRANSLATED)
def test_every_message_is_translated(tag):
    assert [m.id for m in catalogue(tag) if m.fuzzy or not all(forms(m.string))] == []


@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_translation_keeps_the_placeholders_and_the_menu_key(tag):
    def slots(text):
        menu_key = re.findall(r"&(\w)", text.upper())
        return placeholders(text), text.count("%%"), len(menu_key)  # argparse doubles a %

    assert [pair for pair in translations(tag) if slots(pair[0]) != slots(pair[1])] == []


@pytest.mark.parametrize(("tag", "encoding"), [("zh-Hans", "gb2312"), ("zh-Hant", "big5")])
def test_each_script_keeps_to_its_own_characters(tag, encoding):
    """The national character sets hold the one script and not the other."""
    used = set(re.findall(f"[{HAN}]", "".join(words for _english, words in translations(tag))))
    assert {each for each in used if not each.encode(encoding, "ignore")} == set()


@pytest.mark.parametrize(("tag", "other_quotes"), [("zh-Hans", "「」"), ("zh-Hant", "“”")])
def test_chinese_has_its_own_punctuation(tag, other_quotes):
    wrong = re.compile(rf"[{HAN}][,.;:?!](\s|$|[{HAN}])|[{other_quotes}]")
    assert [words for _english, words in translations(tag) if wrong.search(words)] == []


@cache
def calls():
    """Every call in the program, with its place. The benchmark speaks English."""
    return [
        (f"{file.relative_to(ROOT)}:{node.lineno}", node)
        for file in ROOT.glob("trainer/**/*.py")
        if "benchmark" not in file.relative_to(ROOT).parts
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
    ]


def marked_texts(node):
    name = getattr(getattr(node, "func", None), "id", "")
    texts = {"_": slice(1), "pgettext": slice(1, 2), "ngettext": slice(2)}.get(name)
    return [a.value for a in node.args[texts] if isinstance(a, ast.Constant)] if texts else []


def test_each_placeholder_is_named_and_given_a_value():
    def lacking(call):
        given = {each.arg for each in call.keywords}
        texts = marked_texts(call.func.value)
        names = {re.split(r"[.\[]", name)[0] for t in texts for name, _form in placeholders(t)}
        return None not in given and names - given

    formats = [
        (place, call) for place, call in calls() if getattr(call.func, "attr", 0) == "format"
    ]
    assert len(formats) > 500
    assert [place for place, call in formats if lacking(call)] == []


def test_no_error_for_the_user_is_raised_in_bare_english():
    """A run through the window meets only a few of them."""
    kinds = {name for name in vars(errors) if name.endswith("Error")}
    raised = [(place, call) for place, call in calls() if getattr(call.func, "id", "") in kinds]

    def is_bare(words):
        parts = words.values if isinstance(words, ast.JoinedStr) else [words]
        return any(re.search("[a-z]{3}", p.value) for p in parts if isinstance(p, ast.Constant))

    assert len(raised) > 200
    assert [place for place, call in raised if any(map(is_bare, call.args))] == []
