"""The rules are read back from their words, as a player would, and compared with the chart."""

import re

import pytest

from trainer.blackjack.counting.library import chart_for
from trainer.blackjack.game.hand import UP_CARDS, value_label
from trainer.blackjack.game.rules import Rules, Surrender, presets
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.blackjack.strategy.chart_rules import chart_rules, row_name

LABELS = [value_label(up) for up in UP_CARDS]


def cards_named(sentence):
    spans = sentence.partition("against ")[2]
    named = set()
    for first, last in re.findall(r"\b(\d+|A)(?: to (\d+|A))?\b", spans):
        named |= {*UP_CARDS[LABELS.index(first) : LABELS.index(last or first) + 1]}
    return named or {*UP_CARDS}


def play_by_the_words(words, place):
    """An exception for this very hand comes first, and then the first sentence that fits."""
    sentences = words.split(". ")
    own = [s for s in sentences if s.startswith(f"But with {row_name(*place[:2])},")]
    for sentence in own + [s for s in sentences if not s.startswith("But")]:
        if place.up in cards_named(sentence):
            return Action(re.search("double|split|stand|hit", sentence.lower())[0]), sentence
    raise AssertionError(f"{words} says nothing of {place}")


@pytest.mark.parametrize("name", presets())
def test_a_player_who_follows_the_words_plays_the_chart(name):
    chart = chart_for(presets()[name])
    rules = {rule.id: rule for rule in chart_rules(chart)}
    surrender = rules.pop("surrender", None)
    gives_up = surrender.words.split(". ") if surrender else []
    rows = {row: rule for rule in rules.values() for row in rule.rows}
    assert {(m, row) for m in Matrix for row in m.rows} - set(rows) == {
        (Matrix.HARD, 21),
        (Matrix.SOFT, 21),
        (Matrix.SOFT, 12),
    }
    for place in (Place(*row, up) for row in rows for up in UP_CARDS):
        cell, hand = chart.cells[place], re.escape(row_name(*place[:2]))
        surrenders = any(
            re.search(rf"\b{hand}\b", each.partition("against")[0])
            and place.up in cards_named(each)
            for each in gives_up
        )
        assert surrenders == (cell.action is Action.SURRENDER and cell.two_cards.chance > 0), place
        action, sentence = play_by_the_words(rows[place[:2]].words, place)
        assert action is (cell.fallback if cell.action is Action.SURRENDER else cell.action), place
        if cell.action is Action.DOUBLE:
            assert ("if you can" in sentence) == (cell.fallback is Action.STAND), place


def test_the_usual_game_has_the_rules_that_the_books_give():
    chart = chart_for(Rules(decks=6, hit_soft_17=False, surrender=Surrender.LATE))
    words = {rule.id: rule.words for rule in chart_rules(chart)}
    assert len(words) == 21
    assert words["hard-12"] == "Stand against 4 to 6. Otherwise hit."
    assert words["pair-9"] == "Split against 2 to 6, 8 and 9. Otherwise stand."
    assert words["surrender"] == "Give up hard 15 against 10. Give up hard 16 against 9 to A."


def test_the_rules_are_together_worth_most_of_what_copying_the_dealer_loses():
    # That is known to be about 5.5% of each bet. A rule's worth is less, since it takes the rest
    # of the hand to be played well.
    chart = chart_for(Rules())
    worths = [rule.worth for rule in chart_rules(chart) if rule.id != "insurance"]
    assert worths == sorted(worths, reverse=True)
    assert -0.055 < chart.basic_ev - sum(worths) < -0.04
