"""Writes the shipped prices again. Run it after a change to the presets or to the engine's results.

python -m trainer.blackjack.evaluation.ship_prices
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from importlib.resources import files
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from trainer.blackjack.engine.decision import analyse_hand
from trainer.blackjack.engine.strategy import analyse_shoe
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import ACE, VALUES
from trainer.blackjack.game.rules import Rules, presets
from trainer.blackjack.game.situation import Situation, Stage, opening_stage
from trainer.blackjack.strategy import shipped
from trainer.blackjack.strategy.examples import as_cards
from trainer.core.disk.files import replacing


def openings(rules: Rules, up: int) -> Iterator[Situation]:
    """Every decision that two cards can face against this up card."""
    for values in combinations_with_replacement(VALUES, 2):
        first, second, up_card = as_cards((*values, up), Random(0))
        stages = [Stage.INSURANCE] if up == ACE else []
        stages += [opening_stage((first, second), up_card, rules), Stage.PLAY]
        for stage in dict.fromkeys(stages):
            yield Situation((first, second), up_card, stage)


def members() -> dict[str, object]:
    found: dict[str, object] = {}
    for rules in presets().values():
        found[shipped.chart_name(rules)] = shipped.chart_data(
            analyse_shoe(fresh_shoe(rules.decks), rules)
        )
        # The reason for a split says whether it turns on the rule about doubling after one.
        other = replace(rules, double_after_split=not rules.double_after_split)
        for up in VALUES:
            hands = list(openings(rules, up))
            found[shipped.hands_name(rules, up)] = _priced(hands, rules)
            pairs = [hand for hand in hands if hand.is_pair]
            found.setdefault(shipped.hands_name(other, up), _priced(pairs, other))
    return found


def _priced(hands: list[Situation], rules: Rules) -> dict[str, object]:
    return {shipped.hand_key(hand): shipped.odds_data(analyse_hand(hand, rules)) for hand in hands}


def write(path: Path) -> None:
    with replacing(path) as draft, ZipFile(draft, "w") as archive:
        for name, data in members().items():
            # A bare ZipInfo has a fixed date, so the same figures make the same file.
            archive.writestr(ZipInfo(name), json.dumps(data, separators=(",", ":")), ZIP_DEFLATED)


if __name__ == "__main__":
    write(target := Path(str(files("trainer.resources") / shipped.FILE_NAME)))
    print(f"Wrote {target}")
