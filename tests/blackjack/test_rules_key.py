from dataclasses import dataclass

from trainer.blackjack.game.rules import Rules, Surrender, presets


@dataclass(frozen=True)
class LaterRules(Rules):
    five_card_charlie: bool = False


def test_a_new_rule_with_a_default_changes_no_key():
    for rules in presets().values():
        later = LaterRules.parse(rules.key)
        assert later.key == rules.key and vars(rules).items() <= vars(later).items()
    assert LaterRules(five_card_charlie=True).key == "decks=6 five_card_charlie=true"


def test_stored_keys_keep_their_meaning():
    assert Rules(2, True, surrender=Surrender.LATE).key == "decks=2 hit_soft_17=true surrender=late"
    assert Rules.parse("decks=6") == Rules.parse(
        "decks=6 hit_soft_17=false double=any double_after_split=true max_hands=4 peek=true "
        "resplit_aces=false hit_split_aces=false surrender=none payout=3:2 penetration=0.75"
    )


def test_a_brief_summary_puts_a_short_payout_first_and_drops_what_is_usual():
    assert Rules().phrases(brief=True) == Rules().phrases()[:3]
    phrases = Rules.parse("payout=6:5 surrender=late").phrases(brief=True)
    assert (phrases[1], phrases[-1]) == ("blackjack pays 6:5", "late surrender")
