import re
from pathlib import Path

import pytest

import trainer
from trainer.core.glossary import glossary
from trainer.theory.glossary_search import search


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("ev", "Expected value"),
        ("GTO", "Equilibrium"),
        ("nash", "Equilibrium"),
        ("  POT-odds ", "Pot odds"),
        ("semibluff", "Semi-bluff"),
        ("outs", "Out"),
        ("rule of 4 & 2", "Rule of 4 and 2"),
        ("équity", "Equity"),
    ],
)
def test_the_best_match_comes_first(query, first):
    assert search(query)[0].term == first


def test_every_term_finds_itself():
    assert [search(term)[0].term for term in glossary()] == list(glossary())


def test_an_empty_query_lists_everything_and_nonsense_nothing():
    assert [entry.term for entry in search("")] == sorted(glossary(), key=str.casefold)
    assert search("zzz (") == []


def test_every_tooltip_in_the_program_has_its_term():
    sources = Path(trainer.__file__).parent.rglob("*.py")
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    used = set(re.findall(r'\bdefine\(["\']([^"\']+)["\']\)', text))
    assert used and used <= set(glossary())
