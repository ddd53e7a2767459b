import pytest

HAND = """PokerStars Hand #{number}: Hold'em {limit} ($0.50/$1.00 USD) - 2024/01/01 12:00:00 ET
Table 'Test' 6-max Seat #1 is the button
Seat 1: Ann ($10 in chips)
Seat 2: Bob ($10 in chips)
Ann: posts small blind $0.50
Bob: posts big blind $1
*** HOLE CARDS ***
Dealt to Ann [Ah Ad]
Ann: raises $1 to $2
Bob: calls $1
*** FLOP *** [As 7c 2d]
Bob: bets $1
Ann: folds
Uncalled bet ($1) returned to Bob
Bob collected $4 from pot
*** SUMMARY ***
Total pot $4 | Rake $0
Board [As 7c 2d]

"""


@pytest.fixture
def hands(tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text(HAND.format(number=1, limit="No Limit") + HAND.format(number=2, limit="Limit"))
    return str(path)


def test_advise_lists_each_play_and_grades_the_one_given(trainer):
    advice = trainer("poker", "advise", "7h2c", "--play", "r3.3", "--rake", "online", "--json").json
    assert (advice["best"], advice["basis"]) == ("f", "equilibrium")
    assert advice["options"][0] == {
        "play": "f",
        "ev": 0,
        "frequency": 1,
        "cost": 0,
        "grade": "right",
    }
    played = advice["played"]
    assert played in advice["options"]
    assert (played["play"], played["cost"]) == ("r3.3", -played["ev"])
    assert played["cost"] > advice["tolerance"]
    assert (
        advice["why"]
        in trainer("poker", "advise", "7h2c", "--play", "r3.3", "--rake", "online").out
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["AhKhQh"], "two cards, not 3"),
        (["AhAh"], "used twice"),
        (["AhKh", "--seats", "10"], "2 to 9 seats"),
        (["AhKh", "--seats", "3", "--stack", "10", "20"], "each of the 3 seats"),
        (["AhKh", "--stack", "0"], "A stack is from"),
        (["AhKh", "--stack", "lots"], "must be a number"),
        (["AhKh", "--rake", "high"], "invalid choice"),
        (["AhKh", "--play", "r1.5"], "smallest raise is to 2 bb"),
        (["AhKh", "--actions", "f f f f f"], "the hand is over"),
    ],
)
def test_advise_names_the_cause_of_bad_input(trainer, arguments, cause):
    assert cause in trainer("poker", "advise", *arguments).refusal


def test_review_prices_each_decision_or_says_why_not(trainer, hands, tmp_path):
    review = trainer("poker", "review", hands, "--json").json
    opened, folded, *limit = review["decisions"]
    assert (review["hands"], opened["hand"], opened["play"]) == (2, "1", "r2")
    assert (folded["street"], folded["play"], folded["grade"]) == ("flop", "f", "blunder")
    assert folded["cost"] == max(option["ev"] for option in folded["options"]) > 5
    assert [(each["cost"], each["grade"]) for each in limit] == [(None, None)] * 2
    assert "fixed-limit" in limit[0]["reason"]
    assert "r2 c / As7c2d r1" in trainer("poker", "review", hands).out
    assert not (tmp_path / "data").exists()


def test_review_of_another_player_needs_their_cards(trainer, hands):
    decisions = trainer("poker", "review", hands, "--player", "Bob", "--json").json["decisions"]
    assert "does not give your cards" in decisions[0]["reason"]
    assert "'Cy'" in trainer("poker", "review", hands, "--player", "Cy").refusal
