"""The engine against an independent exact analyzer, at the tolerances stated with its figures."""

from dataclasses import replace

import numpy as np
import pytest

from tests.blackjack.helpers import rules_of, situation
from tests.reference import reference_rows
from trainer.blackjack.engine.dealer import BLACKJACK, dealer_outcomes
from trainer.blackjack.engine.decision import analyse_hand
from trainer.blackjack.engine.strategy import basic_chart, optimal_ev
from trainer.blackjack.game.composition import fresh_shoe, parse_composition, without
from trainer.blackjack.game.hand import UP_CARDS, VALUES, value_label
from trainer.blackjack.game.rules import Doubling, Surrender
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import Matrix, Place


def each_row(name):
    return pytest.mark.parametrize("row", reference_rows(f"blackjack/{name}.csv"))


@pytest.mark.parametrize("name", ["hands", "depleted_hands"])
def test_the_ev_of_each_action(name):
    for row in reference_rows(f"blackjack/{name}.csv"):
        hand, rules = situation(row["cards"], row["up"], row.get("shoe")), rules_of(row)
        evs = analyse_hand(hand, rules).evs
        for action in ["stand"] if hand.is_blackjack else ["stand", "hit", "double"]:
            if row[action]:
                assert evs[action] == pytest.approx(float(row[action]), abs=1e-9), row
        assert (Action.SPLIT in evs) == bool(row["split"])
        if row["split"]:
            assert evs[Action.SPLIT] == pytest.approx(float(row["split"]), abs=1e-6), row
            once = analyse_hand(hand, replace(rules, max_hands=2)).evs[Action.SPLIT]
            assert once == pytest.approx(float(row["split_once"]), abs=1e-6), row


def test_the_dealers_outcomes():
    for row in reference_rows("blackjack/dealer.csv"):
        rules, up = rules_of(row), int(row["up"])
        shoe = np.array(without(fresh_shoe(rules.decks), [up]))
        chances = dealer_outcomes(shoe, up, rules)
        if row["given_no_blackjack"] == "1":
            chances[BLACKJACK] = 0
            chances /= chances.sum()
        expected = [float(value) for name, value in row.items() if name.startswith("p")]
        assert chances == pytest.approx(expected, abs=1e-9), row


@each_row("house_edge")
def test_the_ev_before_the_deal(row):
    chart = basic_chart(replace(rules_of(row), double=Doubling(row["double"])))
    assert chart.optimal_ev == pytest.approx(float(row["optimal"]), abs=2e-5)
    assert chart.basic_ev == pytest.approx(float(row["basic"]), abs=5e-5)


@each_row("depleted_edge")
def test_the_ev_of_a_depleted_shoe(row):
    ev = optimal_ev(parse_composition(row["shoe"]), rules_of(row))
    assert ev == pytest.approx(float(row["optimal"]), abs=3e-4)


def test_every_cell_of_the_charts():
    for row in reference_rows("blackjack/charts.csv"):
        cells = basic_chart(rules_of(row)).cells
        value = 1 if row["value"] == "A" else int(row["value"])
        codes = [cells[Place(Matrix(row["kind"]), value, up)].code for up in UP_CARDS]
        assert codes == [row[f"up_{value_label(up)}"] for up in UP_CARDS], row


@each_row("effects_of_removal")
def test_the_effects_of_removal(row):
    rules = rules_of(row)
    shoe = fresh_shoe(rules.decks)
    full = optimal_ev(shoe, rules)
    for value in VALUES:
        effect = optimal_ev(without(shoe, [value]), rules) - full
        assert effect == pytest.approx(float(row[f"eor_{value_label(value)}"]), abs=2e-5)


@each_row("no_peek_and_early_surrender")
def test_no_peek_and_early_surrender(row):
    rules = rules_of(row)
    variants = {
        "ev_enhc": replace(rules, peek=False),
        "ev_late_surrender": replace(rules, surrender=Surrender.LATE),
        "ev_es10_ls_ace": replace(rules, surrender=Surrender.EARLY_TEN),
        "ev_early_surrender": replace(rules, surrender=Surrender.EARLY),
    }
    for name, variant in variants.items():
        ev = optimal_ev(fresh_shoe(rules.decks), variant)
        assert ev == pytest.approx(float(row[name]), abs=1e-4), name
