from math import inf
from random import Random

import pytest

from tests.practice.histories import written
from tests.practice.histories.written import OTHERS, book_of, entries, grade, hand, store
from trainer.analysis.histories.hand_list import HandList, save_tags
from trainer.analysis.histories.search import EVERYONE, FlopTexture, HandLine, HandOrder, HandSearch
from trainer.core.errors import ImpossibleInputError, MalformedInputError
from trainer.poker.opponents.places import PLACES

HANDS = {
    "folds": hand(*written.FOLDS_TO_TAM),
    "steals": hand(*written.OPENS_ACES),
    "set": hand(*written.FOLDS_A_SET),
    "limped": hand("f f f c c c c c c c c c c c c", OTHERS + "8h7h", board="9s8s7s2d2h"),
    "3-bet": hand("3 f f 9 f f c c 10 f", OTHERS + "AsKs", board="AhAd5c2d3h"),
    "faces": hand("3 f f c f f 4 f", OTHERS + "9h9d", board="Ah4h2s3dKd"),
    "4-bet": hand("f f f 3 f 10 100 c", OTHERS + "AcAd", board="Kd7s2h9c3d"),
}


@pytest.fixture
def sample(profile):
    return store(profile.database, HANDS.values())


@pytest.fixture
def found(profile, sample):
    def found(**search):
        search = HandSearch(**{"order": HandOrder.OLDEST} | search)
        hands = HandList(profile.database, sample, book_of(profile.database, sample), search)
        return " ".join(list(HANDS)[row.id - 1] for row in hands.rows(profile.database, 0, 99))

    return found


def test_each_field_finds_just_its_hands(found):
    lines = {
        HandLine.PLAYED: "steals set limped 3-bet faces 4-bet",
        HandLine.LIMPED_POT: "limped",
        HandLine.RAISED_POT: "set faces",
        HandLine.THREE_BET_POT: "3-bet",
        HandLine.FOUR_BET_POT: "4-bet",
        HandLine.MULTIWAY: "limped",
        HandLine.FACED_STEAL: "",
        HandLine.FACED_THREE_BET: "4-bet",
        HandLine.CBET: "3-bet",
        HandLine.FACED_CBET: "faces",
        HandLine.CHECK_RAISED: "",
        HandLine.FLOP: "set limped 3-bet faces 4-bet",
        HandLine.TURN: "set limped 4-bet",
        HandLine.RIVER: "set limped 4-bet",
        HandLine.SHOWDOWN: "limped 4-bet",
        HandLine.ALL_IN: "4-bet",
    }
    assert {line: found(line=line) for line in HandLine} == lines
    assert {texture: found(texture=texture) for texture in FlopTexture} == {
        FlopTexture.RAINBOW: "set 3-bet 4-bet",
        FlopTexture.TWO_TONE: "faces",
        FlopTexture.MONOTONE: "limped",
        FlopTexture.PAIRED: "3-bet",
        FlopTexture.CONNECTED: "limped faces",
        FlopTexture.DRY: "set 3-bet 4-bet",
        FlopTexture.ACE_HIGH: "3-bet faces",
        FlopTexture.BROADWAY: "3-bet",
        FlopTexture.LOW: "limped",
    }
    assert (found(cards="KK+, AKs"), found(cards="AdAc")) == ("steals set 3-bet 4-bet", "4-bet")
    assert found(place=PLACES.index("BB")) == "" != found(place=PLACES.index("BTN"))
    assert found(least_pot=15) == "3-bet 4-bet"
    assert found(nets=(-inf, 0)) == "set faces"
    assert found(opponent="TA") == "folds 3-bet faces" and found(opponent="%") == ""
    assert found(cards="99+", line=HandLine.FLOP, order=HandOrder.WINS) == "4-bet faces set"
    with pytest.raises(MalformedInputError):
        found(cards="AXs")


def test_another_players_hands_are_seen_from_their_seat(profile, sample, found):
    (tam,) = entries(profile.database, sample, search="Tam")
    assert found(whose=tam.person.id, line=HandLine.CBET) == "faces"
    assert found(whose=tam.person.id, line=HandLine.FACED_CBET, least_pot=15) == "3-bet"
    assert found(whose=EVERYONE, order=HandOrder.POTS).startswith("4-bet 3-bet")


def test_tags_are_text_and_have_limits(profile, found):
    save_tags(profile.saver, 3, " Hero  fold, '; DROP TABLE hands; --,, hero fold")
    assert found(tag="HERO FOLD") == found(tag="'; DROP TABLE hands; --") == "set"
    with pytest.raises(ImpossibleInputError, match="40 characters"):
        save_tags(profile.saver, 3, "x" * 41)
    assert found(tag="hero fold") == "set"
    save_tags(profile.saver, 3, "")
    assert found(tag="hero fold") == ""


def test_a_search_by_cost_becomes_a_drill_of_those_decisions(profile):
    database = profile.database
    sample = store(database, [HANDS["folds"], hand(*written.FOLDS_ACES), HANDS["steals"]])
    grade(database)

    def asked(**search):
        hands = HandList(database, sample, book_of(database, sample), HandSearch(**search))
        return sorted(make().right_answer[0] for make in hands.drill(database, Random(1)))

    assert (asked(least_cost=1), asked()) == (["r"], ["f", "r", "r"])
    with pytest.raises(ImpossibleInputError, match="no decision"):
        asked(cards="22")
