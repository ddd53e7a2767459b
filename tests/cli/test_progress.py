from contextlib import closing

from tests.practice.doubles import play_hand
from trainer.store.profile import Profile


def test_a_newcomer_is_told_the_first_lesson_of_each_goal_and_nothing_is_stored(trainer, tmp_path):
    data = trainer("progress", "--json").json
    assert (data["decisions"], data["review_items"]) == (0, 0)
    assert [(goal["id"], goal["ready"], goal["accuracy"]) for goal in data["goals"]] == [
        (name, False, None) for name in ("basic-strategy", "counting", "holdem", "small-stakes")
    ]
    assert data["goals"][0]["next"] == "Lesson 1: What the cards count"
    assert not (tmp_path / "data").exists()


def test_it_reads_the_data_while_the_window_has_it_open(trainer, tmp_path):
    profile = Profile.open(tmp_path / "other")
    with closing(profile.database):
        for action in ("hit", "hit", "hit", "stand"):
            play_hand(profile, "10 6", "7", action)
        data = trainer("progress", "--json", "--data-dir", str(tmp_path / "other")).json
        text = trainer("progress", "--data-dir", str(tmp_path / "other")).out
    goal = data["goals"][0]
    assert (data["decisions"], data["review_items"], goal["accuracy"]) == (4, 1, 0.75)
    assert goal["loss_interval"][0] < goal["loss"] < goal["loss_interval"][1]
    assert "Basic strategy: Not yet" in text and "75.0%" in text


def test_a_damaged_file_is_named_and_left_alone(trainer, tmp_path):
    file = tmp_path / "data" / "trainer.sqlite3"
    file.parent.mkdir()
    file.write_bytes(b"not a database" * 100)
    assert "damaged" in trainer("progress").refusal
    assert file.read_bytes() == b"not a database" * 100
