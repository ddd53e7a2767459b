import pytest

from trainer.analysis.solver.ready_spots import ready_case, ready_rows
from trainer.analysis.solver.scenario import SolverScenario
from trainer.poker.solver.files.english_story import story_from_english
from trainer.poker.solver.story import TEXT, story_words


@pytest.mark.parametrize("key", ready_rows())
def test_a_ready_spots_story_in_english_reads_back_as_its_ids(key):
    case = ready_case(key)
    assert tuple(story_from_english(case.story)) == case.before


@pytest.mark.parametrize(
    ("old", "told"),
    [
        ("Flop: you check, BTN bets 1,250.5, you raise to 3,000, BTN calls.", ""),
        ("Turn: BB checks, BTN folds. River: you go all-in for 20.", ""),
        (
            "Preflop: Old Fern raises to 3, You call 2.5 (all-in).",
            "Preflop: Old Fern raises to 3, you go all-in for 2.5.",
        ),
    ],
)
def test_betting_that_was_stored_in_english_becomes_ids(old, told):
    story = story_from_english(old)
    assert TEXT not in [phrase[0] for phrase in story] and story_words(story) == (told or old)


def test_a_files_own_words_stay_and_damaged_notes_lose_only_the_story():
    spot, notes = ready_case("bluffing").spot, {"title": "Tuesday", "story": "Flop: a long tank."}
    case = SolverScenario.from_notes(spot, notes, "file")
    again = SolverScenario.from_notes(spot, case.notes(), "file")
    assert (again.title, again.story) == ("Tuesday", "Flop: a long tank.")
    for damaged in ("[", "7", "[7]", '[["text", "file"], ["betting", "x"], []]'):
        case = SolverScenario.from_notes(spot, {"phrases": damaged}, "file")
        assert (case.title, case.story) == ("file", "")
